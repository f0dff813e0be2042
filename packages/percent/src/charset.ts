import { wrongType } from './errors.js';

/** A character encoding. `getCharset` of `@x/html-encoding` makes one from a label. */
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

/** The option shared by every function that turns text into bytes or back. */
export interface CharsetOptions {
  /** The encoding of the escaped bytes. The default is UTF-8. */
  charset?: Charset | undefined;
}

/** The charset in the options, unless it is UTF-8, which needs no codec. */
export function legacyCharset(options: CharsetOptions | undefined): Charset | undefined {
  const charset = options?.charset;
  if (charset === undefined) return undefined;
  if (typeof charset?.encode !== 'function') {
    throw wrongType('the charset', 'the result of getCharset(label) in @x/html-encoding', charset);
  }
  return charset.name === 'UTF-8' ? undefined : charset;
}
