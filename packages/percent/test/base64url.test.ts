import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBase64url, encodeBase64url } from '../src/index.js';
import { bytes, check, utf8 } from './support.js';

test('encodes text and bytes in the URL-safe alphabet, without padding', () => {
  expect(encodeBase64url('中?')).toBe('5LitPw');
  expect(encodeBase64url(bytes(0xfb, 0xff))).toBe('-_8');
});

test('agrees with Buffer, and reads both alphabets', () => {
  check(fc.uint8Array(), (data) => {
    expect(encodeBase64url(data)).toBe(Buffer.from(data).toString('base64url'));
    expect(decodeBase64url(Buffer.from(data).toString('base64url'))).toEqual(data);
    expect(decodeBase64url(Buffer.from(data).toString('base64'))).toEqual(data);
  });
});

test('handles input of any length', () => {
  const data = Buffer.alloc(500_001, 'ÿ~?');
  expect(encodeBase64url(data) === data.toString('base64url')).toBe(true);
  expect(data.equals(decodeBase64url(data.toString('base64')))).toBe(true);
});

test('skips line breaks', () => {
  expect(decodeBase64url('5Lit\r\nPw==\n')).toEqual(utf8('中?'));
});

test.each([
  ['ab d', 2, 'probably a "+" that was form-decoded'],
  ['ab%3D', 2, 'still percent-encoded'],
  ['a😀', 1, '"😀" is in neither'],
  ['abcde\n', 4, 'cut short'],
  ['ab=', 2, 'last group'],
  ['abcd=', 4, 'last group'],
  ['ab==cd', 2, 'last group'],
])('refuses %j', (input, offset, reason) => {
  const fault = { code: 'invalid-base64', offset, message: expect.stringContaining(reason) };
  expect(() => decodeBase64url(input)).toThrow(expect.objectContaining(fault));
});

test('refuses input of the wrong type', () => {
  expect(() => encodeBase64url([1])).toThrow(TypeError);
  expect(() => decodeBase64url(bytes(1))).toThrow(TypeError);
});
