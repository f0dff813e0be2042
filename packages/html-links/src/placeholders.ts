// Links in which a template or a mail merge still has something to fill in.
import type { Span } from '@x/html-ast';
import { overlapping } from '@x/html-core/spans';
import { findCode, maskCode, OPENER } from '@x/html-core/template-code';
import type { Part, Reader, Spell } from './syntax/part.js';

/** `*|UNSUB|*`, `%%view_url%%` and `${url}`, which mean the same anywhere in a link. */
const MERGE_TAG = /\*\|[^\s|]+\|\*|%%[^\s%]+%%|\$\{[^\s{}]+\}/;
/** These count only at the start, since further on they could be a real part of an address. */
const LEADING = [
  /^(?:\[[[%@]|\$\[|#\{|##\w+##|<<|\*\||%%|\$\{)/,
  /^(?:\[[a-z][^\]/]*\]|\{[a-z$*!][^}]*\}|\$\w+\$)(?![\w.-])/i,
  // `%recipient.url%`, but not the escapes `%C3%A9` or `%20a%20`.
  /^%(?![\da-f]{2}(?:%|[^%]*%[\da-f]{2}))[a-z_][\w.:-]*%/i,
];
const MAY_HOLD_PLACEHOLDER = /[{<[*$]|%%|^[%#]/;

/** Where the first placeholder of a link begins, or -1. */
export function startOfPlaceholder(raw: string): number {
  if (!MAY_HOLD_PLACEHOLDER.test(raw)) return -1;
  // Code with quotes of its own is cut short by the value's, and so is never closed.
  if (raw.search(OPENER) === 0 || LEADING.some((pattern) => pattern.test(raw))) return 0;
  const starts = [findCode(raw)[0]?.start ?? -1, raw.search(MERGE_TAG), raw.search(/\{\{|<\?/)];
  const found = starts.filter((start) => start >= 0);
  return found.length > 0 ? Math.min(...found) : -1;
}

/**
 * The URLs in a text, in which each piece of template code is part of one word. html-edit knows the
 * `code` of a template in any language. Elsewhere, it is told by the usual delimiters.
 */
export function* readAroundCode(
  text: string,
  read: Reader,
  code = findCode(text),
): Generator<Part> {
  for (const part of read(maskCode(text, code))) {
    const inside = overlapping(code, part);
    if (inside[0] === undefined) {
      yield part;
      continue;
    }
    const pieces = inside.map(({ start, end }) => text.slice(start, end));
    const raw = text.slice(part.start, part.end);
    yield {
      ...part,
      raw,
      codeStart: inside[0].start - part.start,
      spell: aroundCode(part.spell, pieces),
    };
  }
}

/** Spells a URL, but leaves its code as it is: the `known` pieces, or else what looks like code. */
function aroundCode(spell: Spell, known: readonly string[]): Spell {
  return (url) => {
    const code = locate(url, known) ?? findCode(url);
    let mark = 'code';
    while (url.includes(mark)) mark += mark.length;
    const pieces = spell(maskCode(url, code, () => mark)).split(mark);
    const textOf = (span: Span | undefined) => (span ? url.slice(span.start, span.end) : '');
    return pieces.map((piece, index) => piece + textOf(code[index])).join('');
  };
}

function locate(text: string, pieces: readonly string[]): Span[] | null {
  const spans: Span[] = [];
  for (const piece of pieces) {
    const start = text.indexOf(piece, spans.at(-1)?.end);
    if (start < 0) return null;
    spans.push({ start, end: start + piece.length });
  }
  return spans;
}
