import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { mayBeUnsafe, UNSAFE } from '../src/writing/unsafe.js';

const BITS = [
  ...new Set(UNSAFE.flatMap(({ characters }) => [...characters])),
  ...['a', 'x', '1', ' ', '/', '//', 'w', 'Ww', 'www', 'http', '[^a]', '[x', '\n', '\u2028'],
];

test('the fast path passes over no text that the table would escape, whatever is beside it', () => {
  const random = new Random(1);
  const some = (least, most) =>
    Array.from({ length: random.between(least, most) }, () => random.pick(BITS)).join('');
  const missed = [];
  let passedOver = 0;
  for (let round = 0; round < 100_000; round++) {
    const [before, text, after] = [some(0, 1), some(1, 3), some(0, 2)];
    if (mayBeUnsafe(text)) continue;
    passedOver++;
    for (let at = 0; at < text.length; at++) {
      for (const { pattern } of UNSAFE.filter(({ characters }) => characters.includes(text[at]))) {
        pattern.lastIndex = before.length + at;
        if (pattern.test(before + text + after)) missed.push([before, text, after]);
      }
    }
  }
  expect(missed.slice(0, 5)).toEqual([]);
  expect(passedOver).toBeGreaterThan(10_000);
});
