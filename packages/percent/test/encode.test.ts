import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSet, decode, encode, encodedLength, encodeInto, sets } from '../src/index.js';
import { anyText, bytes, check, fromUtf8, tinyCharset, utf8, wellFormedText } from './support.js';

const anySet = fc.constantFrom(...Object.values(sets), createSet('aF4'), sets.unreserved.add('4'));
const anyOptions = fc.record({ hex: fc.constantFrom('upper', 'lower'), keepEscapes: fc.boolean() });

describe('encode', () => {
  test('escapes all but the unreserved characters by default', () => {
    expect(encode("logs-*(1)! o'k~")).toBe('logs-%2A%281%29%21%20o%27k~');
    expect(encode('é中😀')).toBe('%C3%A9%E4%B8%AD%F0%9F%98%80');
    expect(encode('')).toBe('');
  });

  test('writes lower-case hex on request', () => {
    expect(encode('/静 a#b?c&d', sets.nginxUriClassic, { hex: 'lower' })).toBe(
      '/%e9%9d%99%20a%23b%3fc&d',
    );
  });

  test('takes bytes, also those of another realm', () => {
    expect(encode(bytes(0xff, 0x41, 0))).toBe('%FFA%00');
    expect(encode(runInNewContext('Uint8Array.of(32)'))).toBe('%20');
  });

  test('keepEscapes leaves valid escapes as they were written', () => {
    expect(encode('%2f %2 %zz%%41%', sets.uri, { keepEscapes: true })).toBe(
      '%2f%20%252%20%25zz%25%41%25',
    );
    expect(encode('a%2fb', sets.all, { keepEscapes: true })).toBe('%61%2f%62');
  });

  test('a lone surrogate becomes U+FFFD', () => {
    expect(encode('\ud83da\udc00')).toBe('%EF%BF%BDa%EF%BF%BD');
    expect(encode('a\ud83d', sets.nginxMemcached)).toBe('a\ufffd');
  });

  test('non-ASCII text passes through a set that leaves high bytes alone', () => {
    expect(encode('\ufeff中 😀', sets.nginxMemcached)).toBe('\ufeff中%20😀');
    expect(encode(utf8('中 é'), sets.nginxMemcached)).toBe('中%20é');
  });

  test('a character is escaped whole if the set holds any of its bytes', () => {
    expect(encode('é è中', createSet([0xa9, 0x20]))).toBe('%C3%A9%20è中');
    expect(encode(bytes(0x61, 0xff), createSet([0xff]))).toBe('a%FF');
  });

  test('handles input of any length', () => {
    for (const unit of ['a b', '中', '😀', '中中😀', 'x%41']) {
      const text = unit.repeat(100_000);
      const expected = encodeURIComponent(text);
      expect(encode(text, sets.component) === expected).toBe(true);
      expect(encode(expected, sets.component, { keepEscapes: true }) === expected).toBe(true);
      expect(encodedLength(text, sets.component)).toBe(expected.length);
    }
  });

  test('component equals encodeURIComponent', () => {
    check(wellFormedText, (text) => encode(text, sets.component) === encodeURIComponent(text));
  });

  test('a string gives the same as its bytes', () => {
    check(anyText, anySet, anyOptions, (text, set, options) => {
      expect(encode(text, set, options)).toBe(encode(utf8(text), set, options));
    });
  });

  test.each(Object.keys(sets).filter((name) => sets[name].has('%')))('decode undoes %s', (name) => {
    const options = { plusAsSpace: name === 'form' };
    check(wellFormedText, (text) => decode(encode(text, sets[name]), options) === text);
  });

  test('says what to pass instead of a wrong argument', () => {
    expect(() => encode(5)).toThrow('Pass the input as a string or a Uint8Array, not Number.');
    expect(() => encode(new Uint16Array(1))).toThrow(TypeError);
    expect(() => encode('a', 'path')).toThrow('one of `sets`');
    expect(() => encode('a', sets.path, { hex: 'LOWER' })).toThrow("'upper' or 'lower'");
    expect(() => encode('a', sets.path, { charset: 'gbk' })).toThrow('getCharset(label)');
    expect(() => encodeInto('a', bytes(0))).toThrow('TextEncoder');
    expect(() => encodeInto(bytes(0), [])).toThrow('the target');
  });
});

describe('encode with a charset', () => {
  const charset = tinyCharset;

  test('applies the set to each byte', () => {
    expect(encode('ポ a', sets.specialQuery, { charset })).toBe('%83|%20a');
    expect(encode('ポ a', sets.form, { charset })).toBe('%83%7C+a');
  });

  test('writes a missing character as an escaped reference under every set', () => {
    expect(encode('é\ud800', sets.c0Control, { charset })).toBe('%26%23233%3B%26%2365533%3B');
    expect(encode('é', sets.all, { charset, hex: 'lower' })).toBe('%26%23233%3b');
  });

  test('always escapes high bytes', () => {
    expect(encode('ポ\x7f', sets.nginxMemcached, { charset })).toBe('%83|\x7f');
  });

  test('keeps escapes on request', () => {
    expect(encode('%2fポ%', sets.form, { charset, keepEscapes: true })).toBe('%2f%83%7C%25');
  });

  test('encodedLength counts the result', () => {
    check(anyText, anySet, anyOptions, (text, set, options) => {
      const all = { ...options, charset };
      expect(encodedLength(`ポ${text}`, set, all)).toBe(encode(`ポ${text}`, set, all).length);
    });
  });
});

describe('encodeInto', () => {
  test('never splits an escape', () => {
    const target = new Uint8Array(3);
    expect(encodeInto(utf8('a b'), target)).toEqual({ read: 1, written: 1 });
    expect(encodeInto(utf8('a%20'), target, sets.uri, { keepEscapes: true }).read).toBe(1);
    expect(target).toEqual(bytes(0x61, 0, 0));
  });

  test('writes as many bytes as encodedLength counts', () => {
    check(anyText, anySet, anyOptions, (text, set, options) => {
      const source = utf8(text);
      const { read, written } = encodeInto(source, new Uint8Array(source.length * 3), set, options);
      expect(read).toBe(source.length);
      expect(encodedLength(text, set, options)).toBe(written);
      expect(encodedLength(source, set, options)).toBe(written);
    });
  });

  test('streams through small buffers, wherever the source is cut', () => {
    const size = fc.integer({ min: 3, max: 8 });
    check(anyText, anySet, anyOptions, size, size, (text, set, options, chunkSize, targetSize) => {
      const source = utf8(text);
      const target = new Uint8Array(targetSize);
      const output = [];
      for (let start = 0; start < source.length; ) {
        const stream = start + chunkSize < source.length;
        const chunk = source.subarray(start, start + chunkSize);
        const { read, written } = encodeInto(chunk, target, set, { ...options, stream });
        expect(read).toBeGreaterThan(0);
        output.push(...target.subarray(0, written));
        start += read;
      }
      expect(fromUtf8(bytes(...output))).toBe(encode(text, set, options));
    });
  });
});
