// Where the URLs stand in a style sheet or a `style` attribute.
import { type CSSToken, type TokenString, TokenType, type TokenURL } from '@csstools/css-tokenizer';
import type { Span } from '@x/html-core/spans';
import { trimSpan, trimUrl } from '@x/html-core/url-syntax';
import { Brackets, tokensOf } from './tokens.js';

/** A URL in CSS. Its span is without the quotes and spaces around it. */
export interface CssUrl extends Span {
  /** With its escapes decoded. */
  url: string;
  kind: 'image' | 'font' | 'stylesheet';
  /** The quote around it, or an empty string in a bare `url()`. */
  quote: string;
}

/** Most styles have no URL, and need no tokenizing. An escape could spell any of the words. */
const MAY_HOLD_URL = /(?:url|src|image|image-set)\(|@import|\\/i;

/** The functions in which a string is a URL. */
const TAKES_URL = /^(?:url|src|image|(?:-webkit-)?image-set)$/i;

/** Inside one of those, any other function may stand for a string, as `var()` and `if()` do. */
const GIVES_NO_STRING = /^(?:type|calc|rgba?|hsla?|[\w-]*-gradient)$/i;

/** The at-rules whose preludes have URLs that are only compared. */
const LOADS_NOTHING = /^(?:namespace|supports|container|(?:-moz-)?document)$/;

/** The URLs that a browser would load: in `url()`, `src()`, `image()`, `image-set()` and `@import`. */
export function* urlsInCss(css: string): Generator<CssUrl> {
  if (!MAY_HOLD_URL.test(css)) return;
  const context = new Context();
  for (const token of tokensOf(css)) {
    if (token[0] === TokenType.URL || (token[0] === TokenType.String && context.takesString())) {
      const kind = context.claim();
      if (kind !== null) yield urlOf(css, token, kind);
    } else {
      context.follow(token);
    }
  }
}

/**
 * Whether it may load a URL that `urlsInCss` cannot give. The string for `image-set(var(--x))` can be
 * anywhere in the page, and a lax reader makes a URL of a malformed `url()`.
 */
export function hidesUrl(css: string): boolean {
  if (!MAY_HOLD_URL.test(css)) return false;
  const context = new Context();
  for (const token of tokensOf(css)) {
    if (token[0] === TokenType.BadURL) return true;
    if (token[0] === TokenType.Function && context.passesString(token[4].value)) return true;
    context.follow(token);
  }
  return false;
}

/** As much of the grammar as it takes to tell whether a token is a link, and of what kind. */
class Context {
  /** The at-rule whose prelude is being read. */
  private atRule: string | null = null;
  private inFontFace = false;
  /** Those inside a value or a prelude, where `@`, `;` and braces start and end nothing. */
  private readonly brackets = new Brackets();
  /** For each of them, whether a string directly inside it is a URL. */
  private readonly holdsUrl: boolean[] = [];

  takesString(): boolean {
    return this.holdsUrl.at(-1) ?? this.atRule === 'import';
  }

  /** Whether a function at this point could give the string of a URL. */
  passesString(name: string): boolean {
    return this.holdsUrl.at(-1) === true && !TAKES_URL.test(name) && !GIVES_NO_STRING.test(name);
  }

  /** The kind of a URL at this point. Null where it loads nothing. */
  claim(): CssUrl['kind'] | null {
    if (this.atRule === 'import') {
      // What follows the URL of an import is a condition.
      this.atRule = 'supports';
      return 'stylesheet';
    }
    if (this.atRule !== null && LOADS_NOTHING.test(this.atRule)) return null;
    return this.inFontFace ? 'font' : 'image';
  }

  follow(token: CSSToken): void {
    const { brackets, holdsUrl } = this;
    if (brackets.depth === 0 && this.followRules(token)) return;
    brackets.follow(token);
    if (brackets.depth < holdsUrl.length) holdsUrl.pop();
    if (brackets.depth === holdsUrl.length) return;
    const name = token[0] === TokenType.Function ? token[4].value : '';
    holdsUrl.push(TAKES_URL.test(name) || this.passesString(name));
  }

  /** Whether the token starts or ends a rule or a declaration. */
  private followRules(token: CSSToken): boolean {
    switch (token[0]) {
      case TokenType.AtKeyword:
        this.atRule = token[4].value.toLowerCase();
        return true;
      case TokenType.OpenCurly:
      case TokenType.CloseCurly:
        this.inFontFace = this.atRule === 'font-face';
        this.atRule = null;
        return true;
      case TokenType.Semicolon:
        this.atRule = null;
        return true;
      default:
        return false;
    }
  }
}

function urlOf(css: string, token: TokenURL | TokenString, kind: CssUrl['kind']): CssUrl {
  const [type, written, first, last, { value }] = token;
  const quote = type === TokenType.String ? written.charAt(0) : '';
  const from = first + (quote ? 1 : written.indexOf('(') + 1);
  // The end of the text closes a token too.
  const isClosed = last >= from && css[last] === (quote || ')') && !isEscaped(css, last);
  const to = isClosed ? last : last + 1;
  const { start, end } = trimSpan(css, { start: from, end: to });
  const endsInEscape = end < to && isEscaped(css, end);
  return { start, end: endsInEscape ? end + 1 : end, url: trimUrl(value), kind, quote };
}

function isEscaped(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === '\\') start--;
  return (offset - start) % 2 === 1;
}
