import { expect, test } from 'vitest';
import { declarationsIn } from '../src/css.js';

const PIECES = ['a:', ';B:c', ';', '"', "'", '(', 'url(', ')', '/*', '/', '\\', '{', ']', '\n'];

const read = (style) =>
  Array.from(declarationsIn(style, new Set(['b'])), ({ value }) => value.map(([, text]) => text));

test('the fast path finds the declarations that the tokenizer does', () => {
  let values = [''];
  for (let count = 0; count < 4; count++) {
    values = values.flatMap((value) => PIECES.map((piece) => value + piece));
  }
  // After a comment, all the rest is tokenized.
  const styles = values.map((value) => `a:${value};b:d`);
  const differs = (style) => JSON.stringify(read(style)) !== JSON.stringify(read(`/**/${style}`));
  expect(styles.filter(differs)).toEqual([]);
  expect(read('a:url(;b:c);b:d')).toEqual([['d']]);
});
