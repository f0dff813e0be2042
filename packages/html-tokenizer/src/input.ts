import { codeAt, find, substring } from '@x/html-core/engine';
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Char, type CharClass, isIn } from './characters.js';
import type { ErrorQueue } from './errors/queue.js';
import { lastGreaterThanIn, seek, seekNull } from './search.js';

/** What a string of the source needs before it is a value. Newlines are always normalized. */
export const enum Decode {
  Newlines = 0,
  /** U+0000 becomes U+FFFD. */
  Nulls = 1 << 0,
  References = 1 << 1,
  /** References are read by the stricter rule for attribute values. */
  InAttribute = 1 << 2,
  AttributeValue = Nulls | References | InAttribute,
}

/**
 * The input, one chunk at a time, and the strings cut out of it.
 *
 * States never collect characters. They set `mark` where a string begins, move on, and cut the
 * string out once it is whole. So a reference or a CRLF that a chunk boundary splits needs no
 * state of its own. Indexes are relative to the chunk; a negative one reaches back into `held`.
 */
export class Input {
  chunk = '';
  /** The length of the chunk. */
  length = 0;
  /** The index of the chunk's last `>`, or -1. A name that begins before it ends in this chunk. */
  lastGreaterThan = -1;
  /** The index of the next character. States are only run while there is one. */
  index = 0;
  /** The index at which the string being read began. */
  mark = 0;
  /** The offset of the chunk in the whole input. */
  base = 0;
  /** The character that ended the last name, kept because reading a character is not cheap. */
  afterName = 0;
  /** Whether a U+0000 has been left in a string. */
  keptNull = false;

  /** What earlier chunks had from the mark on. It stays in pieces, as a rope, until it is cut. */
  private held = '';
  /** True if that surely has no CR or U+0000, which spares a long script a second search. */
  private isHeldPlain = true;

  // Where the next of each is, so that a clean run is never scanned for them.
  private nextAmpersand = 0;
  private nextReturn = 0;
  private nextNull = 0;
  private cleanUntil = 0;

  constructor(readonly errors: ErrorQueue | null) {}

  /** The offset of the next character in the whole input. */
  get offset(): number {
    return this.base + this.index;
  }

  /** Moves on to the next chunk, once this one has been read to its end. */
  load(chunk: string): void {
    const { length } = this;
    this.held = this.mark < 0 ? this.held + this.chunk : substring(this.chunk, this.mark, length);
    this.isHeldPlain = this.isPlainUntil(length);
    this.mark -= length;
    this.base += length;
    this.chunk = chunk;
    this.length = chunk.length;
    this.lastGreaterThan = lastGreaterThanIn(chunk);
    this.index = 0;
    this.nextAmpersand = seek(chunk, '&', 0);
    this.nextReturn = seek(chunk, '\r', 0);
    this.nextNull = seekNull(chunk);
    this.cleanUntil = Math.min(this.nextAmpersand, this.nextReturn, this.nextNull);
  }

  hasMore(): boolean {
    return this.index < this.length;
  }

  peek(): number {
    return codeAt(this.chunk, this.index);
  }

  /** Consumes the next character if it is `char`. */
  accept(char: number): boolean {
    if (this.peek() !== char) return false;
    this.index++;
    return true;
  }

  /** Consumes up to and including the next `char`. False if the chunk ends first. */
  skipPast(char: string): boolean {
    // V8 runs indexOf on vector instructions, far faster than any loop written here.
    const found = find(this.chunk, char, this.index);
    this.index = found < 0 ? this.length : found + 1;
    return found >= 0;
  }

  /** Consumes characters of a class. False if the chunk ends first. */
  skipWhile(charClass: CharClass): boolean {
    const { chunk, length } = this;
    let { index } = this;
    while (index < length && isIn(codeAt(chunk, index), charClass)) index++;
    this.index = index;
    return index < length;
  }

  /** Consumes characters outside a class. False if the chunk ends first. */
  skipUntil(charClass: CharClass): boolean {
    const { chunk, length } = this;
    let { index } = this;
    while (index < length && !isIn(codeAt(chunk, index), charClass)) index++;
    this.index = index;
    return index < length;
  }

  /** The source from the mark up to the index `end`, as written. */
  raw(end: number): string {
    const { mark } = this;
    if (mark >= 0) return substring(this.chunk, mark, end);
    return end < 0
      ? this.held.slice(mark, end)
      : this.held.slice(mark) + substring(this.chunk, 0, end);
  }

  /** The source from the mark up to the index `end`, decoded. */
  cut(end: number, decode: Decode): string {
    if (end <= this.cleanUntil && this.mark >= 0) return substring(this.chunk, this.mark, end);
    return this.cutAndDecode(end, decode);
  }

  private cutAndDecode(end: number, decode: Decode): string {
    const { chunk, mark } = this;
    if (mark < 0) return this.cutAcrossChunks(end, decode);
    if (this.nextAmpersand < mark) this.nextAmpersand = seek(chunk, '&', mark);
    if (this.nextReturn < mark) this.nextReturn = seek(chunk, '\r', mark);
    if (this.nextNull < mark) this.nextNull = seek(chunk, '\0', mark);

    // Newlines come first, because the CR that `&#13;` stands for has to stay.
    let text = this.cutLines(end);
    if (this.nextNull < end) text = this.decodeNulls(text, decode);
    if (this.nextAmpersand < end) text = this.decodeReferences(text, end, decode);
    this.cleanUntil = Math.min(this.nextAmpersand, this.nextReturn, this.nextNull);
    return text;
  }

  /**
   * Cuts around each CR. The usual "CRLF, then indentation" then takes a single slice.
   * https://infra.spec.whatwg.org/#normalize-newlines
   */
  private cutLines(end: number): string {
    const { chunk } = this;
    let text = '';
    let from = this.mark;
    for (let at = this.nextReturn; at < end; at = this.nextReturn) {
      if (at > from) text += substring(chunk, from, at);
      from = at + 1;
      if (from === end || codeAt(chunk, from) !== Char.LineFeed) text += '\n';
      this.nextReturn = seek(chunk, '\r', from);
    }
    const rest = substring(chunk, from, end);
    return text === '' ? rest : text + rest;
  }

  private cutAcrossChunks(end: number, decode: Decode): string {
    let text = this.raw(end);
    if (!this.isPlainUntil(end)) {
      text = text.replace(/\r\n?/g, '\n');
      if (seekNull(text) < text.length) text = this.decodeNulls(text, decode);
    }
    return this.decodeReferences(text, end, decode);
  }

  private isPlainUntil(end: number): boolean {
    return (this.mark >= 0 || this.isHeldPlain) && this.nextReturn >= end && this.nextNull >= end;
  }

  private decodeNulls(text: string, decode: Decode): string {
    if (decode & Decode.Nulls) return replaceNulls(text);
    this.keptNull = true;
    return text;
  }

  private decodeReferences(text: string, end: number, decode: Decode): string {
    if (!(decode & Decode.References)) return text;
    const inAttribute = (decode & Decode.InAttribute) !== 0;
    this.errors?.checkReferences(this.raw(end), this.base + this.mark, inAttribute);
    return inAttribute ? decodeHTMLAttribute(text) : decodeHTML(text);
  }
}

export function replaceNulls(text: string): string {
  return text.replaceAll('\0', '\uFFFD');
}
