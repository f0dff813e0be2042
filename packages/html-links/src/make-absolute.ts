import type { Link } from './types.js';

/**
 * A `Rewrite` that makes relative links absolute. One that is absolute already keeps its spelling,
 * and a bare `#fragment` stays, so that it still leads to a place in this copy of the page.
 */
export function makeAbsolute({ raw, url }: Link): string {
  return url === null || raw.startsWith('#') || isAbsolute(raw, url) ? raw : url;
}

/**
 * A scheme is not enough, since `https:next` is relative on an https page. Queries are not
 * compared, since that of `url` is in the page's encoding.
 */
function isAbsolute(raw: string, url: string): boolean {
  const withoutQuery = (address: string) => URL.parse(address)?.href.split('?')[0];
  return withoutQuery(raw) === withoutQuery(url);
}
