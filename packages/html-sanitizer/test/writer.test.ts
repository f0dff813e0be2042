import { parseFragment, serialize, walk } from '@x/html-ast';
import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { In, NESTING, shapeOf } from '../src/output/shapes.js';
import { Writer } from '../src/output/writer.js';
import { elementKey, nameIn } from '../src/policy/keys.js';

const KEYS = [...NESTING.keys()];
const SHAPES = new Map(KEYS.map((key) => [key, shapeOf(key, nameIn(key))]));

/** Each element inside the one before, with text wherever a table would not push it out. */
function write(chain: string[]): Writer {
  const writer = new Writer(In.Body);
  const shapes = chain.map((key) => SHAPES.get(key));
  for (const shape of shapes) writer.open(shape, '');
  for (const shape of shapes.reverse()) {
    if (shape.endTag !== '') writer.text(shape.opens & In.TableStructure ? ' ' : 'a');
    writer.close(shape);
  }
  return writer;
}

function readsBack(chain: string[], context: string): boolean {
  const html = write(chain).end();
  const tree = parseFragment(html, { context });
  const keys = [...walk(tree)].filter(({ type }) => type === 'element').map(elementKey);
  return serialize(tree) === html && keys.join() === chain.join();
}

// Such output is returned without being parsed again, so the guarantee rests on this.
test('whatever the writer is certain of is read back as written', () => {
  const random = new Random('nesting');
  const contexts = KEYS.filter((key) => NESTING.get(key).opens & In.Body);
  const unseen = new Set(KEYS);
  const wrong = [];
  for (let count = 0; count < 6000; count++) {
    // A few elements at a time, so that those with rules about one another meet.
    const few = Array.from({ length: 4 }, () => random.pick(KEYS));
    few.push(
      ...random.pick([
        ['p', 'a', 'li', 'dd'],
        ['table', 'tbody', 'tr', 'td'],
        ['svg svg'],
        ['math math'],
        ['ruby', 'rt', 'h1'],
        ['table', 'caption', 'colgroup', 'col'],
      ]),
    );
    const chain = [];
    for (let tries = 0; tries < 20 && SHAPES.get(chain.at(-1))?.endTag !== ''; tries++) {
      const key = random.pick(few);
      if (!write([...chain, key]).isCertain) continue;
      chain.push(key);
      unseen.delete(key);
    }
    if (!readsBack(chain, random.pick(contexts))) wrong.push(chain.join(' > '));
  }
  expect(wrong).toEqual([]);
  expect([...unseen]).toEqual([]);
});
