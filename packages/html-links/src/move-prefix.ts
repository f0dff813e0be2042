import { asciiLowerCase } from '@x/html-core/ascii';
import { checkString } from '@x/html-core/guards';
import type { Rewrite } from './types.js';

/** The scheme and the host, as far as a URL has them. A browser takes a backslash for a slash. */
const ORIGIN = /^(?:[a-z][a-z\d+.-]*:)?(?:[/\\]{2}[^/\\?#]*)?/i;
/** What ends a host or a path segment. Template code may. */
const BOUNDARY = /^(?:[/\\?#{<@]|$)/;

/**
 * A `Rewrite` that gives the URLs that are written with one prefix another. The prefix must end
 * where a part of the URL does: `/` is not the start of `//cdn.example`, nor `/img` of `/images`.
 */
export function movePrefix(from: string, to: string): Rewrite {
  checkString(from, 'old prefix');
  checkString(to, 'new prefix');
  const { length } = originOf(from);
  const fold = (url: string) =>
    asciiLowerCase(url.slice(0, length)) + url.slice(length, from.length);
  const prefix = fold(from);
  const endsInName = /^[^?#]*[\p{L}\d]$/u.test(from);
  return ({ raw }) => {
    if (fold(raw) !== prefix) return null;
    const rest = raw.slice(from.length);
    const isScheme = /^[a-z]+$/i.test(from) && rest.startsWith(':');
    const cutsOrigin = length === 0 && originOf(raw) !== '';
    if (!isScheme && (cutsOrigin || (endsInName && !BOUNDARY.test(rest)))) return null;
    // Two slashes at the start would make a host of the first segment.
    return to === '/' ? to + rest.replace(/^\/+/, '') : to + rest;
  };
}

function originOf(url: string): string {
  return ORIGIN.exec(url)?.[0] ?? '';
}
