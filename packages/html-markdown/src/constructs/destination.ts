// https://spec.commonmark.org/0.31.2/#link-destination
import { escapeLiteral } from '../writing/escape.js';

/** URLs that run code, or that are a whole document. */
export const ACTIVE_SCHEME = /^(?:javascript|vbscript|data):/i;

/** Nearly every URL has none of these, and is written as it is after this one search. */
const NEEDS_CARE = /[\0- ()<>\\;\x7f]/;
const TITLE_NEEDS_CARE = /["&\\\n\r]/;

/** What follows the label of a link or an image: `](url "title")`. */
export function destination(url: string, title: string | null): string {
  const written = NEEDS_CARE.test(url) ? escapeUrl(url) : url;
  if (!title) return `](${written})`;
  return `](${written || '<>'} "${TITLE_NEEDS_CARE.test(title) ? escapeTitle(title) : title}")`;
}

function escapeTitle(title: string): string {
  return (
    escapeLiteral(title)
      // cmark-gfm takes the quote after a backslash for escaped, even if the backslash is.
      .replace(/\\\\$/, '&#92;')
      .replaceAll('"', '\\"')
      .replace(/\r\n?|\n/g, '&#10;')
  );
}

/** Percent-encoding would make another URL of it, and Markdown's own escapes do not. */
function escapeUrl(url: string): string {
  const literal = escapeLiteral(url);
  return /[\0- <>\x7f]/.test(url)
    ? `<${literal.replace(/[<>]/g, '\\$&')}>`
    : literal.replace(/[()]/g, '\\$&');
}
