import { expect, test } from 'vitest';
import { getCharset } from '../src/index.js';
import { binary, bytes } from './support.js';

test.each([
  ['gbk', '中%&#1;', ['\xd6\xd0%&#1;']],
  ['latin1', '中€😀%26%231%3B', [0x4e2d, '\x80', 0x1f600, '%26%231%3B']],
  ['iso-2022-jp', '亜é¥é\x1b', ['\x1b$B0!\x1b(B', 0xe9, '\x1b(J\\', 0xe9, 0xfffd, '\x1b(B']],
  ['utf-8', 'é', ['\xc3\xa9']],
  ['big5', '', []],
])('%s encodes %j, with what it lacks apart', (label, text, expected) => {
  const pieces = getCharset(label).encode(text);
  expect(pieces.map((each) => (typeof each === 'number' ? each : binary(each)))).toEqual(expected);
});

test('decodes each call afresh', () => {
  const { decode } = getCharset('shift_jis');
  expect(decode(bytes('\x83|\x83'))).toBe('ポ\ufffd');
  expect(decode(bytes('|'))).toBe('|');
});

test.each([
  ['shift_jis', '\x83|a', -1],
  ['shift_jis', '\x83|a\x83 ', 3],
  ['gb18030', '\x84\x31\xa4\x37\xff', 4],
  ['utf-8', '\xef\xbf\xbd\xe4\xb8', 3],
  ['iso-8859-8', 'a\xff', 1],
  ['iso-2022-jp', '\x1b$B0!~~', 5],
])('%s finds the invalid sequence of %j', (label, data, offset) => {
  expect(getCharset(label).findInvalid(bytes(`..${data}`).subarray(2))).toBe(offset);
});

test('the URLs of a UTF-16 page are in UTF-8', () => {
  expect(getCharset('utf-16').name).toBe('UTF-8');
  expect(getCharset('replacement').name).toBe('UTF-8');
});

test('refuses an unknown label', () => {
  expect(() => getCharset('klingon')).toThrow('Unknown encoding "klingon"');
});
