import { expect, test } from 'vitest';
import { asciiLowerCase, isBlank, isWhitespace, splitOnWhitespace } from '../src/ascii.js';
import { checkElement, checkHtml, checkNode, checkString } from '../src/guards.js';

test('only ASCII letters and ASCII whitespace count', () => {
  expect(asciiLowerCase('\u212A\u0130 Div')).toBe('\u212A\u0130 div');
  expect(splitOnWhitespace('\ta\u00A0b\fc\r\n')).toEqual(['a\u00A0b', 'c']);
  expect([' \t\n\f\r', '', '\u00A0', '\v'].map(isBlank)).toEqual([true, true, false, false]);
  expect([...Array(256).keys()].filter(isWhitespace)).toEqual([9, 10, 12, 13, 32]);
});

test.each([
  [checkHtml, new Uint8Array(1), 'decode bytes with @x/html-encoding'],
  [checkHtml, null, 'but got null'],
  [checkNode, '<p>', 'parse it with @x/html-ast first'],
  [checkNode, [], 'one at a time'],
  [checkElement, undefined, 'check that something was selected'],
  [checkElement, { type: 'text' }, 'a text node'],
  [(value) => checkString(value, 'name'), 1, 'Pass the name as a string, not number'],
])('a guard says what to do instead (%#)', (check, value, advice) => {
  expect(() => check(value)).toThrow(TypeError);
  expect(() => check(value)).toThrow(advice);
});
