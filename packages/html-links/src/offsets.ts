// Links are found in decoded text. This leads back from there to the text as it is written.
import type { Span } from '@x/html-ast';
import { DecodingMode, HtmlEntityDecoder } from 'entities/decode';

/** Turns a span of a decoded text into the span of the source that it came from. */
export type ToSource = (span: Span) => Span;

/** How a text is written: as a value, in an HTML `<style>`, or in an SVG one. */
export type Writing = 'attribute' | 'rawtext' | 'foreign';

/** A stretch of the source that decodes to another length. */
interface Jump {
  written: Span;
  decoded: Span;
}

/** For the text at `span`, which decodes to `length` characters. */
export function mapOffsets(source: string, span: Span, length: number, writing: Writing): ToSource {
  // Decoding only ever shortens text, so one as long as its source maps onto it one to one.
  if (length === span.end - span.start) {
    return ({ start, end }) => ({ start: span.start + start, end: span.start + end });
  }
  const jumps = findJumps(source.slice(span.start, span.end), writing);
  const toSource = (offset: number, isEnd: boolean) => {
    const jump = lastJumpBefore(jumps, offset, isEnd);
    const at = jump ? jump.written.end + Math.max(offset - jump.decoded.end, 0) : offset;
    return Math.min(span.start + at, span.end);
  };
  return ({ start, end }) => ({ start: toSource(start, false), end: toSource(end, end > start) });
}

/** Markup that decodes to nothing is left outside a span, at both of its ends. */
function lastJumpBefore(jumps: Jump[], offset: number, isEnd: boolean): Jump | undefined {
  let low = 0;
  for (let high = jumps.length; low < high; ) {
    const middle = (low + high) >>> 1;
    const { start, end } = (jumps[middle] as Jump).decoded;
    if (isEnd ? start < offset : end <= offset) low = middle + 1;
    else high = middle;
  }
  return jumps[low - 1];
}

const SPECIAL = {
  rawtext: /\r\n/g,
  attribute: /\r\n|&/g,
  // Text on both sides of a tag that the parser ignores ends up in one node.
  foreign: /\r\n|&|<!\[CDATA\[|<(?:\/|!doctype)[^>]*>?/gi,
};
const SPECIAL_IN_CDATA = /\r\n|\]\]>/g;

function findJumps(text: string, writing: Writing): Jump[] {
  const jumps: Jump[] = [];
  let special = SPECIAL[writing];
  let lost = 0;
  for (let at = 0; ; ) {
    special.lastIndex = at;
    const match = special.exec(text);
    if (match === null) return jumps;
    const { index, 0: found } = match;
    const [written, decoded] =
      found === '&'
        ? measureReference(text, index, writing)
        : [found.length, found === '\r\n' ? 1 : 0];
    at = index + written;
    if (found === '<![CDATA[') special = SPECIAL_IN_CDATA;
    else if (found === ']]>') special = SPECIAL[writing];
    if (written === decoded) continue;
    jumps.push({
      written: { start: index, end: at },
      decoded: { start: index - lost, end: index - lost + decoded },
    });
    lost += written - decoded;
  }
}

/** The length of what begins with the `&` at `start`, as written and as decoded. */
function measureReference(text: string, start: number, writing: Writing): [number, number] {
  let decoded = 0;
  const decoder = new HtmlEntityDecoder((codePoint) => {
    decoded += String.fromCodePoint(codePoint).length;
  });
  decoder.startEntity(writing === 'attribute' ? DecodingMode.Attribute : DecodingMode.Legacy);
  const consumed = decoder.write(text, start + 1);
  const written = consumed < 0 ? decoder.end() : consumed;
  return written === 0 ? [1, 1] : [written, decoded];
}
