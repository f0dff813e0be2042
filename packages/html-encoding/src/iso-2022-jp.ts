// ISO-2022-JP is the one encoding with state: an escape sequence sets the mode in which the bytes
// after it are read, and they all look like ASCII. So they are edited as a "view", a string that has
// each byte with its mode, which lets any stretch stand alone.
// https://encoding.spec.whatwg.org/#iso-2022-jp-decoder
import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding.js';

/** What follows the escape byte, for each mode. */
const SEQUENCES = ['(B', '(J', '(I', '$@', '$B'];
const ESCAPE = '\x1b';

const enum Mode {
  Ascii,
  Roman,
  Katakana,
}

const enum Unit {
  /** A byte is viewed as itself, plus its mode times this. */
  PerMode = 0x100,
  /** An escape sequence is viewed as its mode, plus this. */
  FirstEscape = 0xe000,
}

/** Roman differs from ASCII only in these two. */
const isAlike = (character: string) => character !== '\\' && character !== '~';

/** Between bytes and their view. It holds back what a chunk leaves unfinished. */
export class Iso2022JpFraming {
  private readMode: number = Mode.Ascii;
  private unfinished = '';
  private writtenMode: number = Mode.Ascii;
  /** An escape sequence waits for its first byte, since two in a row are an error. */
  private waiting: number | null = null;

  toView(bytes: Uint8Array, isLast: boolean): string {
    const source = this.unfinished + isomorphicDecode(bytes);
    let view = '';
    let at = 0;
    for (; at < source.length; at++) {
      const character = source.charAt(at);
      if (character === ESCAPE && !isLast && at + 2 >= source.length) break;
      const mode = character === ESCAPE ? SEQUENCES.indexOf(source.slice(at + 1, at + 3)) : -1;
      if (mode >= 0) {
        this.readMode = mode;
        view += String.fromCharCode(Unit.FirstEscape + mode);
        at += 2;
      } else if (this.readMode === Mode.Roman && isAlike(character)) {
        view += character;
      } else {
        view += String.fromCharCode(this.readMode * Unit.PerMode + source.charCodeAt(at));
      }
    }
    this.unfinished = source.slice(at);
    return view;
  }

  toBytes(view: string, isLast: boolean): Uint8Array {
    let written = '';
    for (const character of view) {
      const unit = character.charCodeAt(0);
      if (unit >= Unit.FirstEscape) {
        written += this.switchTo(this.waiting);
        this.waiting = unit - Unit.FirstEscape;
        continue;
      }
      const mode = Math.floor(unit / Unit.PerMode);
      const current = this.waiting ?? this.writtenMode;
      const fits =
        mode === current || (mode === Mode.Ascii && current === Mode.Roman && isAlike(character));
      written += this.switchTo(fits ? this.waiting : mode);
      written += String.fromCharCode(unit % Unit.PerMode);
    }
    // The output ends in the mode that the input ended in.
    const last = this.waiting ?? (this.writtenMode === this.readMode ? null : this.readMode);
    return isomorphicEncode(isLast ? written + this.switchTo(last) : written);
  }

  private switchTo(mode: number | null): string {
    this.waiting = null;
    if (mode === null) return '';
    this.writtenMode = mode;
    return ESCAPE + SEQUENCES[mode];
  }
}

/** The view of new text, without escape sequences. They are written where they turn out to be needed. */
export function viewOfText(bytes: Uint8Array): string {
  return new Iso2022JpFraming().toView(bytes, true).replace(/[\ue000-\ue004]/g, '');
}

/**
 * Returns a function from offsets in the text, in rising order, to those in its view. It stops right
 * after a character, so an escape sequence goes with what follows it.
 */
export function seekerIn(view: string): (textOffset: number) => number {
  const isEscape = (at: number) => view.charCodeAt(at) >= Unit.FirstEscape;
  const byteAt = (at: number) => view.charCodeAt(at) % Unit.PerMode;
  const isPair = (at: number) =>
    Math.floor(view.charCodeAt(at) / Unit.PerMode) > Mode.Katakana &&
    /[!-~]/.test(String.fromCharCode(byteAt(at))) &&
    at + 1 < view.length &&
    !isEscape(at + 1) &&
    byteAt(at + 1) !== ESCAPE.charCodeAt(0);

  let textOffset = 0;
  let at = 0;
  return (target) => {
    while (textOffset < target) {
      if (!isEscape(at) || isEscape(at - 1)) textOffset++;
      at += !isEscape(at) && isPair(at) ? 2 : 1;
    }
    return at;
  };
}

/** The same for offsets in the bytes, where an escape sequence takes three places and not one. */
export function byteSeekerIn(bytes: Uint8Array): (textOffset: number) => number {
  const view = new Iso2022JpFraming().toView(bytes, true);
  const seek = seekerIn(view);
  let at = 0;
  let offset = 0;
  return (target) => {
    for (const end = seek(target); at < end; at++) {
      offset += view.charCodeAt(at) >= Unit.FirstEscape ? 3 : 1;
    }
    return offset;
  };
}
