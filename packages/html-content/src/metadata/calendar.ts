// How languages write dates, as the platform's `Intl` knows it.
import { splitOnWhitespace } from '@x/html-core/ascii';

/** Worth trying when the page's own language has no such month, since pages often declare the wrong one. */
export const COMMON_LANGUAGES: string[] = /* @__PURE__ */ splitOnWhitespace(
  'de de-AT fr es pt it nl sv da pl tr ru id',
);

/** Most dates are in English, and are read without loading `Intl`. */
const ENGLISH_MONTHS = /* @__PURE__ */ splitOnWhitespace(`january february march april may june july
  august september october november december`);

const MAX_CACHED = 200;

export interface Calendar {
  /** From 1 to 12, by name in lower case. */
  months: Map<string, number>;
  /** What comes first in 03/04/2024, or null if the language does not tell. */
  first: 'day' | 'month' | null;
}

/** Making a formatter takes longer than reading a page. */
const calendars = new Map<string, Calendar>();

export function calendarOf(language: string): Calendar {
  let calendar = calendars.get(language);
  if (!calendar) {
    if (calendars.size === MAX_CACHED) calendars.clear();
    calendar = isSupported(language) ? ask(language) : { months: new Map(), first: null };
    calendars.set(language, calendar);
  }
  return calendar;
}

/** The month with this name in English, or in one of these languages. */
export function monthNamed(name: string, languages: string[]): number | undefined {
  const key = name.toLowerCase();
  const isShort = key.length === 3 || key === 'sept';
  const english = ENGLISH_MONTHS.findIndex(
    (month) => (isShort ? month.slice(0, key.length) : month) === key,
  );
  if (english !== -1) return english + 1;
  for (const language of languages) {
    const month = /^en\b|^$/i.test(language) ? undefined : calendarOf(language).months.get(key);
    if (month) return month;
  }
  return undefined;
}

function isSupported(language: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(language).length > 0;
  } catch {
    return false;
  }
}

function ask(language: string): Calendar {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory', timeZone: 'UTC' });
  const months = new Map<string, number>();
  // Beside a day, many languages put the month in another case.
  for (const formatter of [
    format({ month: 'long' }),
    format({ month: 'long', day: 'numeric' }),
    format({ month: 'short', day: 'numeric' }),
  ]) {
    for (let month = 1; month <= 12; month++) {
      const name = formatter
        .formatToParts(Date.UTC(2000, month - 1, 15))
        .find(({ type }) => type === 'month');
      if (name) months.set(name.value.toLowerCase().replace(/[.॰׳]/g, ''), month);
    }
  }
  const [first] = format({}).formatToParts(0);
  // English is written both ways, so only its region tells.
  const isKnown = language.toLowerCase() !== 'en';
  return {
    months,
    first: isKnown && (first?.type === 'day' || first?.type === 'month') ? first.type : null,
  };
}
