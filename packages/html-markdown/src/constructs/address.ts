// https://spec.commonmark.org/0.31.2/#link-destination
import { escapeLiteral } from '../writing/escape.js';

/** Addresses that run code, or that are a whole document. */
export const ACTIVE_SCHEME = /^(?:javascript|vbscript|data):/i;

/** Nearly every address has none of these, and is written as it is after this one search. */
const NEEDS_CARE = /[\0- ()<>\\;\x7f]/;

/** What follows the label of a link or an image: `](address "title")`. */
export function destination(address: string, title: string | null): string {
  const written = NEEDS_CARE.test(address) ? escapeAddress(address) : address;
  if (!title) return `](${written})`;
  const quoted = escapeLiteral(title)
    .replaceAll('"', '\\"')
    .replace(/\r\n?|\n/g, '&#10;');
  return `](${written || '<>'} "${quoted}")`;
}

/** Percent-encoding would make another address of it, and Markdown's own escapes do not. */
function escapeAddress(address: string): string {
  const literal = escapeLiteral(address);
  return /[\0- <>\x7f]/.test(address)
    ? `<${literal.replace(/[<>]/g, '\\$&')}>`
    : literal.replace(/[()]/g, '\\$&');
}
