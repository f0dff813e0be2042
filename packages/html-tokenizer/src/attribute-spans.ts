import { checkHtml } from '@x/internal/guards';
import { Char, isLetter } from './characters.js';
import { step } from './dispatch.js';
import { Machine } from './machine.js';
import type { Span } from './types.js';

/** Where one attribute is written. `start` to `end` covers its name, value and quotes. */
export interface AttributeSpan extends Span {
  /** In lower case, as in the token. */
  name: string;
  /** The name as written runs from `start` to here. */
  nameEnd: number;
  /** The value as written, without its quotes. Null if there is no `=`. */
  value: Span | null;
  quote: '"' | "'" | '';
  /** An earlier attribute has the same name, so the token leaves this one out. */
  isDuplicate: boolean;
}

/** The source is fed in pieces, so that the work depends on the tag and not on the whole page. */
const PIECE_LENGTH = 512;

/** Every attribute written in the start tag at the offset `start`, in order. */
export function attributeSpans(source: string, start: number): AttributeSpan[] {
  checkHtml(source);
  if (source.charCodeAt(start) !== Char.LessThan || !isLetter(source.charCodeAt(start + 1))) {
    throw new RangeError(`There is no start tag at offset ${start}.`);
  }
  const spans: AttributeSpan[] = [];
  const m = new Machine({}, null, false, Number.POSITIVE_INFINITY);
  m.base = m.start = start;
  m.onAttribute = (valueEnd, isDuplicate) => {
    spans.push(describeAttribute(m, source, valueEnd, isDuplicate));
  };
  // Emitting the tag moves `m.start` on.
  while (m.start === start) {
    if (m.hasMore()) step(m);
    else if (m.offset < source.length) m.load(source.slice(m.offset, m.offset + PIECE_LENGTH));
    else throw new RangeError(`The start tag at offset ${start} never ends.`);
  }
  return spans;
}

function describeAttribute(
  m: Machine,
  source: string,
  valueEnd: number | null,
  isDuplicate: boolean,
): AttributeSpan {
  const { attributeName: name, attributeNameEnd: nameEnd } = m;
  const value = valueEnd === null ? null : { start: m.base + m.mark, end: m.base + valueEnd };
  const opener = value && source[value.start - 1];
  const quote = opener === '"' || opener === "'" ? opener : '';
  const end = value === null ? nameEnd : value.end + quote.length;
  return { name, start: nameEnd - name.length, nameEnd, value, quote, end, isDuplicate };
}
