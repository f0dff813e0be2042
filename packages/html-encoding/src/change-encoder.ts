import { utf8fromString } from '@exodus/bytes/utf8.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { concat } from './bytes.js';
import { type Charset, getCharset } from './charset.js';
import { SpliceError } from './splice-error.js';
import type { TextChange } from './text-changes.js';

/** Writes the text of changes in a page's encoding. */
export class ChangeEncoder {
  readonly #encoding: string;
  readonly #charset: Charset;
  readonly #isWritable = new Map<string, boolean>();

  constructor(encoding: string) {
    this.#encoding = encoding;
    this.#charset = getCharset(encoding);
  }

  /** The text of a change, with a numeric reference for each character that the encoding lacks. */
  spell({ start, text, verbatim }: TextChange): string {
    if (!text.isWellFormed()) throw new SpliceError(start, 'its text has a lone surrogate');
    if (this.#charset.name === 'UTF-8') return text;
    return text.replace(/[^\t\n\r -~]/gu, (character) => {
      if (this.#canWrite(character)) return character;
      const codePoint = character.codePointAt(0) as number;
      const hex = codePoint.toString(16).toUpperCase().padStart(4, '0');
      const lack = `${this.#encoding} has no U+${hex}`;
      if (verbatim) {
        const place = 'a script, style, comment or name';
        throw new SpliceError(start, `${lack}, and a reference means nothing in ${place}`);
      }
      if (codePoint >= 0x80 && codePoint <= 0x9f) {
        throw new SpliceError(start, `${lack}, and HTML has no reference for a C1 control`);
      }
      return `&#${codePoint};`;
    });
  }

  /** The bytes of a text that `spell` returned. */
  encode(text: string): Uint8Array {
    if (this.#encoding === 'UTF-8') return utf8fromString(text);
    if (this.#encoding === 'UTF-16LE') return utf16fromString(text, 'uint8-le');
    if (this.#encoding === 'UTF-16BE') return utf16fromString(text, 'uint8-be');
    // Most changes are ASCII, which every other encoding spells as it is.
    if (!/[^\t\n\r -~]/.test(text)) return utf8fromString(text);
    return concat(this.#charset.encode(text).filter((piece) => typeof piece !== 'number'));
  }

  /** Encoding is not enough: Shift_JIS writes `¥` as a byte that reads back as `\`. */
  #canWrite(character: string): boolean {
    let isWritable = this.#isWritable.get(character);
    if (isWritable === undefined) {
      isWritable = this.#charset.decode(this.encode(character)) === character;
      this.#isWritable.set(character, isWritable);
    }
    return isWritable;
  }
}
