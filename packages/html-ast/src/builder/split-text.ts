// Some rules treat whitespace apart from other text, so a run has to be split, in the source too.
import type { Span, TextToken } from '@x/html-tokenizer';
import { leadingWhitespace } from '../ascii.js';
import type { Builder } from './builder.js';
import type { SourceText } from './source-text.js';

/** Every way to write one whitespace character. The nth match is the nth such character. */
const WRITTEN_WHITESPACE =
  /\r\n|[\t\n\f\r ]|&Tab;|&NewLine;|&#0*(?:9|10|12|13|32)(?!\d);?|&#[Xx]0*(?:[9AaCcDd]|20)(?![\dA-Fa-f]);?/g;

/** Removes the leading whitespace from a run and gives it to `use`. True if nothing is left. */
export function consumeWhitespace(
  b: Builder,
  token: TextToken,
  use?: (b: Builder, whitespace: TextToken) => void,
): boolean {
  const length = leadingWhitespace(token.text);
  if (length === token.text.length) {
    use?.(b, token);
    return true;
  }
  if (length > 0) {
    const { start } = token;
    const text = token.text.slice(0, length);
    dropWhitespace(b, token, length);
    use?.(b, { type: 'text', text, start, end: token.start });
  }
  return false;
}

/** Removes the first `count` characters of a run, which are whitespace. */
export function dropWhitespace(b: Builder, token: TextToken, count: number): void {
  token.start = offsetAfterWhitespace(b.source, token, count);
  token.text = token.text.slice(count);
  b.open.offset = token.start;
}

/** Where the first `count` characters of a run, which are whitespace, end in the source. */
export function offsetAfterWhitespace(source: SourceText, token: TextToken, count: number): number {
  // Decoding only ever shortens text, so a run as long as its source maps onto it one to one.
  if (count === 0 || token.text.length === token.end - token.start) return token.start + count;
  return spanOfWhitespace(source, token, count).end;
}

/** A run with all but its whitespace left out, or null if it has none. */
export function onlyWhitespace(source: SourceText, token: TextToken): TextToken | null {
  const text = token.text.replace(/[^\t\n\f\r ]+/g, '');
  if (text === '') return null;
  return { type: 'text', text, ...spanOfWhitespace(source, token, text.length) };
}

/** From the first whitespace character of a run to the end of its `count`th. */
function spanOfWhitespace(source: SourceText, token: TextToken, count: number): Span {
  const span = { start: token.start, end: token.end };
  let seen = 0;
  for (const { index, 0: written } of source.slice(token).matchAll(WRITTEN_WHITESPACE)) {
    if (seen === 0) span.start = token.start + index;
    span.end = token.start + index + written.length;
    if (++seen === count) break;
  }
  return span;
}
