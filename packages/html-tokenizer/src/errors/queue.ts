import type { ParseError, Span } from '../types.js';
import { FORBIDDEN, inputError } from './code-points.js';
import { type ErrorCode, MESSAGES } from './messages.js';
import { findReferenceErrors } from './references.js';

/** The order in which the standard, reading one character at a time, meets errors at one offset. */
const enum Turn {
  Input,
  Reference,
  State,
  Null,
}

interface Finding {
  code: ErrorCode;
  at: number;
  turn: Turn;
  related: Span | null;
}

/**
 * Collects errors and hands them over in source order, a token's worth at a time.
 *
 * They are not found in that order: forbidden characters are sought a chunk ahead, so that no
 * state has to look for them, and references only once their text is whole.
 */
export class ErrorQueue {
  /** Forbidden characters, of which the first `passed` have been dealt with. */
  private ahead: Finding[] = [];
  private passed = 0;
  private found: Finding[] = [];
  /** The end of the last chunk, if it may be the first half of a pair. */
  private surrogate = '';
  private length = 0;
  private nullsAllowed: Span = { start: 0, end: 0 };

  constructor(private readonly onError: (error: ParseError) => void) {}

  add(code: ErrorCode, at: number): void {
    this.found.push({ code, at, turn: Turn.State, related: null });
  }

  /** Adds an error for each match in a text that is written at the offset `start`. */
  addEach(code: ErrorCode, pattern: RegExp, text: string, start: number): void {
    for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
      this.add(code, start + match.index);
    }
  }

  checkReferences(text: string, offset: number, inAttribute: boolean): void {
    findReferenceErrors(text, inAttribute, (code, start, at) => {
      const related = { start: offset + start, end: offset + at };
      this.found.push({ code, at: offset + at, turn: Turn.Reference, related });
    });
  }

  /** U+0000 is no error in CDATA sections and processing instructions. */
  allowNulls(start: number, end: number): void {
    this.nullsAllowed = { start, end };
  }

  /** Finds the forbidden characters of the chunk that starts at the offset `base`. */
  scan(chunk: string, base: number): void {
    const start = base - this.surrogate.length;
    const text = this.surrogate + chunk;
    this.surrogate = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : '';
    this.length = base + chunk.length;
    this.findForbidden(text.slice(0, text.length - this.surrogate.length), start);
  }

  endScan(): void {
    this.findForbidden(this.surrogate, this.length - this.surrogate.length);
  }

  /** Hands over what the states have found, and the forbidden characters before `end`. */
  release(end: number): void {
    const { ahead, found } = this;
    for (; (ahead[this.passed]?.at ?? end) < end; this.passed++) {
      const finding = ahead[this.passed] as Finding;
      if (!this.isAllowed(finding)) found.push(finding);
    }
    if (found.length === 0) return;
    this.found = [];
    found.sort((a, b) => a.at - b.at || a.turn - b.turn);
    for (const { code, at, related } of found) {
      const end = Math.min(at + 1, this.length);
      this.onError({ code, message: MESSAGES[code], start: at, end, related });
    }
  }

  private findForbidden(text: string, start: number): void {
    if (this.passed > 0) this.ahead = this.ahead.slice(this.passed);
    this.passed = 0;
    for (const { 0: char, index } of text.matchAll(FORBIDDEN)) {
      const turn = char === '\0' ? Turn.Null : Turn.Input;
      this.ahead.push({ code: inputError(char), at: start + index, turn, related: null });
    }
  }

  private isAllowed({ turn, at }: Finding): boolean {
    return turn === Turn.Null && at >= this.nullsAllowed.start && at < this.nullsAllowed.end;
  }
}
