import { sets } from '@x/percent';
import { expect, test } from 'vitest';
import { changesIn, decoding, decodingProblem, encoding } from '../src/percent/changes.js';
import { GROUPS } from '../src/percent/purposes.js';
import { shownPart } from '../src/percent/shown-part.js';

const purposes = GROUPS.flatMap((group) => group.purposes);

test('every set has a purpose', () => {
  expect(purposes.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(sets)));
});

test('the pieces add up to what the library gives for the whole text', () => {
  const text = 'a+b %41%c3%A9 é😀\n%E2%82x%zz%EF%BB%BF\ud800%';
  const encodings = purposes.flatMap(({ set }) =>
    [true, false].map((keepEscapes) => encoding(set, { keepEscapes })),
  );
  for (const conversion of [...encodings, decoding(true), decoding(false)]) {
    const pieces = changesIn(text, conversion).map(([piece]) => piece);
    expect(pieces.join('')).toBe(conversion.convert(text));
  }
});

test('an escape that was in the input is no change, and a new plus is one', () => {
  expect(changesIn('%20 é', encoding(sets.form, { keepEscapes: true }))).toEqual([
    ['%20', false],
    ['+%C3%A9', true],
  ]);
});

test('the shown part of a long text ends with a whole character', () => {
  for (let length = 985; length <= 1000; length++) {
    const text = `${'a'.repeat(length)}${'%F0%9F%98%80'.repeat(9)}`;
    expect(decodeURIComponent(shownPart(text))).toMatch(new RegExp(`^a{${length}}(😀)*$`, 'u'));
  }
});

test('bytes that are not UTF-8 are named by their place', () => {
  expect(decodingProblem('caf%C3%A9')).toBe('');
  expect(decodingProblem('😀%E9')).toContain('at character 2 are not UTF-8');
});
