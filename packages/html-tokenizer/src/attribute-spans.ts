import { isWhitespace } from '@x/html-core/ascii';
import { codeAt, find, substring } from '@x/html-core/engine';
import { checkHtml } from '@x/html-core/guards';
import { FEW } from './attribute-list.js';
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
  return plainSpans(source, start) ?? spansByStates(source, start);
}

/**
 * <a href="/docs" class='next'>
 * A short cut for tags written like this one, which spares setting up a machine. Null for any other.
 */
function plainSpans(source: string, tagStart: number): AttributeSpan[] | null {
  const spans: AttributeSpan[] = [];
  let end = endOfPlainName(source, tagStart + 1);
  while (spans.length < FEW) {
    let start = end;
    while (isWhitespace(codeAt(source, start))) start++;
    const slash = codeAt(source, start) === Char.Slash ? 1 : 0;
    if (codeAt(source, start + slash) === Char.GreaterThan) return spans;

    const nameEnd = endOfPlainName(source, start);
    if (start === end || nameEnd === start || codeAt(source, nameEnd) !== Char.Equals) break;
    const opener = codeAt(source, nameEnd + 1);
    if (opener !== Char.DoubleQuote && opener !== Char.SingleQuote) break;
    const quote = opener === Char.DoubleQuote ? '"' : "'";
    const value = { start: nameEnd + 2, end: find(source, quote, nameEnd + 2) };
    if (value.end < 0) break;
    end = value.end + 1;
    const name = substring(source, start, nameEnd);
    const isDuplicate = spans.some((span) => span.name === name);
    spans.push({ name, start, nameEnd, value, quote, end, isDuplicate });
  }
  return null;
}

/** Where small letters and hyphens end. */
function endOfPlainName(source: string, start: number): number {
  for (let end = start; ; end++) {
    const char = codeAt(source, end);
    if (char !== Char.Dash && !(char >= Char.LowerA && char <= Char.LowerZ)) return end;
  }
}

function spansByStates(source: string, start: number): AttributeSpan[] {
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
