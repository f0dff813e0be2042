// The piece of source that `check` shows for an error.
import type { Position, Span } from '@x/html-tokenizer';
import { eastAsianWidth } from 'get-east-asian-width';
import { escapeLine } from '../terminal.js';

/** How many characters of a line are shown, and how many of those may come before the span. */
const SHOWN = 72;
const SHOWN_BEFORE = 32;

/** Part of a line, safe for a terminal, and the columns of the terminal that a span covers in it. */
export interface Excerpt {
  text: string;
  indent: number;
  width: number;
}

/** Reads only what it shows, so a minified page of one line costs no more than any other. */
export function excerpt(source: string, { start, end }: Span, { column }: Position): Excerpt {
  const lineStart = start - (column - 1);
  const from = startOfCharacter(source, Math.max(lineStart, start - SHOWN_BEFORE));
  const limit = startOfCharacter(source, Math.min(source.length, from + SHOWN));
  const lineEnd = source.slice(start, limit + 1).search(/[\r\n]/);
  const to = lineEnd === -1 ? limit : start + lineEnd;

  const before = (from > lineStart ? '…' : '') + show(source.slice(from, start));
  const marked = show(source.slice(start, Math.min(end, to)));
  const cut = lineEnd === -1 && to < source.length ? '…' : '';
  const text = before + show(source.slice(start, to)) + cut;
  return { text, indent: widthOf(before), width: Math.max(1, widthOf(marked)) };
}

function startOfCharacter(source: string, offset: number): number {
  const isSecondHalf = (source.codePointAt(offset - 1) ?? 0) > 0xffff;
  return isSecondHalf ? offset - 1 : offset;
}

function show(text: string): string {
  return escapeLine(text.replaceAll('\t', ' '));
}

function widthOf(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) as number);
  }
  return width;
}
