import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBytes, parseForm, stringifyForm } from '../src/index.js';
import { anyText, check, fromUtf8, tinyCharset, wellFormedText } from './support.js';

test.each([
  ['', []],
  ['b=1&a=2&b=3', ['b:1', 'a:2', 'b:3']],
  ['&&a&=&=b&c==d&', ['a:', ':', ':b', 'c:=d']],
  ['a+b=c+%2B%26%3D', ['a b:c +&=']],
  ['??a=1;b=2#c', ['?a:1;b=2#c']],
  ['%=%ff&\ud800', ['%:\ufffd', '\ufffd:']],
])('parses %j', (query, pairs) => {
  expect(parseForm(query).map(([name, value]) => `${name}:${value}`)).toEqual(pairs);
});

test('parses as the standard does, byte by byte', () => {
  const read = (text) => fromUtf8(decodeBytes(text, { plusAsSpace: true }));
  check(anyText, (text) => {
    const fields = text.split('&').filter(Boolean);
    const pairs = fields.map((field) => /^([^=]*)=?(.*)$/s.exec(field).slice(1).map(read));
    expect(parseForm(`?${text}`)).toEqual(pairs);
  });
});

test('writes what URLSearchParams writes, and reads it back', () => {
  check(fc.array(fc.tuple(wellFormedText, wellFormedText), { maxLength: 4 }), (pairs) => {
    expect(stringifyForm(pairs)).toBe(new URLSearchParams(pairs).toString());
    expect(parseForm(stringifyForm(pairs))).toEqual(pairs);
  });
});

test('takes any iterable of pairs', () => {
  expect(stringifyForm(new Map([['a b', '~*']]))).toBe('a+b=%7E*');
});

test('uses a charset both ways', () => {
  const options = { charset: tinyCharset };
  expect(stringifyForm([['ポ', 'é ']], options)).toBe('%83%7C=%26%23233%3B+');
  expect(parseForm('%83|=+%83%7C', options)).toEqual([['ポ', ' ポ']]);
});

test('says what to pass instead of a wrong argument', () => {
  expect(() => parseForm(undefined)).toThrow('Pass the query as a string');
  expect(() => stringifyForm({ a: '1' })).toThrow('Object.entries');
  expect(() => stringifyForm(['ab'])).toThrow('exactly [name, value]');
  expect(() => stringifyForm([['a', undefined]])).toThrow('the value of "a" as a string');
});
