// https://drafts.csswg.org/css-style-attr/#syntax
import { type CSSToken, TokenType } from '@csstools/css-tokenizer';
import { asciiLowerCase } from '@x/html-core/ascii';
import { Brackets, tokensOf } from './tokens.js';

/** `display: inline flex !important` */
export interface Declaration {
  /** In lower case, unless it is a `--custom` one, and with escapes decoded. */
  property: string;
  /** Without comments, the whitespace at its ends, or `!important`. Its offsets mean nothing. */
  value: CSSToken[];
  isImportant: boolean;
}

/** No real value is longer, and a token takes far more room than its text. */
const MAX_TOKENS = 4096;

/**
 * A declaration whose end is plain to see: it has no comment, escape or nested bracket. Nearly all are
 * such, and passing over those that are not asked for is far faster than tokenizing them.
 */
const PLAIN =
  /[\t\n ]*(-*[A-Za-z][\w-]*) *:[^"'()/;[\\{]*(?:(?:\/(?!\*)|"[^\n\f\r"\\]*"|'[^\n\f\r'\\]*'|\([^"'()*[\\{]*\))[^"'()/;[\\{]*){0,50}(?:;|$)/y;

/** Starting the tokenizer takes longer than all else that is done with such a declaration. */
const ONE_WORD = /^[^:]*: *([a-z][a-z-]*) *;?$/i;

type Properties = { has(name: string): boolean };

/** The declarations of some properties in a `style` attribute. Values are not checked. */
export function* declarationsIn(style: string, properties: Properties): Generator<Declaration> {
  let offset = 0;
  while (offset < style.length) {
    PLAIN.lastIndex = offset;
    const [written, name = ''] = PLAIN.exec(style) ?? [style.slice(offset)];
    offset += written.length;
    const property = asciiLowerCase(name);
    if (name !== '' && !properties.has(property)) continue;
    const word = name === '' ? undefined : ONE_WORD.exec(written)?.[1];
    if (word === undefined) yield* tokenized(written, properties);
    else
      yield {
        property,
        value: [[TokenType.Ident, word, -1, -1, { value: word }]],
        isImportant: false,
      };
  }
}

function* tokenized(style: string, properties: Properties): Generator<Declaration> {
  for (const tokens of statementsIn(style)) {
    const [name] = tokens;
    const written = name?.[0] === TokenType.Ident ? name[4].value : '';
    const property = written.startsWith('--') ? written : asciiLowerCase(written);
    if (!properties.has(property)) continue;
    const [colon, ...rest] = trim(tokens.slice(1));
    if (colon?.[0] !== TokenType.Colon) continue;
    const bang = rest.findLastIndex(([, text]) => text === '!');
    const isImportant = bang !== -1 && wordsOf(rest.slice(bang + 1)) === 'important';
    yield { property, value: trim(isImportant ? rest.slice(0, bang) : rest), isImportant };
  }
}

/** A value as text to compare: in lower case, with escapes decoded and a space between its tokens. */
export function wordsOf(value: CSSToken[]): string {
  const words = value.filter((token) => !isSpace(token)).map(spellingOf);
  return asciiLowerCase(words.join(' '));
}

function spellingOf(token: CSSToken): string {
  if (token[0] === TokenType.Function) return `${token[4].value}(`;
  // `inline\ flex` is one word.
  return token[0] === TokenType.Ident && !token[4].value.includes(' ') ? token[4].value : token[1];
}

/** What stands between the semicolons that are outside all brackets. */
function* statementsIn(style: string): Generator<CSSToken[]> {
  const brackets = new Brackets();
  let tokens: CSSToken[] = [];
  for (const token of tokensOf(style)) {
    brackets.follow(token);
    if (token[0] === TokenType.Semicolon && brackets.depth === 0) {
      if (tokens.length <= MAX_TOKENS) yield tokens;
      tokens = [];
    } else if (tokens.length <= MAX_TOKENS && (tokens.length > 0 || !isSpace(token))) {
      tokens.push(token);
    }
  }
  if (tokens.length <= MAX_TOKENS) yield tokens;
}

function trim(tokens: CSSToken[]): CSSToken[] {
  const isSolid = (token: CSSToken) => !isSpace(token);
  return tokens.slice(tokens.findIndex(isSolid), tokens.findLastIndex(isSolid) + 1);
}

function isSpace([type]: CSSToken): boolean {
  return type === TokenType.Whitespace;
}
