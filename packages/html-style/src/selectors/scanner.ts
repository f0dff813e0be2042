// Reads a selector piece by piece. Names, strings, comments and spaces are the tokenizer's.

import { type CSSToken, TokenType } from '@csstools/css-tokenizer';
import { isWhitespace } from '@x/html-core/ascii';
import { Brackets, firstToken } from '../css/tokens.js';
import type { SelectorErrorClass } from './types.js';

/** A place in a selector. */
export class Scanner {
  offset = 0;
  /** Browsers take any character past ASCII for part of a name, and the tokenizer only some. */
  private readonly ascii: string;

  constructor(
    readonly text: string,
    readonly ErrorClass: SelectorErrorClass,
  ) {
    this.ascii = text.replace(/[\x80-\uffff]/g, '_');
  }

  /** The next character, or an empty string at the end. */
  peek(): string {
    return this.text.charAt(this.offset);
  }

  /** Takes what a sticky pattern matches here, and any comments after it. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.text);
    if (found) this.take(found[0].length);
    return found;
  }

  /** Takes this very text if it is next, and any comments after it. */
  eat(text: string): boolean {
    const isNext = this.text.startsWith(text, this.offset);
    if (isNext) this.take(text.length);
    return isNext;
  }

  /** Skips whitespace and comments, and tells whether there was whitespace. */
  space(): boolean {
    this.take(0);
    const start = this.offset;
    while (isWhitespace(this.text.charCodeAt(this.offset))) this.take(1);
    return this.offset > start;
  }

  /** Takes a closing bracket. As everywhere in CSS, the end of the input also closes. */
  close(bracket: string): void {
    this.space();
    if (this.peek() !== '' && !this.eat(bracket)) throw this.expected(`"${bracket}"`);
  }

  /** Takes a name. If it is a function's, the parenthesis is left. */
  name(): string | null {
    const [type, { length }] = this.next();
    if (type === TokenType.Ident) return decode(this.take(length));
    return type === TokenType.Function ? decode(this.take(length - 1)) : null;
  }

  string(): string | null {
    const [type, { length }] = this.next();
    if (type === TokenType.BadString) {
      throw this.error('a line break in a string must be written as \\a', this.offset + length);
    }
    return type === TokenType.String ? decode(this.take(length)) : null;
  }

  /** Takes unquoted text up to the parenthesis that closes the one before it. */
  bareText(): string {
    const start = this.offset;
    for (let depth = 0; this.peek() !== '' && (depth > 0 || this.peek() !== ')'); ) {
      if (this.peek() === '(') depth++;
      if (this.peek() === ')') depth--;
      this.offset += this.peek() === '\\' ? 2 : 1;
    }
    const written = this.text.slice(start, this.offset).trimEnd();
    return decode(`"${written.replace(/\\.|["\n\f\r]/gs, escaped)}`);
  }

  /** Moves to the comma or parenthesis that ends an argument, passing over whatever is nested. */
  skipArgument(): void {
    const brackets = new Brackets();
    while (this.peek() !== '' && (brackets.depth > 0 || !',)'.includes(this.peek()))) {
      const token = this.next();
      brackets.follow(token);
      this.take(token[1].length);
    }
  }

  error(problem: string, offset = this.offset): Error {
    return new this.ErrorClass(problem, this.text, Math.min(offset, this.text.length));
  }

  expected(what: string, advice = ''): Error {
    const found = this.peek() === '' ? 'the end' : JSON.stringify(this.peek());
    return this.error(`expected ${what}, but found ${found}${advice && ` (${advice})`}`);
  }

  /** Only its type and length count, since it is read from the ASCII copy. */
  private next(): CSSToken {
    return firstToken(this.ascii.slice(this.offset));
  }

  /** Takes so many characters, and any comments after them. */
  private take(length: number): string {
    const taken = this.text.slice(this.offset, this.offset + length);
    this.offset += length;
    while (this.text.startsWith('/*', this.offset)) this.offset += this.next()[1].length;
    return taken;
  }
}

/** What a name or a string stands for. */
function decode(written: string): string {
  const token = firstToken(written.replace(/\\.|\P{ASCII}/gsu, escaped));
  return token[0] === TokenType.Ident || token[0] === TokenType.String ? token[4].value : written;
}

/** A character as an escape, unless it is one already. */
function escaped(char: string): string {
  return char.startsWith('\\') ? char : `\\${char.codePointAt(0)?.toString(16)} `;
}
