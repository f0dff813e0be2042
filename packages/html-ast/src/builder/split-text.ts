// Some rules treat whitespace apart from other text, so a run has to be split, in the source too.

import { OffsetMap } from '@x/html-core/offsets';
import type { TextToken } from '@x/html-tokenizer';
import { leadingWhitespace } from '../ascii.js';
import type { Builder } from './builder.js';
import type { SourceText } from './source-text.js';

/** Much longer than the name of any reference that stands for whitespace. */
const FIRST_STRETCH = 64;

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
  return token.start + mapUpTo(source, token, count).end(count);
}

/** A run with all but its whitespace left out, or null if it has none. */
export function onlyWhitespace(source: SourceText, token: TextToken): TextToken | null {
  const text = token.text.replace(/[^\t\n\f\r ]+/g, '');
  if (text === '') return null;
  const first = token.text.indexOf(text.charAt(0));
  const last = token.text.lastIndexOf(text.slice(-1)) + 1;
  const map = mapUpTo(source, token, last);
  const start = token.start + map.start(first);
  return { type: 'text', text, start, end: token.start + map.end(last) };
}

/** Maps at least the first `count` characters of a run, and not all of a long one. */
function mapUpTo(source: SourceText, { start, end }: TextToken, count: number): OffsetMap {
  for (let length = FIRST_STRETCH + 2 * count; ; length *= 2) {
    const written = source.slice({ start, end: Math.min(start + length, end) });
    const map = new OffsetMap(written, 'foreign');
    // Near the end of the stretch, a reference may have been cut in two.
    if (start + length >= end || map.end(count) < length / 2) return map;
  }
}
