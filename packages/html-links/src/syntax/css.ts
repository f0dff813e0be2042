import {
  type CSSToken,
  type TokenString,
  TokenType,
  type TokenURL,
  tokenizer,
} from '@csstools/css-tokenizer';
import { trimSpan, trimUrl } from '@x/html-core/url-syntax';
import type { LinkKind } from '../types.js';
import type { Part } from './part.js';

/** Most styles have no URL, and need no tokenizing. An escape could spell any of the words. */
const MAY_HOLD_URL = /url\(|@import|image-set\(|\\/i;

/** The functions in which a string is a URL. */
const TAKES_URL = /^(?:url|(?:-webkit-)?image-set)$/i;

/** The URLs of a style sheet: in `url()`, `image-set()` and `@import`. */
export function* css(text: string, kind: LinkKind): Generator<Part> {
  if (!MAY_HOLD_URL.test(text)) return;
  const context = new Context();
  const tokens = tokenizer({ css: text });
  while (!tokens.endOfFile()) {
    const token = tokens.nextToken();
    if (token[0] === TokenType.URL || (token[0] === TokenType.String && context.takesString())) {
      const found = context.claim(kind);
      if (found !== null) yield partOf(text, token, found);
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
  claim(usual: LinkKind): LinkKind | null {
    if (this.atRule === null) return this.inFontFace ? 'font' : usual;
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

function partOf(text: string, token: TokenURL | TokenString, kind: LinkKind): Part {
  const [type, written, first, last, { value }] = token;
  const isString = type === TokenType.String;
  const closer = isString ? written.charAt(0) : ')';
  const from = first + (isString ? 1 : written.indexOf('(') + 1);
  // The end of the text closes a token too.
  const isClosed = last >= from && text[last] === closer && !isEscaped(text, last);
  const to = isClosed ? last : last + 1;
  const { start, end } = trimSpan(text, { start: from, end: to });
  return {
    start,
    end: end < to && isEscaped(text, end) ? end + 1 : end,
    raw: trimUrl(value),
    kind,
    // Chromium writes the query of an `@import` in UTF-8, whatever the page's encoding.
    isUtf8: kind === 'stylesheet',
    spell: (url) => spell(url, isString ? closer : `"'() `),
  };
}

function isEscaped(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === '\\') start--;
  return (offset - start) % 2 === 1;
}

/** Also takes the meaning out of `</style` and `]]>`, which would end the style sheet. */
function spell(url: string, delimiters: string): string {
  return url
    .replace(/[\\"'() ]/g, (char) => (`\\${delimiters}`.includes(char) ? `\\${char}` : char))
    .replace(/(?<=<)\/(?=style)|(?<=\]\])>/gi, '\\$&')
    .replace(/\p{Cc}/gu, hexEscape);
}

/** https://drafts.csswg.org/cssom/#escape-a-character-as-code-point */
export function hexEscape(character: string): string {
  return `\\${character.codePointAt(0)?.toString(16)} `;
}
