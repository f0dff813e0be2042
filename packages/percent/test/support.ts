import fc from 'fast-check';

export const bytes = (...values) => Uint8Array.from(values);
export const utf8 = (text) => new TextEncoder().encode(text);
export const fromUtf8 = (data) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(data);

/** Checks a property on the same cases in every run. */
export const check = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: 400 });

const piece = fc.oneof(
  fc.string({ unit: 'binary-ascii', maxLength: 4 }),
  fc.string({ unit: 'binary', maxLength: 2 }),
  fc.constantFrom(
    ...'% + & = ? é 中 😀 \ufeff %4 %41 %2b %26 %ff %C3 %A9 %E4%B8%AD'.split(' '),
    ' ',
  ),
);
const textOf = (unit) => fc.array(unit, { maxLength: 40, size: 'max' }).map((all) => all.join(''));

export const wellFormedText = textOf(piece);
export const anyText = textOf(fc.oneof(piece, piece, piece, fc.constantFrom('\ud83d', '\udc00')));

/** A two-byte encoding with one character, ポ, whose second byte is `|` as in Shift_JIS. */
export const tinyCharset = {
  name: 'Tiny',
  encode: (text) =>
    [...text].map((character) => {
      if (character === 'ポ') return bytes(0x83, 0x7c);
      return character < '\x80' ? utf8(character) : character.codePointAt(0);
    }),
  decode: (data) =>
    String.fromCharCode(...data)
      .replaceAll('\x83|', 'ポ')
      .replace(/[\x80-\xff]/g, '\ufffd'),
  findInvalid: (data) => String.fromCharCode(...data).search(/(?!\x83\|)[\x80-\xff]/),
};
