// Where the URLs stand in the value of an attribute.
import { type Span, skip } from './spans.js';

/** How a value holds URLs. A `list` is separated by whitespace, and `values` by semicolons. */
export type UrlSyntax = 'url' | 'list' | 'values' | 'srcset' | 'refresh' | 'css';

const SPACE = ' '.charCodeAt(0);
const SEPARATORS = /[\t\n\f\r ,]*/y;
const NOT_WHITESPACE = /[^\t\n\f\r ]*/y;
const DELAY = /[\t\n\f\r ]*[\d.]+(?=[\t\n\f\r ;,])[\t\n\f\r ]*[;,]?[\t\n\f\r ]*/y;
const LABEL = /url[\t\n\f\r ]*=[\t\n\f\r ]*/iy;

/** The URLs of a value, in order and perhaps with spaces around them. CSS takes a tokenizer. */
export function urlsIn(text: string, syntax: Exclude<UrlSyntax, 'css'>): Iterable<Span> {
  switch (syntax) {
    case 'url':
      return [{ start: 0, end: text.length }];
    case 'list':
      return matches(text, /[^\t\n\f\r ]+/g);
    case 'values':
      return matches(text, /[^;]+/g);
    case 'srcset':
      return srcset(text);
    case 'refresh':
      return refresh(text);
  }
}

/** Narrows a span by the spaces and controls that the URL parser ignores at either end. */
export function trimSpan(text: string, { start, end }: Span): Span {
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return { start, end };
}

export function trimUrl(url: string): string {
  const { start, end } = trimSpan(url, { start: 0, end: url.length });
  return url.slice(start, end);
}

/** A URL without any of the characters that the URL parser ignores. */
export function cleanUrl(url: string): string {
  return /[\0- ]/.test(url) ? trimUrl(url).replace(/[\t\n\r]/g, '') : url;
}

function* matches(text: string, pattern: RegExp): Generator<Span> {
  for (const { index, 0: url } of text.matchAll(pattern)) {
    yield { start: index, end: index + url.length };
  }
}

/**
 * The URL of each candidate, whether or not a browser would accept its descriptors.
 * https://html.spec.whatwg.org/#parse-a-srcset-attribute
 */
function* srcset(text: string): Generator<Span> {
  for (let start = skip(SEPARATORS, text, 0); start < text.length; ) {
    const wordEnd = skip(NOT_WHITESPACE, text, start);
    let end = wordEnd;
    while (text[end - 1] === ',') end--;
    yield { start, end };
    start = skip(SEPARATORS, text, end < wordEnd ? wordEnd : skipDescriptors(text, wordEnd));
  }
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

/**
 * The URL in `5; url='next.html'`, where the label and the quotes are optional.
 * https://html.spec.whatwg.org/#shared-declarative-refresh-steps
 */
function refresh(text: string): Span[] {
  const delayEnd = skip(DELAY, text, 0);
  if (delayEnd === 0) return [];
  const start = skip(LABEL, text, delayEnd);
  const quote = text[start];
  if (quote !== '"' && quote !== "'") return [{ start, end: text.length }];
  const closer = text.indexOf(quote, start + 1);
  return [{ start: start + 1, end: closer < 0 ? text.length : closer }];
}
