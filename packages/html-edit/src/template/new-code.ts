// Code that a caller brings: in markup, which may, and in a value or a text, which must ask for it.
import { maskCode } from '@x/html-core/template-code';
import type { Code, Dialect } from '../dialects/dialect.js';
import { generic } from '../dialects/generic.js';
import { findCode } from '../reading/language.js';

const BEFORE_VALUE = '<a b=';

export class NewCode {
  private readonly inMarkup = new Set<string>();
  private lastMarkup = '';

  /** `isAllowed` is the option `allowCode`. */
  constructor(
    private readonly dialect: Dialect | null,
    readonly isAllowed: boolean,
  ) {}

  /** Lets the output have the code of some new markup. */
  admit(html: string): void {
    if (html === this.lastMarkup) return;
    this.lastMarkup = html;
    for (const { start, end } of findCode(this.dialect, html))
      this.inMarkup.add(html.slice(start, end));
  }

  isAdmitted(code: string): boolean {
    return this.isAllowed || this.inMarkup.has(code);
  }

  /** The code that a value would have. On a page without any, that of the usual languages. */
  inValue(value: string, quote = '"'): Code[] {
    if (!/[{<@~$]/.test(value)) return [];
    const offset = BEFORE_VALUE.length + quote.length;
    return findCode(this.dialect ?? generic, `${BEFORE_VALUE}${quote}${value}${quote}>`).map(
      (code) => ({
        ...code,
        start: code.start - offset,
        end: Math.min(code.end - offset, value.length),
      }),
    );
  }

  /** Whether a value is meant as `a={b}`, which takes no quotes. */
  isExpression(value: string): boolean {
    const [code] = this.isAllowed ? this.inValue(value, '') : [];
    return code?.kind === 'expression' && code.start === 0 && code.end === value.length;
  }

  /** A text as the tree will have it, where its new code is no part of it. */
  without(text: string): string {
    return this.isAllowed ? maskCode(text, findCode(this.dialect, text), () => '') : text;
  }

  /** Rewrites a value or a text, but for the code that it is allowed to have. */
  around(text: string, place: 'value' | 'text', rewrite: (plain: string) => string): string {
    if (!this.isAllowed) return rewrite(text);
    const code = place === 'value' ? this.inValue(text) : findCode(this.dialect ?? generic, text);
    let written = '';
    let from = 0;
    for (const { start, end } of code) {
      written += rewrite(text.slice(from, start)) + text.slice(start, end);
      from = end;
    }
    return written + rewrite(text.slice(from));
  }
}
