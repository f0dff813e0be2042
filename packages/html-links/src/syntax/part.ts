import type { Span } from '@x/html-ast';
import type { LinkKind } from '../types.js';

/** A URL in an attribute value or a style sheet. Its offsets count in that decoded text. */
export interface Part extends Span {
  raw: string;
  kind: LinkKind;
  /** Its query is escaped in UTF-8, whatever the encoding of the page. */
  isUtf8: boolean;
  /** Spells another URL so that it can stand in this one's place. */
  spell: (url: string) => string;
}

/** Finds the URLs in a text of one syntax. `kind` is for those whose kind the text leaves open. */
export type Syntax = (text: string, kind: LinkKind) => Part[];

const SPACE = ' '.charCodeAt(0);

/** Narrows a span by the spaces and controls that the URL parser ignores at either end. */
export function trimSpan(text: string, from: number, to: number): Span {
  let start = from;
  let end = to;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return { start, end };
}

export function trimUrl(url: string): string {
  const { start, end } = trimSpan(url, 0, url.length);
  return url.slice(start, end);
}

/** A URL without any of the characters that the URL parser ignores. */
export function cleanUrl(url: string): string {
  return trimUrl(url).replace(/[\t\n\r]/g, '');
}

/** The part for a URL that is written without escapes. */
export function partAt(
  text: string,
  span: Span,
  kind: LinkKind,
  spell: (url: string) => string,
): Part {
  const { start, end } = trimSpan(text, span.start, span.end);
  return { start, end, raw: text.slice(start, end), kind, isUtf8: false, spell };
}

/** Where a sticky pattern, which must also match the empty string, ends if it starts at `from`. */
export function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}
