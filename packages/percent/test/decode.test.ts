import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DecodeError, decode, decodeBytes, encode, sets } from '../src/index.js';
import { anyText, bytes, check, fromUtf8, tinyCharset, utf8 } from './support.js';

const fault = (code, offset) => expect.objectContaining({ name: 'DecodeError', code, offset });

test.each([
  ['caf%C3%a9', 'café'],
  ['%2541', '%41'],
  ['50% %4 %zz %%41%', '50% %4 %zz %A%'],
  ['a+b', 'a+b'],
  ['%EF%BB%BFa', '\ufeffa'],
  ['%F0%9F%98%80中', '😀中'],
  ['%E4%B8a%FF', '\ufffda\ufffd'],
  ['%ED%A0%80', '\ufffd\ufffd\ufffd'],
  ['%\u0134\u0131', '%\u0134\u0131'],
  ['\ud800%41', '\ufffdA'],
])('decodes %j', (input, output) => expect(decode(input)).toBe(output));

test('a plus is a space on request, and an escaped plus never is', () => {
  expect(decode('a+b%2B', { plusAsSpace: true })).toBe('a b+');
  expect(decodeBytes('+%2B', { plusAsSpace: true })).toEqual(utf8(' +'));
});

test('decodeBytes gives the exact bytes', () => {
  expect(decodeBytes('%ff%00é+%')).toEqual(bytes(0xff, 0, 0xc3, 0xa9, 0x2b, 0x25));
  check(fc.uint8Array(), (data) => void expect(decodeBytes(utf8(encode(data)))).toEqual(data));
});

test('decode is decodeBytes read as UTF-8', () => {
  check(anyText, fc.boolean(), (text, plusAsSpace) => {
    expect(decode(text, { plusAsSpace })).toBe(fromUtf8(decodeBytes(text, { plusAsSpace })));
  });
});

test('invalid UTF-8 is replaced as TextDecoder replaces it', () => {
  const edges = [0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc2];
  for (let lead = 0x80; lead <= 0xff; lead++) {
    for (const second of edges) {
      for (const third of edges) {
        const data = bytes(lead, second, third, 0x80);
        expect(decode(encode(data, sets.all))).toBe(fromUtf8(data));
      }
    }
  }
});

test('handles input of any length', () => {
  for (const unit of ['a b', '中', '😀é']) {
    const text = unit.repeat(100_000);
    expect(decode(`${encodeURIComponent(text)}%`) === `${text}%`).toBe(true);
  }
});

test.each([
  ['中50%', 'stray-percent', 3],
  ['%41%4g', 'stray-percent', 3],
  ['é%20%E4%B8', 'invalid-sequence', 4],
  ['%C0%80%', 'invalid-sequence', 0],
  ['a%C3%', 'invalid-sequence', 1],
  ['a rather longer text, %41%FF', 'invalid-sequence', 25],
  ['a\ud800', 'invalid-sequence', 1],
])('strict refuses %j', (input, code, offset) => {
  expect(() => decode(input, { strict: true })).toThrow(fault(code, offset));
  expect(() => decode(input, { strict: true })).toThrow(`at offset ${offset}`);
});

test('strict accepts an escaped U+FFFD', () => {
  expect(decode('%EF%BF%BD', { strict: true })).toBe('\ufffd');
});

test('strict decodeBytes counts offsets in the units of its input', () => {
  expect(() => decodeBytes('中%', { strict: true })).toThrow(fault('stray-percent', 1));
  expect(() => decodeBytes(utf8('中%'), { strict: true })).toThrow(fault('stray-percent', 3));
  expect(() => decodeBytes('%', { strict: true })).toThrow(DecodeError);
  expect(decodeBytes('%FF', { strict: true })).toEqual(bytes(0xff));
});

test('a charset reads unescaped second bytes, and leaves other text alone', () => {
  const options = { charset: tinyCharset, plusAsSpace: true };
  expect(decode('%83|+é%83%7c%83', options)).toBe('ポ éポ\ufffd');
});

test('strict names the first fault under a charset', () => {
  const options = { charset: tinyCharset, strict: true };
  expect(decode('é%83|', options)).toBe('éポ');
  expect(() => decode('é%83|%FF%', options)).toThrow(fault('invalid-sequence', 5));
  expect(() => decode('é%%FF', options)).toThrow(fault('stray-percent', 1));
});

test('says what to pass instead of a wrong argument', () => {
  expect(() => decode(bytes())).toThrow('decodeBytes takes bytes');
  expect(() => decodeBytes(null)).toThrow('a string or a Uint8Array, not Null');
});
