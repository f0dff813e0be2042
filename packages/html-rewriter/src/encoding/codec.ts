// A page is never decoded as a whole, since that would lose its invalid bytes and most of the
// speed. It is parsed as a "view": a string in which ASCII is itself, and from which the very
// same bytes come back. Only what a handler reads is decoded.
import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding.js';
import { type Charset, getCharset } from '@x/html-encoding';

/** Between bytes and their view. It may hold back what a chunk leaves unfinished. */
export interface Framing {
  toView(bytes: Uint8Array, isLast: boolean): string;
  toBytes(view: string, isLast: boolean): Uint8Array;
}

/** Between a stretch of the view and its text. */
export interface Codec {
  /** Whether the second byte of a character can look like a letter. */
  readonly hidesAscii: boolean;
  decode(view: string): string;
  /** A character that the encoding lacks becomes a reference, which is an error if `isVerbatim`. */
  encode(text: string, isVerbatim: boolean): string;
}

export const NON_ASCII = /[^\0-\x7f]/;

/** Every encoding has this view but UTF-16 and ISO-2022-JP: a character for each byte. */
export const BYTES: Framing = {
  toView: (bytes) => isomorphicDecode(bytes),
  toBytes: (view) => isomorphicEncode(view),
};

/** For a view that is text already. */
export const TEXT: Codec = {
  hidesAscii: false,
  decode: (view) => view,
  encode: (text) => text,
};

export class CharsetCodec implements Codec {
  readonly hidesAscii: boolean;
  private readonly charset: Charset;

  constructor(encoding: string) {
    this.charset = getCharset(encoding);
    this.hidesAscii = /^(?:GBK|gb18030|Big5|Shift_JIS|EUC-KR)$/.test(encoding);
  }

  decode(view: string): string {
    return NON_ASCII.test(view) ? this.charset.decode(this.bytesOf(view)) : view;
  }

  encode(text: string, isVerbatim: boolean): string {
    if (!NON_ASCII.test(text)) return text;
    const { charset } = this;
    if (charset.name === 'UTF-8') return this.viewOf(new TextEncoder().encode(text));
    const lacks = (character: string) => {
      if (!isVerbatim) return `&#${character.codePointAt(0)};`;
      const place = 'a script, style, comment or name';
      throw new RangeError(
        `${charset.name} has no ${character}, and a reference means nothing in ${place}.`,
      );
    };
    return text.toWellFormed().replace(/[^\0-\x7f]/gu, (character) => {
      const [bytes] = charset.encode(character);
      // To encode is not enough: Shift_JIS writes `¥` as a byte that reads back as `\`.
      const readsBack = typeof bytes === 'object' && charset.decode(bytes) === character;
      return readsBack ? this.viewOf(bytes) : lacks(character);
    });
  }

  protected bytesOf(view: string): Uint8Array {
    return BYTES.toBytes(view, true);
  }

  protected viewOf(bytes: Uint8Array): string {
    return BYTES.toView(bytes, true);
  }
}
