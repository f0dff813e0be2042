// Finds the amounts of money in the text of a page.
import { type Layout, lineage, type Part, SEAM } from '../layout/layout.js';
import { signPattern } from './currencies.js';
import { PRICE } from './vocabulary.js';

export interface PriceTag {
  /** As written, but with a mark before cents that were only set apart. */
  number: string;
  /** `€`, `kr` or `USD`. It is empty where only the element's name says that this is a price. */
  sign: string;
  /** The innermost part around its first digit. */
  part: Part;
  start: number;
  end: number;
}

const NUMBER =
  /(?<![\d.,])(?:\d{1,3}(?:[ '’]\d{3}){1,3}(?!\d)|\d{1,12})(?:\u2063?[.,]\u2063?\d{1,6}|\u2063[.,] \d\d){0,4}(?!\d)/gu;

/** `<b>19</b><sup>99</sup>`, `19€99`, and `19,-` for none. */
const CENTS =
  /^(?:[.,]?\u2063(\d\d)|\u2063?€\u2063?(\d\d))(?![\d%]|[.,]\d)|^[.,:]\u2063?[-–—]{1,2}/u;

/** A sign is never further from its number than this. */
const REACH = 12;

let signs: { before: RegExp; after: RegExp } | undefined;

/** A sign may have a line to itself, since a style sheet puts it back. */
function signPatterns(): { before: RegExp; after: RegExp } {
  const sign = signPattern();
  signs ??= {
    before: new RegExp(`(${sign})[ ${SEAM}]?$|\\n(${sign})\\n$`, 'u'),
    after: new RegExp(`^[ ${SEAM}]?(${sign})(?!${SEAM}?\\d)|^\\n(${sign})\\n`, 'u'),
  };
  return signs;
}

export function priceTagsOf(layout: Layout): PriceTag[] {
  const { text } = layout;
  const { before, after } = signs ?? signPatterns();
  const tags: PriceTag[] = [];
  let taken = 0;
  for (const { 0: digits, index } of text.matchAll(NUMBER)) {
    if (index < taken) continue;
    let number = digits.replace(/\u2063|(?<=[.,]) /g, '');
    let end = index + digits.length;
    const rest = /[.,]\d\d?$/.test(number) ? null : CENTS.exec(textAfter(end, layout));
    const cents = rest?.[1] ?? rest?.[2];
    if (cents) number += (number.includes('.') ? ',' : '.') + cents;
    end += rest?.[0].length ?? 0;

    const leading = before.exec(text.slice(Math.max(taken, index - REACH), index));
    const trailing = after.exec(text.slice(end, end + REACH));
    const [first, last] = [leading, trailing].map((found) => found?.[1] ?? found?.[2]);
    // In "$20 CAD", the code says more than the sign.
    const isTrailing = last !== undefined && (!first || /^[A-Z]{3}/.test(last));
    const sign = (isTrailing ? last : first) ?? (rest?.[2] ? '€' : '');
    const part = layout.partAt(index);
    if (sign === '' && (isCount(text, index, end) || !standsAsPrice(part, index, end))) continue;
    if (isTrailing) end += trailing?.[0].trimEnd().length ?? 0;
    tags.push({ number, sign, part, start: index - (leading?.[0].trimStart().length ?? 0), end });
    taken = end;
  }
  return tags;
}

/** Cents that are named so belong to the number before, even with a space or a line between. */
function textAfter(offset: number, layout: Layout): string {
  const text = layout.text.slice(offset, offset + REACH);
  if (!/^\s\d\d/.test(text)) return text;
  const { tag, names } = layout.partAt(offset + 1);
  return tag === 'sup' || /cents|fraction|decimal/.test(names) ? SEAM + text.slice(1) : text;
}

/** Such as `-20%`, `3x` or `(12)`. */
function isCount(text: string, start: number, end: number): boolean {
  return (
    /^[ \u2063]?(?:[%x×)]|[mk]?[gl]\b)/.test(text.slice(end, end + 4)) ||
    /[-(#/]/.test(text.charAt(start - 1))
  );
}

/** Whether a price's element says little but the number. Its sign may be a picture, or a rare one. */
function standsAsPrice(inner: Part, start: number, end: number): boolean {
  return lineage(inner, 3).some(
    (part) => part.start >= start - 4 && part.end <= end + 6 && PRICE.test(part.names),
  );
}
