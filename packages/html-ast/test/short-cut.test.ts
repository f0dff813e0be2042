import { Random } from '@x/test-support/random';
import { makeSoup } from '@x/test-support/soup';
import { expect, test } from 'vitest';
import { parse, parseFragment, toJson } from '../src/index.js';

const NAMES = 'div p ul ol li h1 h2 span a b i br img pre table td select svg template x-y';

/** Mostly the tags that the short cut takes, nested well and badly. */
function makeOrdinary(random) {
  const piece = () =>
    random
      .pick(['<$>', '<$>', '<$ a=b>', '</$>', '</$>', 'x', ' ', '\n', '\0'])
      .replace('$', random.pick(NAMES.split(' ')));
  return `x${Array.from({ length: 40 }, piece).join('')}`;
}

// Neither short cut is taken when errors are wanted.
const throughModes = { onError() {} };

test('the short cut builds the tree that the insertion modes build, with the same spans', () => {
  for (let seed = 0; seed < 3000; seed++) {
    const random = new Random(seed);
    const html = seed % 3 === 0 ? makeSoup(random).input : makeOrdinary(random);
    const read = seed % 2 === 0 ? parse : parseFragment;
    const full = (options) => JSON.stringify(toJson(read(html, options)));
    expect(full({}), html).toBe(full(throughModes));
  }
});
