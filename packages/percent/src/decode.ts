import { Char, escapeInBytes, escapeInText } from './ascii.js';
import { type Charset, type CharsetOptions, legacyCharset } from './charset.js';
import { decodeUtf8 } from './decode-utf8.js';
import {
  assertOptions,
  assertTextOrBytes,
  invalidSequence,
  strayPercent,
  wrongType,
} from './errors.js';
import { toUtf8 } from './utf8.js';

/** The options of `decodeBytes`. */
export interface DecodeBytesOptions {
  /** Reads `+` as a space, as forms and most queries mean it. */
  plusAsSpace?: boolean | undefined;
  /** Throws a `DecodeError` at the first fault. */
  strict?: boolean | undefined;
}

/** The options of `decode`. */
export interface DecodeOptions extends DecodeBytesOptions, CharsetOptions {}

/**
 * Undoes percent-encoding once. Unless `strict` is set it never throws: a stray `%` stays, and
 * bytes that are invalid in the charset become U+FFFD.
 */
export function decode(input: string, options?: DecodeOptions): string {
  if (typeof input !== 'string') {
    throw wrongType('the input', 'a string (decodeBytes takes bytes)', input);
  }
  assertOptions(options, ['plusAsSpace', 'strict', 'charset']);
  const charset = legacyCharset(options);
  const strict = options?.strict ?? false;
  if (strict) assertWellFormed(input);
  const scalars = input.toWellFormed();
  const text = options?.plusAsSpace ? scalars.replaceAll('+', ' ') : scalars;
  return decodeText(text, charset, strict);
}

/** Decodes a text that is well formed, and whose plus signs are already dealt with. */
export function decodeText(text: string, charset: Charset | undefined, strict: boolean): string {
  return charset === undefined ? decodeUtf8(text, strict) : decodeLegacy(text, charset, strict);
}

/** Undoes percent-encoding once, to bytes. Text that is not escaped becomes UTF-8. */
export function decodeBytes(input: string | Uint8Array, options?: DecodeBytesOptions): Uint8Array {
  assertOptions(options, ['plusAsSpace', 'strict']);
  assertTextOrBytes(input);
  if (options?.strict && typeof input === 'string') {
    assertWellFormed(input);
    // Checked here, where offsets are still those of the string.
    const stray = input.search(STRAY_PERCENT);
    if (stray >= 0) throw strayPercent(stray);
  }
  const source = toUtf8(input);
  const target = new Uint8Array(source.length);
  let written = 0;
  for (let read = 0; read < source.length; read++) {
    const byte = source[read] as number;
    const escaped = escapeInBytes(source, read);
    if (escaped >= 0) {
      target[written++] = escaped;
      read += 2;
    } else if (byte === Char.Percent && options?.strict) {
      throw strayPercent(read);
    } else {
      target[written++] = byte === Char.Plus && options?.plusAsSpace ? Char.Space : byte;
    }
  }
  return written === target.length ? target : target.slice(0, written);
}

const STRAY_PERCENT = /%(?![\dA-Fa-f]{2})/;

function assertWellFormed(text: string): void {
  if (!text.isWellFormed()) throw invalidSequence(text.search(/\p{Surrogate}/u), 'UTF-16');
}

/**
 * Each run of ASCII is decoded whole, since the second byte of a character often needs no escape
 * (`%83X` in Shift_JIS). Other text was never encoded, and stays.
 */
function decodeLegacy(text: string, charset: Charset, strict: boolean): string {
  return text.replace(/[\0-\x7f]+/g, (run: string, start: number) => {
    const bytes = decodeBytes(run);
    if (strict) {
      const stray = run.search(STRAY_PERCENT);
      const invalid = offsetOfByte(run, charset.findInvalid(bytes));
      if (invalid >= 0 && (stray < 0 || invalid < stray)) {
        throw invalidSequence(start + invalid, charset.name);
      }
      if (stray >= 0) throw strayPercent(start + stray);
    }
    return charset.decode(bytes);
  });
}

/** Where in encoded ASCII the decoded byte at `index` was written; -1 stays -1. */
function offsetOfByte(run: string, index: number): number {
  let offset = Math.min(index, 0);
  for (let count = 0; count < index; count++) offset += escapeInText(run, offset) >= 0 ? 3 : 1;
  return offset;
}
