// Leads from offsets in a decoded value or text back to the source, so that the rest stays as it is.
import type { Span } from '@x/html-ast';
import { OffsetMap } from '@x/html-core/offsets';
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import type { Replacement } from '../types.js';
import { withNewlines } from './escape.js';

/** Where characters are written, which decides how they are read. */
export type Place = 'attribute' | 'text' | 'raw' | 'cdata';

/** A span of the source without markup in it, and the text that it stands for. */
export interface Stretch extends Span {
  place: Place;
  text: string;
}

export function decode(written: string, place: Place): string {
  const text = withNewlines(written, '\n').replaceAll('\0', '\uFFFD');
  if (place === 'attribute') return decodeHTMLAttribute(text);
  return place === 'text' ? decodeHTML(text) : text;
}

/**
 * Moves sorted replacements from offsets in a stretch's text to offsets in the source. One that
 * ends inside a reference or a surrogate pair grows to take in the whole of it.
 */
export function toSource(
  markup: string,
  stretch: Stretch,
  replacements: readonly Replacement[],
): Replacement[] {
  const { text, place } = stretch;
  const written = markup.slice(stretch.start, stretch.end);
  const offsets = new OffsetMap(written, place === 'cdata' ? 'raw' : place);
  const isInside = (at: number) => offsets.isInside(at) || (text.codePointAt(at - 1) ?? 0) > 0xffff;

  const moved: Replacement[] = [];
  let open: Replacement | undefined;
  for (const [index, replacement] of replacements.entries()) {
    if (open === undefined) {
      let { start } = replacement;
      while (isInside(start)) start--;
      open = { start, end: start, text: '' };
    }
    open.text += text.slice(open.end, replacement.start) + replacement.text;
    open.end = replacement.end;

    let { end } = open;
    while (isInside(end)) end++;
    if ((replacements[index + 1]?.start ?? end) < end) continue;
    moved.push({
      start: stretch.start + offsets.start(open.start),
      end: stretch.start + offsets.start(end),
      text: open.text + text.slice(open.end, end),
    });
    open = undefined;
  }
  return moved;
}
