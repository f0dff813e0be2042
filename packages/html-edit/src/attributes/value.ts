import { applyChanges } from '@x/html-core/spans';
import { NEEDS_QUOTES } from '@x/html-core/tag-syntax';
import type { AttributeSpan } from '@x/html-tokenizer';
import type { Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { escapeValue } from '../writing/escape.js';
import { decode, toSource } from '../writing/stretch.js';

/** The changes that make replacements in the `original` value of a written attribute. */
export function changeValue(
  source: Source,
  attribute: AttributeSpan,
  original: string,
  replacements: readonly Replacement[],
): Change[] {
  const { markup, guard } = source;
  const wanted = applyChanges(original, replacements);
  if (wanted === original) return [];
  const quote = attribute.quote || '"';
  const spell = ({ start, end, text }: Replacement) =>
    change(start, end, escapeValue(text, quote, source));
  if (attribute.value === null) {
    return [change(attribute.end, attribute.end, `="${escapeValue(wanted, quote, source)}"`)];
  }

  const { start, end } = attribute.value;
  const parts = toSource(markup, { start, end, place: 'attribute', text: original }, replacements);
  const changes = parts.map(spell);
  const written = applyChanges(markup, changes, start, end);
  const addsQuotes =
    attribute.quote === '' &&
    (/^$|^["']/.test(written) || parts.some(({ text }) => NEEDS_QUOTES.test(text)));
  const hasCode = guard.codeIn(attribute.value).length > 0;
  const read = hasCode ? decode(markup.slice(start, end), 'attribute') : original;
  // What stays can mean something else beside what is new: `&copy=` is text, and `&copy/` is not.
  const readsBack =
    decode(written, 'attribute') === applyChanges(read, replacements) &&
    !(addsQuotes && written.includes('"'));
  const inner = readsBack ? changes : [spell({ start, end, text: wanted })];
  const isQuoted = addsQuotes || (!readsBack && !attribute.quote && NEEDS_QUOTES.test(wanted));
  return isQuoted ? [change(start, start, '"'), ...inner, change(end, end, '"')] : inner;
}

function change(start: number, end: number, text: string): Change {
  return { start, end, text, verbatim: false };
}
