// Where the URLs stand in a style sheet or a `style` attribute.
import { type CSSToken, type TokenString, TokenType, type TokenURL } from '@csstools/css-tokenizer';
import type { Span } from '@x/html-core/spans';
import { trimSpan, trimUrl } from '@x/html-core/url-syntax';
import { tokensOf } from './tokens.js';

/** A URL in CSS. Its span is without the quotes and spaces around it. */
export interface CssUrl extends Span {
  /** With its escapes decoded. */
  url: string;
  kind: 'image' | 'font' | 'stylesheet';
  /** The quote around it, or an empty string in a bare `url()`. */
  quote: string;
}

/** Most styles have no URL, and need no tokenizing. An escape could spell any of the words. */
const MAY_HOLD_URL = /url\(|@import|image-set\(|\\/i;

/** The functions in which a string is a URL. */
const TAKES_URL = /^(?:url|(?:-webkit-)?image-set)$/i;

/** The URLs that a browser would load: in `url()`, `image-set()` and `@import`. */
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

/** As much of the grammar as it takes to tell whether a token is a link, and of what kind. */
class Context {
  /** The at-rule whose prelude is being read. */
  private atRule: string | null = null;
  private inFontFace = false;
  /** For each open parenthesis, whether a string directly inside it is a URL. */
  private parentheses: boolean[] = [];

  takesString(): boolean {
    return this.parentheses.at(-1) ?? this.atRule === 'import';
  }

  /** The kind of a URL at this point. Null in preludes such as `@namespace`, which load nothing. */
  claim(): CssUrl['kind'] | null {
    if (this.atRule === null) return this.inFontFace ? 'font' : 'image';
    if (this.atRule !== 'import') return null;
    // What follows the URL of an import is a condition.
    this.atRule = 'supports';
    return 'stylesheet';
  }

  follow(token: CSSToken): void {
    switch (token[0]) {
      case TokenType.AtKeyword:
        this.atRule = token[4].value.toLowerCase();
        break;
      case TokenType.Function:
        this.parentheses.push(TAKES_URL.test(token[4].value));
        break;
      case TokenType.OpenParen:
        this.parentheses.push(false);
        break;
      case TokenType.CloseParen:
        this.parentheses.pop();
        break;
      case TokenType.OpenCurly:
      case TokenType.CloseCurly:
        this.inFontFace = this.atRule === 'font-face';
        this.atRule = null;
        this.parentheses = [];
        break;
      case TokenType.Semicolon:
        this.atRule = null;
        break;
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
