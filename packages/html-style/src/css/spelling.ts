// Writes a value anew from its tokens, so that every reader finds the same ones in it.
// https://drafts.csswg.org/css-syntax/#serialization
import { type CSSToken, TokenType } from '@csstools/css-tokenizer';
import { asciiLowerCase } from '@x/html-core/ascii';

const NAME = /^-?[A-Za-z_\u00c0-\uffff][\w\u00c0-\uffff-]*$/;
const NUMERIC = /^[+-]?[\d.]+(?:e[+-]?\d+)?(?:%|[a-z]*)$/i;

/** A URL as it can stand in `url()`, with either kind of quotes or none, and inside `<style>`. */
export function escapeCssUrl(url: string): string {
  return url.replace(/["'()<>\\ \p{Cc}]/gu, hexEscape);
}

/** https://drafts.csswg.org/cssom/#escape-a-character-as-code-point */
export function hexEscape(character: string): string {
  return `\\${character.codePointAt(0)?.toString(16)} `;
}

/**
 * The text of a value that has only words, numbers, colours, strings, URLs, arithmetic and these
 * functions. Null for any other, and for one whose words cannot do without escapes.
 */
export function spellValue(value: CSSToken[], functions: ReadonlySet<string>): string | null {
  let text = '';
  let depth = 0;
  let isAtStart = true;
  for (const token of value) {
    const [type] = token;
    if (type === TokenType.Whitespace) continue;
    const spelled = spellToken(token, functions);
    const opens = type === TokenType.Function || type === TokenType.OpenParen;
    if (opens) depth++;
    if (spelled === null || (type === TokenType.CloseParen && depth-- === 0)) return null;
    // A space keeps two tokens from joining where a comment stood between them.
    const isTight = isAtStart || type === TokenType.CloseParen || type === TokenType.Comma;
    text += isTight ? spelled : ` ${spelled}`;
    isAtStart = opens;
  }
  return text === '' ? null : text + ')'.repeat(depth);
}

function quoted(text: string): string {
  return `'${text.replace(/['<>\\\p{Cc}]/gu, hexEscape)}'`;
}

function spellToken(token: CSSToken, functions: ReadonlySet<string>): string | null {
  const [, written] = token;
  switch (token[0]) {
    case TokenType.Ident:
      return NAME.test(token[4].value) ? token[4].value : null;
    case TokenType.Function: {
      const name = asciiLowerCase(token[4].value);
      return functions.has(name) ? `${name}(` : null;
    }
    case TokenType.Hash:
      return /^[\da-f]+$/i.test(token[4].value) ? `#${token[4].value}` : null;
    case TokenType.String:
      return quoted(token[4].value);
    case TokenType.URL:
      return `url(${quoted(token[4].value)})`;
    case TokenType.Number:
    case TokenType.Percentage:
    case TokenType.Dimension:
      return NUMERIC.test(written) ? written : null;
    case TokenType.Delim:
      return '+-*/'.includes(written) ? written : null;
    case TokenType.Comma:
    case TokenType.OpenParen:
    case TokenType.CloseParen:
      return written;
    default:
      return null;
  }
}
