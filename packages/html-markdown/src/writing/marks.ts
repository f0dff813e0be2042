import { backtickRuns } from './escape.js';
import { Place } from './unsafe.js';

/** Markup that goes around text: emphasis, code or a link. */
export interface Mark {
  open: string;
  close: string;
  /** For delimiters, which do not work everywhere: the HTML element to write in their place. */
  tagName: string | null;
  /** Another way to write it around plain text. It gives null for a text that it does not suit. */
  whole: ((text: string, places: Place) => string | null) | null;
  /** For a link, how often it has been written. */
  link: { uses: number } | null;
}

/** A stretch of a block's Markdown. */
export interface Piece {
  text: string;
  /** Where it is, if it is text that is still to be escaped. Null for markup. */
  places: Place | null;
  /** For a delimiter, the two ends of its emphasis. */
  pair: Pair | null;
}

export interface Pair {
  tagName: string;
  opener: Piece;
  closer: Piece;
}

export const EMPHASIS = /* @__PURE__ */ mark('*', '*', 'em');
export const STRONG = /* @__PURE__ */ mark('**', '**', 'strong');
export const STRIKETHROUGH = /* @__PURE__ */ mark('~~', '~~', 'del');
export const SUPERSCRIPT = /* @__PURE__ */ mark('<sup>', '</sup>');
export const SUBSCRIPT = /* @__PURE__ */ mark('<sub>', '</sub>');
export const QUOTATION = /* @__PURE__ */ mark('“', '”');
export const CODE = /* @__PURE__ */ mark('<code>', '</code>', null, codeSpan);

/** Each paragraph opens its marks anew, so no more than this many are nested for their own sake. */
const MOST_NESTED = 8;

function mark(open: string, close: string, tagName?: string | null, whole?: Mark['whole']): Mark {
  return { open, close, tagName: tagName ?? null, whole: whole ?? null, link: null };
}

/** Adds a mark inside the others. Code stays innermost, since it can hold no markup. */
export function withMark(marks: readonly Mark[], added: Mark): readonly Mark[] {
  if (marks.length === 0) return [added];
  const nests = added === SUPERSCRIPT || added === SUBSCRIPT || added === QUOTATION;
  if (marks.includes(added) && !(nests && marks.length < MOST_NESTED)) return marks;
  const outer = withoutCode(added.link ? marks.filter(({ link }) => !link) : marks);
  return marks.at(-1) === CODE ? [...outer, added, CODE] : [...outer, added];
}

export function withoutCode(marks: readonly Mark[]): readonly Mark[] {
  return marks.at(-1) === CODE ? marks.slice(0, -1) : marks;
}

/** https://spec.commonmark.org/0.31.2/#code-spans */
function codeSpan(code: string, places: Place): string | null {
  // Tables and definitions are parsed before code spans, and would take these for their own.
  if (places & Place.Cell && code.includes('\\|')) return null;
  if (places & Place.Label && code.includes(']:')) return null;
  const taken = backtickRuns(code);
  let length = 1;
  while (taken.has(length)) length++;
  const fence = '`'.repeat(length);
  const losesSpaces = code.startsWith(' ') && code.endsWith(' ') && /[^ ]/.test(code);
  const padding = losesSpaces || code.startsWith('`') || code.endsWith('`') ? ' ' : '';
  return fence + padding + code + padding + fence;
}
