// Reads when a post was written, from what is around its text.
import type { Attribute } from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import type { Part } from '../layout/layout.js';
import { calendarOf } from '../metadata/calendar.js';
import { findDates, parseDate } from '../metadata/parse-date.js';
import { partsAround } from './byline.js';
import type { Region } from './regions.js';
import { type Signs, Zone } from './signs.js';
import { OTHER_DATE } from './vocabulary.js';

const IN_NUMBERS = /(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]\d\d/;

/** Seconds or milliseconds since 1970, from 2001 to 2033. */
const UNIX_TIME = /^(1\d{9})(?:\d{3})?$/;

/** A language that reads `03/04/2024` as the page means it, which a `03/24/2024` elsewhere gives away. */
export function languageOfDates(signs: Signs, language: string): string {
  const { layout, dateRuns } = signs;
  const texts = [
    ...[...dateRuns.values()].flat().map(({ text }) => text),
    ...layout.parts.flatMap(
      (part) => (signs.isDate(part) && attribute(part.element, 'title')) || [],
    ),
  ];
  let dayLead = 0;
  for (const text of texts) {
    const [, one, other] = IN_NUMBERS.exec(text) ?? [];
    dayLead += +(Number(one) > 12) - +(Number(other) > 12);
  }
  if (dayLead === 0 || calendarOf(language).first === (dayLead > 0 ? 'day' : 'month'))
    return language;
  return dayLead > 0 ? 'en-GB' : 'en-US';
}

export function dateOf(region: Region, signs: Signs, language: string): string | null {
  const { layout, dateRuns } = signs;
  let best: string | null = null;
  let bestRank = 0;
  const offer = (iso: string | null | undefined, part: Part, rank: number) => {
    // A date in the author's card is more likely to be about them.
    const inPlace = signs.isIn(part, Zone.Card) ? rank / 10 : rank;
    const total = inPlace * (iso?.includes('T') ? 1.5 : 1);
    if (iso && total > bestRank) [best, bestRank] = [iso, total];
  };
  for (const part of partsAround(region, signs)) {
    const isDate = signs.isDate(part);
    if (isDate || dateRuns.has(part)) {
      if (OTHER_DATE.test(layout.lineBefore(part.start, 40))) continue;
      const rank = /modified|updated|edit/.test(part.names) ? 0.5 : 3;
      for (const each of part.element.attributes) {
        offer(writtenIn(each, language), part, rank);
        // It has lost the page's time zone, so it is a last resort.
        offer(unixTimeIn(each), part, rank / 10);
      }
    }
    // The day and the time are often in elements of their own.
    for (const { start } of dateRuns.get(part) ?? []) {
      offer(findDates(layout.lineAfter(start, 80), language)[0]?.iso, part, 1);
    }
    if (isDate) offer(findDates(layout.textOf(part), language)[0]?.iso, part, 1.2);
  }
  return best;
}

/** "2 years ago" has its day in a tooltip, whose attribute each library names in its own way. */
function writtenIn({ name, value }: Attribute, language: string): string | null {
  const mayTell = /^(?:datetime|title|aria-label)$|^data-.*(?:time|date|title|tip)/.test(name);
  return mayTell && !/edit|modif|updat/.test(name) && /\D/.test(value)
    ? parseDate(value, language)
    : null;
}

function unixTimeIn({ name, value }: Attribute): string | null {
  const seconds =
    /time|date/.test(name) && !/edit|modif|updat/.test(name) && UNIX_TIME.exec(value)?.[1];
  return seconds ? new Date(Number(seconds) * 1000).toISOString().replace('.000', '') : null;
}
