import { splitAtEscapes } from './ascii.js';
import { type Charset, type CharsetOptions, legacyCharset } from './charset.js';
import { countBytes, type EscapeOptions, encodeBytes } from './encode-bytes.js';
import { countText, encodeText } from './encode-text.js';
import { assertOptions, assertTextOrBytes } from './errors.js';
import { BitmapSet, byteRange, type PercentSet } from './set.js';
import { sets } from './sets.js';

/** The options of `encode` and `encodedLength`. `charset` applies to strings only. */
export interface EncodeOptions extends EscapeOptions, CharsetOptions {}

const OPTIONS = ['keepEscapes', 'hex', 'charset'] as const;

/**
 * Percent-encodes the members of `set` in a string or in bytes. A lone surrogate becomes U+FFFD.
 * Under a set that leaves high bytes alone, they are read as UTF-8 and pass through as text.
 */
export function encode(
  input: string | Uint8Array,
  set: PercentSet = sets.unreserved,
  options?: EncodeOptions,
): string {
  assertOptions(options, OPTIONS);
  assertTextOrBytes(input);
  if (typeof input !== 'string') return encodeBytes(input, set, options);
  const charset = legacyCharset(options);
  if (charset === undefined) return encodeText(input, set, options);

  const fullSet = withHighBytes(set);
  const hex = options?.hex;
  let output = '';
  for (const piece of legacyPieces(input, charset, options)) {
    output += typeof piece === 'string' ? piece : encodeBytes(piece, fullSet, { hex });
  }
  return output;
}

/** How many bytes the encoded input takes, which is the size of target that `encodeInto` needs. */
export function encodedLength(
  input: string | Uint8Array,
  set: PercentSet = sets.unreserved,
  options?: EncodeOptions,
): number {
  assertOptions(options, OPTIONS);
  assertTextOrBytes(input);
  if (typeof input !== 'string') return countBytes(input, set, options);
  const charset = legacyCharset(options);
  if (charset === undefined) return countText(input, set, options);

  const fullSet = withHighBytes(set);
  let length = 0;
  for (const piece of legacyPieces(input, charset, options)) {
    length += typeof piece === 'string' ? piece.length : countBytes(piece, fullSet);
  }
  return length;
}

/** The high bytes of a legacy encoding cannot stand in a string, so they are always escaped. */
function withHighBytes(set: PercentSet): PercentSet {
  return BitmapSet.plan(set).holdsAllHighBytes ? set : set.union(byteRange(0x80, 0xff));
}

/**
 * Yields the bytes that are still to be escaped, and between them strings that are final.
 * https://url.spec.whatwg.org/#string-percent-encode-after-encoding
 */
function* legacyPieces(
  text: string,
  charset: Charset,
  options: EscapeOptions | undefined,
): Generator<Uint8Array | string> {
  // Escapes are looked for in the text, since ISO-2022-JP has characters whose bytes spell one.
  const parts = options?.keepEscapes ? splitAtEscapes(text) : [text];
  const semicolon = options?.hex === 'lower' ? '%3b' : '%3B';
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 1) {
      yield part;
      continue;
    }
    for (const piece of charset.encode(part.toWellFormed())) {
      yield typeof piece === 'number' ? `%26%23${piece}${semicolon}` : piece;
    }
  }
}
