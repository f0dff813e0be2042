import { withChromium } from '@x/test-support/chromium';
import { needsChromium } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { beforeEach, expect, test } from 'vitest';
import { parseForm, stringifyForm } from '../src/index.js';

const PIECES = [
  ...'&&&==++%? ;#~*é中😀\ufeff\0\r\n',
  ...'%2 %26 %3d %2B %25 %20 %00 %C3%A9 %e4%b8%ad %F0%9F%98%80 %EF%BB%BF'.split(' '),
  ...'%C3 %E4%B8 %80 %FF %C0%80 %ED%A0%80 %F4%90%80%80 \ud83d \udc00'.split(' '),
];

function randomText(random: Random): string {
  const piece = () =>
    random.chance(0.6) ? random.pick(PIECES) : String.fromCharCode(random.below(0x80));
  return Array.from({ length: random.below(16) }, piece).join('');
}

beforeEach(needsChromium);

// The cases travel as JSON, which keeps lone surrogates.

test('parseForm reads what URLSearchParams reads', async () => {
  const random = new Random('parseForm');
  const queries = Array.from({ length: 5000 }, () => randomText(random));
  const theirs = await withChromium((tab) =>
    tab.evaluate(
      (json) => JSON.stringify(JSON.parse(json).map((query) => [...new URLSearchParams(query)])),
      JSON.stringify(queries),
    ),
  );
  for (const [index, pairs] of JSON.parse(theirs).entries()) {
    expect(parseForm(queries[index]), JSON.stringify(queries[index])).toEqual(pairs);
  }
});

test('stringifyForm writes what URLSearchParams writes', async () => {
  const random = new Random('stringifyForm');
  const pair = (): [string, string] => [randomText(random), randomText(random)];
  const forms = Array.from({ length: 5000 }, () => Array.from({ length: random.below(4) }, pair));
  const theirs = await withChromium((tab) =>
    tab.evaluate(
      (json) => JSON.parse(json).map((pairs) => new URLSearchParams(pairs).toString()),
      JSON.stringify(forms),
    ),
  );
  expect(forms.map((pairs) => stringifyForm(pairs))).toEqual(theirs);
});
