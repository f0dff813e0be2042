import { describe, expect, test } from 'vitest';
import { createSet, encode, encodeInto, reservedCharacters, sets } from '../src/index.js';
import table from './fixtures/percent-sets.json';
import { bytes } from './support.js';

const allBytes = [...new Array(256).keys()];

test('there are exactly the 19 sets of the table', () => {
  expect(Object.keys(sets)).toEqual(Object.keys(table.sets));
});

describe.each(Object.entries(table.sets))('%s', (name, row) => {
  const holds = (byte) =>
    byte < 0x20 ||
    (byte >= 0x7f ? row.deleteAndAbove : row.printable.includes(String.fromCharCode(byte)));

  test('holds the bytes of its table', () => {
    expect(allBytes.filter((byte) => sets[name].has(byte))).toEqual(allBytes.filter(holds));
    expect(sets[name].spaceAsPlus).toBe(row.spaceAsPlus ?? false);
  });

  test('writes each byte as its table says', () => {
    for (const byte of allBytes) {
      let expected = String.fromCharCode(byte);
      if (holds(byte)) expected = `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
      if (byte === 0x20 && row.spaceAsPlus) expected = '+';
      const target = new Uint8Array(3);
      const { written } = encodeInto(bytes(byte), target, sets[name]);
      expect(String.fromCharCode(...target.subarray(0, written))).toBe(expected);
      if (byte < 0x80) expect(encode(String.fromCharCode(byte), sets[name])).toBe(expected);
    }
  });
});

test('the classic nginx set has the words of the original', () => {
  expect(sets.nginxUriClassic.words).toEqual(table.sets.nginxUriClassic.words.map(Number));
});

test('the reserved characters are the 18 of RFC 3986', () => {
  expect([...reservedCharacters].sort().join('')).toBe("!#$&'()*+,/:;=?@[]");
});

test('a set is built from characters, bytes or sets', () => {
  const set = createSet('ab').add([0xff]).union(createSet('cd')).remove(createSet('a')).remove('d');
  expect(allBytes.filter((byte) => set.has(byte))).toEqual([0x62, 0x63, 0xff]);
  expect([set.has('b'), set.has('a')]).toEqual([true, false]);
});

test('a derived set keeps the space flag of the set it came from', () => {
  expect(encode('a b*', sets.form.add('*'))).toBe('a+b%2A');
  expect(encode('a b/', sets.form.remove('/'))).toBe('a+b/');
  expect(encode('a b', sets.path.union(sets.form))).toBe('a%20b');
  expect(encode('a b', createSet(sets.form))).toBe('a+b');
  expect(encode('a b', createSet(sets.form, { spaceAsPlus: false }))).toBe('a%20b');
});

test('sets cannot be changed', () => {
  sets.path.add('a');
  expect(sets.path.has('a')).toBe(false);
  expect(Reflect.set(sets.path.words, 0, 0)).toBe(false);
  expect(Reflect.set(sets.path, 'spaceAsPlus', true)).toBe(false);
  expect(Reflect.set(sets, 'path', sets.all)).toBe(false);
});

test('a member that is not a byte is refused', () => {
  expect(() => createSet('é')).toThrow('"é" is not one ASCII character');
  expect(() => sets.all.has('ab')).toThrow(RangeError);
  for (const number of [-1, 256, 1.5]) expect(() => createSet([number])).toThrow(RangeError);
  expect(() => createSet(65)).toThrow('Pass the members as');
  expect(() => createSet([null])).toThrow(TypeError);
});
