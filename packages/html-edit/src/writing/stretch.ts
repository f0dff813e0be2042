// Leads from offsets in a decoded value or text back to the source, so that the rest stays as it is.
import type { Span } from '@x/html-ast';
import { DecodingMode, decodeHTML, decodeHTMLAttribute, HtmlEntityDecoder } from 'entities/decode';
import type { Replacement } from '../types.js';
import { withNewlines } from './escape.js';

/** Where characters are written, which decides how they are read. */
export type Place = 'attribute' | 'text' | 'raw' | 'cdata';

/** A span of the source without markup in it, and the text that it stands for. */
export interface Stretch extends Span {
  place: Place;
  text: string;
}

const INSIDE_REFERENCE = -1;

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
  html: string,
  stretch: Stretch,
  replacements: readonly Replacement[],
): Replacement[] {
  const { text } = stretch;
  const offsets = writtenOffsets(html.slice(stretch.start, stretch.end), stretch);
  const isInside = (at: number) =>
    offsets[at] === INSIDE_REFERENCE || (text.codePointAt(at - 1) ?? 0) > 0xffff;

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
      start: stretch.start + (offsets[open.start] as number),
      end: stretch.start + (offsets[end] as number),
      text: open.text + text.slice(open.end, end),
    });
    open = undefined;
  }
  return moved;
}

/** For each offset in the decoded text, the one in the written text. */
function writtenOffsets(written: string, { text, place }: Stretch): number[] {
  const hasReferences = place === 'attribute' || place === 'text';
  const offsets = new Array<number>(text.length + 1).fill(INSIDE_REFERENCE);
  let decoded = 0;
  for (let at = 0; at < written.length; ) {
    offsets[decoded] = at;
    if (hasReferences && written[at] === '&') {
      const reference = measureReference(written, at, place);
      at += reference.written;
      decoded += reference.decoded;
    } else {
      at += written[at] === '\r' && written[at + 1] === '\n' ? 2 : 1;
      decoded++;
    }
  }
  offsets[text.length] = written.length;
  return offsets;
}

/** The lengths of what begins with the `&` at `start`. */
function measureReference(
  text: string,
  start: number,
  place: Place,
): { written: number; decoded: number } {
  let decoded = 0;
  const decoder = new HtmlEntityDecoder((codePoint) => {
    decoded += codePoint > 0xffff ? 2 : 1;
  });
  decoder.startEntity(place === 'attribute' ? DecodingMode.Attribute : DecodingMode.Legacy);
  const consumed = decoder.write(text, start + 1);
  const written = consumed < 0 ? decoder.end() : consumed;
  return written === 0 ? { written: 1, decoded: 1 } : { written, decoded };
}
