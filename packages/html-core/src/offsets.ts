// Leads from offsets in a decoded value or text back to where it is written.
import { DecodingMode, HtmlEntityDecoder } from 'entities/decode';

/** How a text is written. `sections` is raw text in XHTML, and `foreign` the text of an SVG element. */
export type Writing = 'attribute' | 'text' | 'raw' | 'sections' | 'foreign';

const SPECIAL = {
  attribute: /\r\n|&/g,
  text: /\r\n|&/g,
  raw: /\r\n/g,
  sections: /\r\n|<!\[CDATA\[/g,
  // Text on both sides of a tag that the parser ignores ends up in one node.
  foreign: /\r\n|&|<!\[CDATA\[|<(?:\/|!doctype)[^>]*>?/gi,
};
const SPECIAL_IN_CDATA = /\r\n|\]\]>/g;

/** Maps offsets in a decoded text to offsets in the `written` one, both from 0. */
export class OffsetMap {
  // An entry in each for every jump, which is a stretch that decodes to another length.
  private readonly decodedStarts: number[] = [];
  private readonly decodedEnds: number[] = [];
  private readonly writtenEnds: number[] = [];

  constructor(written: string, writing: Writing) {
    let special = SPECIAL[writing];
    let lost = 0;
    for (let at = 0; ; ) {
      special.lastIndex = at;
      const match = special.exec(written);
      if (match === null) return;
      const { index, 0: found } = match;
      const [length, decoded] =
        found === '&'
          ? measureReference(written, index, writing)
          : [found.length, found === '\r\n' ? 1 : 0];
      at = index + length;
      if (found === '<![CDATA[') special = SPECIAL_IN_CDATA;
      else if (found === ']]>') special = SPECIAL[writing];
      if (length === decoded) continue;
      this.decodedStarts.push(index - lost);
      this.decodedEnds.push(index - lost + decoded);
      this.writtenEnds.push(at);
      lost += length - decoded;
    }
  }

  /** Where what starts at `offset` is written, after any markup that decodes to nothing. */
  start(offset: number): number {
    return this.after(countBelow(this.decodedEnds, offset + 1), offset);
  }

  /** Where what ends at `offset` is written to, before any markup that decodes to nothing. */
  end(offset: number): number {
    return this.after(countBelow(this.decodedStarts, offset), offset);
  }

  /** Whether `offset` lies between two characters that one reference stands for. */
  isInside(offset: number): boolean {
    return offset < (this.decodedEnds[countBelow(this.decodedStarts, offset) - 1] ?? 0);
  }

  private after(jumps: number, offset: number): number {
    const rest = offset - (this.decodedEnds[jumps - 1] ?? 0);
    return (this.writtenEnds[jumps - 1] ?? 0) + Math.max(rest, 0);
  }
}

/** How many of some sorted numbers are less than `limit`. */
export function countBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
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
