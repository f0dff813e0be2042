import { encode } from '@x/percent';
import type { LinkKind } from '../types.js';
import { cleanUrl, type Part, partAt } from './part.js';

/** A value that is one URL. */
export function oneUrl(text: string, kind: LinkKind): Part[] {
  return [partAt(text, { start: 0, end: text.length }, kind, asItIs)];
}

/** URLs with whitespace between them, as in `ping`. */
export function urlList(text: string, kind: LinkKind): Part[] {
  return Array.from(text.matchAll(/[^\t\n\f\r ]+/g), ({ index, 0: url }) =>
    partAt(text, { start: index, end: index + url.length }, kind, withoutSpaces),
  );
}

export function withoutSpaces(url: string): string {
  return cleanUrl(url).replace(/[\f ]/g, (space) => encode(space));
}

function asItIs(url: string): string {
  return url;
}
