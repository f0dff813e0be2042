import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { type CharClass, isIn } from './characters.js';
import type { ErrorQueue } from './errors/queue.js';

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
  /** The index of the next character. States are only run while there is one. */
  index = 0;
  /** The index at which the string being read began. */
  mark = 0;
  /** The offset of the chunk in the whole input. */
  base = 0;
  /** Whether a U+0000 has been left in a string. */
  keptNull = false;

  /** What earlier chunks had from the mark on. It stays in pieces, as a rope, until it is cut. */
  private held = '';

  // Where the next of each is, so that a clean run is never scanned for them. -1: not yet sought.
  private nextAmpersand = -1;
  private nextReturn = -1;
  private nextNull = -1;
  private cleanUntil = -1;

  constructor(readonly errors: ErrorQueue | null) {}

  /** The offset of the next character in the whole input. */
  get offset(): number {
    return this.base + this.index;
  }

  /** Moves on to the next chunk, once this one has been read to its end. */
  load(chunk: string): void {
    const { length } = this.chunk;
    this.held = this.mark < 0 ? this.held + this.chunk : this.chunk.slice(this.mark);
    this.mark -= length;
    this.base += length;
    this.chunk = chunk;
    this.index = 0;
    this.nextAmpersand = this.nextReturn = this.nextNull = this.cleanUntil = -1;
  }

  hasMore(): boolean {
    return this.index < this.chunk.length;
  }

  peek(): number {
    return this.chunk.charCodeAt(this.index);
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
    const found = this.chunk.indexOf(char, this.index);
    this.index = found < 0 ? this.chunk.length : found + 1;
    return found >= 0;
  }

  /** Consumes characters of a class. False if the chunk ends first. */
  skipWhile(charClass: CharClass): boolean {
    const { chunk } = this;
    let { index } = this;
    while (index < chunk.length && isIn(chunk.charCodeAt(index), charClass)) index++;
    this.index = index;
    return index < chunk.length;
  }

  /** Consumes characters outside a class. False if the chunk ends first. */
  skipUntil(charClass: CharClass): boolean {
    const { chunk } = this;
    let { index } = this;
    while (index < chunk.length && !isIn(chunk.charCodeAt(index), charClass)) index++;
    this.index = index;
    return index < chunk.length;
  }

  /** The source from the mark up to the index `end`, as written. */
  raw(end: number): string {
    const { mark } = this;
    if (mark >= 0) return this.chunk.slice(mark, end);
    return end < 0 ? this.held.slice(mark, end) : this.held.slice(mark) + this.chunk.slice(0, end);
  }

  /** The source from the mark up to the index `end`, decoded. */
  cut(end: number, decode: Decode): string {
    // `cleanUntil` is -1 until a string of this chunk has been cut, and by then the mark is in it.
    if (end <= this.cleanUntil && this.mark >= 0) return this.chunk.slice(this.mark, end);
    return this.cutAndDecode(end, decode);
  }

  private cutAndDecode(end: number, decode: Decode): string {
    const { chunk, mark } = this;
    let text = this.raw(end);
    const spansChunks = mark < 0;
    if (!spansChunks) {
      if (this.nextAmpersand < mark) this.nextAmpersand = indexOrEnd(chunk, '&', mark);
      if (this.nextReturn < mark) this.nextReturn = indexOrEnd(chunk, '\r', mark);
      if (this.nextNull < mark) this.nextNull = indexOrEnd(chunk, '\0', mark);
      this.cleanUntil = Math.min(this.nextAmpersand, this.nextReturn, this.nextNull);
    }

    const inAttribute = (decode & Decode.InAttribute) !== 0;
    const hasReferences =
      (decode & Decode.References) !== 0 && (spansChunks || this.nextAmpersand < end);
    if (hasReferences) this.errors?.checkReferences(text, this.base + mark, inAttribute);

    // Newlines come first, because the CR that `&#13;` stands for has to stay.
    if (spansChunks || this.nextReturn < end) text = normalizeNewlines(text);
    if (spansChunks ? text.includes('\0') : this.nextNull < end) {
      if (decode & Decode.Nulls) text = replaceNulls(text);
      else this.keptNull = true;
    }
    if (!hasReferences) return text;
    return inAttribute ? decodeHTMLAttribute(text) : decodeHTML(text);
  }
}

function indexOrEnd(text: string, char: string, from: number): number {
  const found = text.indexOf(char, from);
  return found < 0 ? text.length : found;
}

/** https://infra.spec.whatwg.org/#normalize-newlines */
function normalizeNewlines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export function replaceNulls(text: string): string {
  return text.replaceAll('\0', '\uFFFD');
}
