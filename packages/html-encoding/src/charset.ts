import { isomorphicEncode } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { createCursor } from './cursor.js';
import { createDecoder, decodeValid, encodingName, isUtf16, REPLACEMENT } from './encodings.js';

/** A character encoding, in the shape that the `charset` option of `@x/percent` takes. */
export interface Charset {
  /** Its name in the Encoding Standard, such as `Shift_JIS`. */
  readonly name: string;
  /** Encodes a whole text to runs of bytes, with each code point that it lacks as a number. */
  encode(text: string): (Uint8Array | number)[];
  /** Decodes bytes, with U+FFFD for each invalid sequence. */
  decode(bytes: Uint8Array): string;
  /** The offset of the first invalid sequence, or -1. */
  findInvalid(bytes: Uint8Array): number;
}

/**
 * The charset in which a page of this encoding escapes its queries and forms. As in browsers,
 * that is UTF-8 for a UTF-16 page. An unknown label is a `RangeError`.
 * https://encoding.spec.whatwg.org/#get-an-output-encoding
 */
export function getCharset(label: string): Charset {
  const encoding = encodingName(label);
  const name = isUtf16(encoding) || encoding === REPLACEMENT ? 'UTF-8' : encoding;
  const decoder = createDecoder(name);
  return {
    name,
    encode: (text) => encode(text, name),
    decode: (bytes) => decoder.decode(bytes),
    findInvalid: (bytes) => findInvalid(bytes, name),
  };
}

/**
 * The library's URL encoder is its only one that carries on past a missing character, with
 * ISO-2022-JP's state intact. A real `&` is not escaped here, so `%26%23` marks just those.
 */
function encode(text: string, encoding: string): (Uint8Array | number)[] {
  return percentEncodeAfterEncoding(encoding, text, '%')
    .split(/%26%23(\d+)%3B/)
    .map((part, index) => (index % 2 === 1 ? Number(part) : unescapeBytes(part)))
    .filter((piece) => typeof piece === 'number' || piece.length > 0);
}

function unescapeBytes(escaped: string): Uint8Array {
  const toCharacter = (_: string, hex: string) => String.fromCharCode(Number.parseInt(hex, 16));
  return isomorphicEncode(escaped.replace(/%(..)/g, toCharacter));
}

function findInvalid(bytes: Uint8Array, encoding: string): number {
  const text = createDecoder(encoding).decode(bytes);
  const cursor = createCursor(bytes, text, encoding);
  for (const { index } of text.matchAll(/\ufffd/g)) {
    const sequence = bytes.subarray(cursor.seek(index), cursor.seek(index + 1));
    // UTF-8 and gb18030 can also spell U+FFFD itself.
    if (decodeValid(sequence, encoding) !== '\ufffd') return sequence.byteOffset - bytes.byteOffset;
  }
  return -1;
}
