import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeHtml, SpliceError, spliceBytes } from '../src/index.js';
import { awkwardBinary, binary, bytes, encodings, settings } from './support.js';

const splice = (page, encoding, ...changes) => binary(spliceBytes(bytes(page), encoding, changes));
const read = (data, encoding) => decodeHtml(data, { encoding }).text;

/** Replaces the one `X` of a page. */
function replaceX(page, encoding, text, verbatim) {
  const start = read(bytes(page), encoding).indexOf('X');
  return splice(page, encoding, { start, end: start + 1, text, verbatim });
}

test.each([
  ['utf-8', '\xef\xbb\xbf\xf0\x9f\x98\x80\r\n_\xff', '中', '\xe4\xb8\xad'],
  ['utf-8', '\xe4\xb8"\xed\xa0\x80\xef\xbf\xbd_\xc3', 'é', '\xc3\xa9'],
  ['windows-1252', '\x81\xe9_\x9d', '€中', '\x80&#20013;'],
  ['gbk', '\x80\xd6\xd0\x90\x30\x81\x30\x81\x30"_\xff', '文😀', '\xce\xc4&#128512;'],
  ['gb18030', '\xa2\xe3_', '😀', '\x94\x39\xfc\x36'],
  ['shift_jis', '\x83\x58\xb1\xed\x40\x83"_', 'ポ¥−', '\x83|&#165;&#8722;'],
  ['euc-jp', '\x8f\xb0\xa1\x8e\xb1\x8f\xb0"_', '亜', '\xb0\xa1'],
  ['euc-kr', '\xb0\xa1\x81"_', '가', '\xb0\xa1'],
  ['big5', '\x88\x62\x87\x45\xa4\x58_', '中', '\xa4\xa4'],
  ['iso-2022-jp', '\x1b$@0!\x1b(B"_"', '亜ｱ亜', '\x1b$B0!\x1b(B&#65393;\x1b$B0!\x1b(B'],
])('%s keeps the other bytes of %j', (encoding, page, text, written) => {
  expect(replaceX(page.replace('_', 'X'), encoding, text)).toBe(page.split('_').join(written));
});

test('UTF-16 keeps its mark, a lone surrogate and an odd last byte', () => {
  expect(replaceX('\xff\xfe\0\xd8X\0!', 'utf-16le', '😀')).toBe('\xff\xfe\0\xd8\x3d\xd8\0\xde!');
  expect(replaceX('\xfe\xff\0X', 'utf-16', '中')).toBe('\xfe\xff\x4e\x2d');
});

test.each([
  [1, 1, 'a', '\x1b$B0!\x1b(Ba\x1b$B0"\x1b(B.'],
  [0, 1, '', '\x1b$B0"\x1b(B.'],
  [1, 2, '亜', '\x1b$B0!0!\x1b(B.'],
  [2, 3, '', '\x1b$B0!0"\x1b(B'],
  [3, 3, '亜', '\x1b$B0!0"\x1b(B.\x1b$B0!\x1b(B'],
])('ISO-2022-JP switches modes around a change from %i to %i', (start, end, text, expected) => {
  expect(splice('\x1b$B0!0"\x1b(B.', 'iso-2022-jp', { start, end, text })).toBe(expected);
});

test('text that a change repeats keeps its bytes', () => {
  const change = { start: 0, end: 8, text: '/b/caf\ufffd"' };
  expect(splice('/a/caf\xe9"', 'utf-8', change)).toBe('/b/caf\xe9"');
  expect(splice('\xf0\x9f\x98\x80', 'utf-8', { start: 0, end: 2, text: '😁' })).toBe(
    '\xf0\x9f\x98\x81',
  );
  expect(splice('\xf0\x9f\x98\x80', 'utf-8', { start: 0, end: 2, text: '🈀' })).toBe(
    '\xf0\x9f\x88\x80',
  );
});

test('no change gives a copy', () => {
  const page = bytes('\xff\xfe\xff');
  expect(spliceBytes(page, 'utf-16le', [])).toEqual(page);
  expect(spliceBytes(page, 'utf-16le', [])).not.toBe(page);
});

test('makes 100,000 changes', () => {
  const changes = Array.from({ length: 100_000 }, (_, index) => ({
    start: index * 2 + 1,
    end: index * 2 + 2,
    text: '文',
  }));
  const output = spliceBytes(bytes('\xd6\xd0X'.repeat(100_000)), 'gbk', changes);
  expect(binary(output) === '\xd6\xd0\xce\xc4'.repeat(100_000)).toBe(true);
});

describe.each(encodings)('%s', (encoding) => {
  const cutsCharacter = (text, offset) => /[\udc00-\udfff]|\u0304|\u030c/.test(text[offset] ?? '');
  // The leading dots keep the random bytes from spelling a byte order mark.
  const page = awkwardBinary.map((data) => bytes(`..${data}`));

  test('finds the place between any two characters, and touches no other byte', () => {
    const mark = { 'UTF-16LE': '\x01\0', 'UTF-16BE': '\0\x01' }[encoding] ?? '\x01';
    const property = fc.property(page, (data) => {
      const text = read(data, encoding);
      for (let start = 0; start <= text.length; start++) {
        // Text after an unfinished sequence can complete it, which is refused.
        if (cutsCharacter(text, start) || /\ufffd\d?$/.test(text.slice(0, start))) continue;
        const output = spliceBytes(data, encoding, [{ start, end: start, text: '\x01' }]);
        expect(read(output, encoding)).toBe(`${text.slice(0, start)}\x01${text.slice(start)}`);
        if (encoding === 'ISO-2022-JP') continue;
        const added = [...data.keys(), data.length].map(
          (at) => binary(data.subarray(0, at)) + mark + binary(data.subarray(at)),
        );
        expect(added).toContain(binary(output));
      }
    });
    fc.assert(property, { ...settings, numRuns: 150 });
  });

  test('any changes read back, and are refused only beside invalid bytes', () => {
    const edits = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom('', 'a', '中', '¥é😀')));
    const property = fc.property(page, edits, (data, edits) => {
      const source = read(data, encoding);
      const changes = [];
      let expected = '';
      let copied = 0;
      for (const [gap, length, text] of edits) {
        const [start, end] = [copied + gap, copied + gap + length];
        if (end > source.length || cutsCharacter(source, start) || cutsCharacter(source, end))
          break;
        changes.push({ start, end, text });
        expected += source.slice(copied, start) + text;
        copied = end;
      }
      let output = data;
      try {
        output = spliceBytes(data, encoding, changes);
      } catch (error) {
        expect(error).toBeInstanceOf(SpliceError);
        expect(source).toContain('\ufffd');
        return;
      }
      const text = read(output, encoding).replace(/&#(\d+);/g, (_, code) =>
        String.fromCodePoint(code),
      );
      expect(text).toBe(expected + source.slice(copied));
    });
    fc.assert(property, settings);
  });
});

describe('refuses', () => {
  test('a missing character where references are not decoded', () => {
    expect(replaceX('X', 'latin1', 'é', true)).toBe('\xe9');
    expect(() => replaceX('.X', 'latin1', '中', true)).toThrow(
      expect.objectContaining({ offset: 1, message: expect.stringContaining('has no U+4E2D') }),
    );
  });

  test('a character that no reference stands for', () => {
    expect(() => replaceX('X', 'latin1', '\x80')).toThrow('C1 control');
    expect(() => replaceX('X', 'utf-8', '\ud800')).toThrow('lone surrogate');
  });

  test('text that would merge with an invalid byte, or pass for a byte order mark', () => {
    expect(() => splice('\x83"', 'sjis', { start: 1, end: 1, text: 'a' })).toThrow('would merge');
    expect(() => replaceX('\xc3X\xa9', 'utf-8', '')).toThrow('would merge');
    expect(() => replaceX('X', 'latin1', 'ÿþ')).toThrow(SpliceError);
  });

  test('a change that cuts a character in two', () => {
    const change = { start: 1, end: 2, text: '' };
    expect(() => splice('\xf0\x9f\x98\x80', 'utf-8', change)).toThrow('cuts a character');
    expect(() => splice('\x88\x62', 'big5', change)).toThrow('cuts a character');
  });

  test('changes that are out of order, out of range or malformed', () => {
    const change = (start, end) => ({ start, end, text: '' });
    expect(() => splice('abc', 'utf-8', change(0, 2), change(1, 3))).toThrow('must not overlap');
    expect(() => splice('abc', 'utf-8', change(2, 1))).toThrow(RangeError);
    expect(() => splice('abc', 'utf-8', change(0, 4))).toThrow(RangeError);
    expect(() => splice('abc', 'utf-8', { start: 0, end: 1 })).toThrow(TypeError);
    expect(() => splice('abc', undefined, change(0, 1))).toThrow('as a label');
    expect(() => spliceBytes(bytes('a'), 'utf-8')).toThrow('as an array');
  });
});
