import type { Code, CodeKind, Steps } from '../dialect.js';

/** What a search gives if it finds no end. */
export const NOT_FOUND = -1;

const END_WORD = /(?:\{%|\{\{|<%|@)[-+~\s]*end_?(\w*)/g;
const CLOSING_BRACKETS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** A text, the code found in it so far, and searches that together take linear time. */
export class Scanner {
  readonly code: Code[] = [];
  /** A search that has reached the end of the text in vain is not made again. */
  private readonly exhausted = new Set<RegExp>();
  private endWords: Set<string> | undefined;

  constructor(readonly text: string) {}

  /** Records code, and returns where to go on. */
  add(start: number, end: number, kind: CodeKind, steps: Steps = ''): number {
    if (end === NOT_FOUND) return this.add(start, start + 1, 'unclosed');
    if (end > start) this.code.push({ start, end, kind, steps });
    return end;
  }

  /** What a sticky pattern matches at an offset, or a global one from there on. */
  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  /** The end of the next match of a global pattern. If that has a first group, only where it is set. */
  after(closer: RegExp, from: number): number {
    if (this.exhausted.has(closer)) return NOT_FOUND;
    for (let match = this.match(closer, from); match; match = closer.exec(this.text)) {
      if (match.length === 1 || match[1] !== undefined) return closer.lastIndex;
    }
    this.exhausted.add(closer);
    return NOT_FOUND;
  }

  /** The end of the bracket that closes the one at `start`. `tokens` is one of `languages.ts`. */
  afterBrackets(start: number, tokens: RegExp): number {
    if (this.exhausted.has(tokens)) return NOT_FOUND;
    const opener = this.text.charAt(start);
    let depth = 0;
    for (let match = this.match(tokens, start); match; match = tokens.exec(this.text)) {
      if (match[0] === opener) depth++;
      else if (match[0] === CLOSING_BRACKETS[opener] && --depth === 0) return tokens.lastIndex;
    }
    this.exhausted.add(tokens);
    return NOT_FOUND;
  }

  /** Whether some code is `end` and this word. That tells a block from a tag that stands alone. */
  hasEnd(word: string): boolean {
    this.endWords ??= new Set(Array.from(this.text.matchAll(END_WORD), ([, name = '']) => name));
    return this.endWords.has(word);
  }

  /**
   * For a language that knows nothing of HTML. Calls `read` at each match of a global pattern. It
   * returns the end of the code, or the same offset if there is none.
   */
  each(opener: RegExp, read: (scanner: Scanner, start: number) => number): void {
    for (let match = this.match(opener, 0); match !== null; ) {
      match = this.match(opener, Math.max(read(this, match.index), match.index + 1));
    }
  }
}
