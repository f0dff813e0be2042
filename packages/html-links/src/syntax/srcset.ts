import type { LinkKind } from '../types.js';
import { type Part, partAt, skip } from './part.js';
import { withoutSpaces } from './plain.js';

const SEPARATORS = /[\t\n\f\r ,]*/y;
const NOT_WHITESPACE = /[^\t\n\f\r ]*/y;

/**
 * The URL of each candidate, whether or not a browser would accept its descriptors.
 * https://html.spec.whatwg.org/#parse-a-srcset-attribute
 */
export function srcset(text: string, kind: LinkKind): Part[] {
  const parts: Part[] = [];
  for (let start = skip(SEPARATORS, text, 0); start < text.length; ) {
    const wordEnd = skip(NOT_WHITESPACE, text, start);
    let end = wordEnd;
    while (text[end - 1] === ',') end--;
    parts.push(partAt(text, { start, end }, kind, spell));
    start = skip(SEPARATORS, text, end < wordEnd ? wordEnd : skipDescriptors(text, wordEnd));
  }
  return parts;
}

/** Descriptors run to the first comma outside parentheses, which do not nest. */
function skipDescriptors(text: string, from: number): number {
  let inParentheses = false;
  for (let at = from; at < text.length; at++) {
    if (text[at] === '(') inParentheses = true;
    else if (text[at] === ')') inParentheses = false;
    else if (text[at] === ',' && !inParentheses) return at;
  }
  return text.length;
}

/** Only a comma at either end separates. The others stay, as servers may tell `,` from `%2C`. */
function spell(url: string): string {
  const word = withoutSpaces(url);
  if (word === '') {
    throw new RangeError('A URL in a srcset cannot be empty: its size would be read as the URL.');
  }
  return word.replace(/^,|,$/g, '%2C');
}
