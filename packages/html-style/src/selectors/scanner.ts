// The tokens of CSS that selectors use. https://drafts.csswg.org/css-syntax/#tokenization
import { CLOSERS, decodeEscapes, ESCAPE } from '../css/syntax.js';
import type { SelectorErrorClass } from './types.js';

const NAME_START = String.raw`(?:--|-?(?:[a-zA-Z_\0\x80-\uffff]|${ESCAPE}))`;
const NAME = new RegExp(String.raw`${NAME_START}(?:[\w\0\x80-\uffff-]+|${ESCAPE})*`, 'y');
const STRING_PIECE = new RegExp(String.raw`[^"'\\\n\r\f]+|${ESCAPE}|\\(?:\r\n|[\n\r\f])|["']`, 'y');
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/y;
const SPACE = /[ \t\n\r\f]+/y;

/** A place in a selector. */
export class Scanner {
  offset = 0;

  constructor(
    readonly text: string,
    readonly ErrorClass: SelectorErrorClass,
  ) {}

  /** The next character, or an empty string at the end. */
  peek(): string {
    return this.text.charAt(this.offset);
  }

  /** Takes what a sticky pattern matches here, and any comments after it. */
  match(pattern: RegExp): RegExpExecArray | null {
    const found = this.take(pattern);
    if (found) this.skipComments();
    return found;
  }

  /** Takes this very text if it is next, and any comments after it. */
  eat(text: string): boolean {
    if (!this.text.startsWith(text, this.offset)) return false;
    this.offset += text.length;
    this.skipComments();
    return true;
  }

  /** Skips whitespace and comments, and tells whether there was whitespace. */
  space(): boolean {
    this.skipComments();
    const start = this.offset;
    while (this.match(SPACE));
    return this.offset > start;
  }

  /** Takes a closing bracket. As everywhere in CSS, the end of the input also closes. */
  close(bracket: string): void {
    this.space();
    if (this.peek() !== '' && !this.eat(bracket)) throw this.expected(`"${bracket}"`);
  }

  name(): string | null {
    const found = this.match(NAME);
    return found && decodeEscapes(found[0]);
  }

  string(): string | null {
    const quote = this.peek();
    if (quote !== '"' && quote !== "'") return null;
    this.offset++;
    let value = '';
    while (this.peek() !== '' && !this.eat(quote)) {
      const piece = this.take(STRING_PIECE)?.[0];
      if (piece === undefined) throw this.error('a line break in a string must be written as \\a');
      if (!/^\\(?:[\n\r\f]|$)/.test(piece)) value += decodeEscapes(piece);
    }
    return value;
  }

  /** Takes unquoted text up to the parenthesis that closes the one before it. */
  bareText(): string {
    const start = this.offset;
    for (let depth = 0; this.peek() !== '' && (depth > 0 || this.peek() !== ')'); ) {
      if (this.peek() === '(') depth++;
      if (this.peek() === ')') depth--;
      this.offset += this.peek() === '\\' ? 2 : 1;
    }
    return decodeEscapes(this.text.slice(start, this.offset).trimEnd());
  }

  /** Moves to the comma or parenthesis that ends an argument, passing over whatever is nested. */
  skipArgument(): void {
    const awaited: string[] = [];
    for (this.space(); this.peek() !== ''; this.space()) {
      const char = this.peek();
      if (awaited.length === 0 && (char === ',' || char === ')')) return;
      if (this.string() !== null || this.name() !== null) continue;
      if (char === awaited.at(-1)) awaited.pop();
      else if (CLOSERS[char]) awaited.push(CLOSERS[char]);
      this.offset++;
    }
  }

  error(problem: string, offset = this.offset): Error {
    return new this.ErrorClass(problem, this.text, Math.min(offset, this.text.length));
  }

  expected(what: string, advice = ''): Error {
    const found = this.peek() === '' ? 'the end' : JSON.stringify(this.peek());
    return this.error(`expected ${what}, but found ${found}${advice && ` (${advice})`}`);
  }

  private skipComments(): void {
    while (this.take(COMMENT));
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.text);
    if (found) this.offset = pattern.lastIndex;
    return found;
  }
}
