import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MathSyntaxError, tokenize } from '../src/index.js';

const values = (expression) => tokenize(expression).map((token) => token.value);

test('gives each token as exactly a type and a value', () => {
  expect(tokenize('(500-250)=250')).toStrictEqual([
    { type: 'parenthesis', value: '(' },
    { type: 'number', value: '500' },
    { type: 'operator', value: '-' },
    { type: 'number', value: '250' },
    { type: 'parenthesis', value: ')' },
    { type: 'operator', value: '=' },
    { type: 'number', value: '250' },
  ]);
});

test.each([...'+-*/%^='])('%s is an operator', (value) => {
  expect(tokenize(value)).toEqual([{ type: 'operator', value }]);
});

test.each(['0', '007', '1.5', '.5', '5.', '1e3', '1E+3', '1.5e-30', '.5e1', '5.e1'])(
  '%s is one number',
  (value) => expect(tokenize(value)).toEqual([{ type: 'number', value }]),
);

test('a sign is an operator, except in an exponent', () => {
  expect(values('-1e-3-2')).toEqual(['-', '1e-3', '-', '2']);
});

test('whitespace separates tokens and gives none', () => {
  expect(values('\ufeff 1\t2\r\n+\u00a0.3 ')).toEqual(['1', '2', '+', '.3']);
  expect(tokenize('')).toEqual([]);
  expect(tokenize(' \n')).toEqual([]);
});

test.each([
  ['1..2', '.', 2],
  ['1.2.3', '.', 3],
  ['2 $ 3', '$', 2],
  ['1e2.5', '.', 3],
  ['1e2e3', 'e', 3],
  ['1e+-2', '-', 3],
  ['e1', 'e', 0],
  ['. 5', ' ', 1],
  ['1+😀', '😀', 2],
  ['1e', '', 2],
  ['1e-', '', 3],
  ['.', '', 1],
])('%s is refused at %j', (expression, character, offset) => {
  expect(() => tokenize(expression)).toThrow(MathSyntaxError);
  expect(() => tokenize(expression)).toThrow(expect.objectContaining({ character, offset }));
});

test('the message names the character and its offset', () => {
  expect(() => tokenize('2 $ 3')).toThrow('Unexpected "$" at offset 2.');
  expect(() => tokenize('2e')).toThrow('Unexpected end of input at offset 2.');
});

test('refuses what is not a string', () => {
  expect(() => tokenize(5)).toThrow(new TypeError('Pass the expression as a string, not number.'));
});

test('reads every number that JavaScript prints', () => {
  const number = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }).map(String);
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(values(`${a}-${b}`)).toEqual([a, '-', b]);
    }),
    { seed: 1 },
  );
});
