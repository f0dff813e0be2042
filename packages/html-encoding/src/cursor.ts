import { isUtf16 } from './encodings.js';
import { byteSeekerIn } from './iso-2022-jp.js';

/** Walks bytes and the text that they decode to side by side, forwards only. */
export interface Cursor {
  /** The byte offset of a text offset that lies between two characters. */
  seek(textOffset: number): number;
}

/**
 * How many bytes the non-ASCII character at `offset` takes. Where the decoder `failed`, it is how
 * many bytes the U+FFFD stands for, by the rules of https://encoding.spec.whatwg.org/.
 */
type Width = (bytes: Uint8Array, offset: number, failed: boolean) => number;

export function createCursor(bytes: Uint8Array, text: string, encoding: string): Cursor {
  if (encoding === 'ISO-2022-JP') return { seek: byteSeekerIn(bytes) };
  if (isUtf16(encoding)) {
    return { seek: (offset) => (offset === text.length ? bytes.length : offset * 2) };
  }
  const width = WIDTHS[encoding];
  if (width === undefined) return { seek: (offset) => offset };

  let textOffset = 0;
  let byteOffset = 0;
  return {
    seek(target) {
      while (textOffset < target) {
        const unit = text.charCodeAt(textOffset++);
        byteOffset += unit < 0x80 ? 1 : width(bytes, byteOffset, unit === 0xfffd);
        if (unit >= 0x80 && splitsCharacter(text, textOffset, encoding)) textOffset++;
      }
      return byteOffset;
    },
  };
}

/** Whether the text on both sides of an offset comes from one byte sequence. */
export function splitsCharacter(text: string, offset: number, encoding: string): boolean {
  const next = text.charCodeAt(offset);
  if (next >= 0xdc00 && next <= 0xdfff) return true;
  // Big5 has these two accents only as the second half of a letter.
  return encoding === 'Big5' && (next === 0x0304 || next === 0x030c);
}

function isIn(byte: number | undefined, lowest: number, highest: number): boolean {
  return byte !== undefined && byte >= lowest && byte <= highest;
}

/** A lead byte takes the next one with it, unless that fails and is ASCII, which is read again. */
const pair: Width = (bytes, offset, failed) =>
  failed && !isIn(bytes[offset + 1], 0x80, 0xff) ? 1 : 2;

const doubleByte: Width = (bytes, offset, failed) =>
  isIn(bytes[offset], 0x81, 0xfe) ? pair(bytes, offset, failed) : 1;

const shiftJis: Width = (bytes, offset, failed) => {
  const isLead = isIn(bytes[offset], 0x81, 0x9f) || isIn(bytes[offset], 0xe0, 0xfc);
  return isLead ? pair(bytes, offset, failed) : 1;
};

const eucJp: Width = (bytes, offset, failed) => {
  if (bytes[offset] === 0x8f && isIn(bytes[offset + 1], 0xa1, 0xfe)) {
    return 1 + pair(bytes, offset + 1, failed);
  }
  const isLead = isIn(bytes[offset], 0x8e, 0x8f) || isIn(bytes[offset], 0xa1, 0xfe);
  return isLead ? pair(bytes, offset, failed) : 1;
};

const gb18030: Width = (bytes, offset, failed) => {
  if (!isIn(bytes[offset], 0x81, 0xfe) || !isIn(bytes[offset + 1], 0x30, 0x39)) {
    return doubleByte(bytes, offset, failed);
  }
  // A four-byte sequence that the end cuts short is one error; a broken one gives up its lead only.
  const left = bytes.length - offset;
  if (left > 2 && !isIn(bytes[offset + 2], 0x81, 0xfe)) return 1;
  if (left > 3 && !isIn(bytes[offset + 3], 0x30, 0x39)) return 1;
  return Math.min(left, 4);
};

const utf8: Width = (bytes, offset) => {
  const lead = bytes[offset] as number;
  // These bounds on the second byte rule out overlong forms, surrogates and U+110000 up.
  const lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  if (!isIn(lead, 0xc2, 0xf4) || !isIn(bytes[offset + 1], lowest, highest)) return 1;
  if (lead < 0xe0 || !isIn(bytes[offset + 2], 0x80, 0xbf)) return 2;
  return lead < 0xf0 || !isIn(bytes[offset + 3], 0x80, 0xbf) ? 3 : 4;
};

/** Every encoding not named here or in `createCursor` has one byte per character. */
const WIDTHS: Record<string, Width> = {
  'UTF-8': utf8,
  GBK: gb18030,
  gb18030,
  Big5: doubleByte,
  'EUC-KR': doubleByte,
  'EUC-JP': eucJp,
  Shift_JIS: shiftJis,
};
