// Turns a date as people write it into ISO 8601. `Date` is never asked to parse one, since it would
// guess at what is missing and shift the rest to another time zone.
//
// A date is found by its year. Its day and month are then read from just before that, or just after.
import { COMMON_LANGUAGES, calendarOf, monthNamed } from './calendar.js';
import { pad, timeAtStart } from './parse-time.js';

export interface FoundDate {
  iso: string;
  /** Where it starts in the text. */
  index: number;
  /** Where it ends, not counting a time that follows. */
  end: number;
}

/** The groups of a form: `day` with `month` or `name`, or else `one` and `other`, in either order. */
type Parts = Record<string, string | undefined>;

const YEAR = /(?<!\d)(?:1[89]|2[015])\d\d(?!\d|:\d\d(?!:))|(?<=令和|平成)\d\d?(?=年)/g;

/** In 18.03.24 and 18-Mar-24. */
const SHORT_YEAR = /(?<=(?<![\d./-])\d\d?[./-](?:\d\d?|[a-z]{3})[./-])\d\d(?![\d./-])/gi;

const FORMS_BEFORE_YEAR = [
  // 18/03/
  /(?<!\d)(?<one>\d\d?)(?<mark>[-/.]) ?(?<other>\d\d?)\k<mark> ?$/,
  // 18 tháng 3 năm
  /(?<!\d)(?<day>\d\d?) tháng (?<month>\d\d?),? (?:năm )?$/i,
  // 18. März, 18th of March, 18 de marzo de
  /(?<![\d:])(?<day>\d\d?)(?:st|nd|rd|th|er|[º°.])?[ /-]?(?:de |d[’']|of |ב)?(?<name>[^\s\d,/-]{3,14})[,،]?[ /-](?:del? |พ\.ศ\. )?$/i,
  // March 18,
  /(?<name>[^\0-@[-`{-¿\u2000-\u206f]{3,14})\.? (?<day>\d\d?)(?:st|nd|rd|th|\.)?(?:, ?| )$/i,
  // Mar 18 09:15:00 MDT, as C's asctime writes it
  /(?<name>[a-z]{3}) {1,2}(?<day>\d\d?) (?<time>\d\d:\d\d:\d\d(?: [a-z\d+-]{1,5})?) $/i,
];

const FORMS_AFTER_YEAR = [
  // -03-18
  /^(?<mark>[-/.]) ?(?<month>\d\d?)\k<mark> ?(?<day>\d\d?)(?!\d)(?:\.(?= ))?/,
  // 年3月18日
  /^ ?[年년] ?(?<month>\d\d?) ?[月월] ?(?<day>\d\d?) ?[日일](?: ?[(（].{1,3}[)）])?/,
  // . március 18., m. kovo 18 d.
  /^\.? (?:m\. )?(?<name>[^\s\d,]{3,14}) (?<day>\d\d?)(?![\d:]|,? \d{4})(?:\.| d\.)?/,
];

/** The rest of a date, and its time, are within this many characters of its year. */
const REACH = 60;

const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988 };
const BUDDHIST_ERA = 543;

/** The date in a value that is meant to be one, which may be as vague as a year. */
export function parseDate(value: string, language: string): string | null {
  if (/^(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2]))?$/.test(value)) return value;
  const spelled = value
    .slice(0, 200)
    .replace(/^(\d{4})(\d\d)(\d\d)(?=$|T)/, '$1-$2-$3')
    .replace(/T(\d\d)(\d\d)(\d\d)/, 'T$1:$2:$3');
  const found = findDates(spelled, language)[0] ?? datesAround(SHORT_YEAR, spelled, language)[0];
  // The start of Unix time is what a system writes when it has no date.
  if (found) return found.iso.startsWith('1970-01-01') ? null : found.iso;
  const [, name = '', year] = /^([^\s\d.,]{3,14})\.?,? ((?:19|20)\d\d)$/.exec(value) ?? [];
  const month = year && monthNamed(name, [language, ...COMMON_LANGUAGES]);
  return month ? `${year}-${pad(month)}` : null;
}

/** The dates in a text that give a day, in order. */
export function findDates(text: string, language: string): FoundDate[] {
  const plain = withAsciiDigits(text);
  const found = datesAround(YEAR, plain, language);
  if (found.length > 0 || !plain.includes(':')) return found;
  // Without a time, 1.10.12 may as well be a version.
  return datesAround(SHORT_YEAR, plain, language).filter(({ iso }) => iso.includes('T'));
}

/** Arabic, Persian, Devanagari, Bengali, Thai and full-width digits. */
function withAsciiDigits(text: string): string {
  return text
    .replace(/[٠-٩۰-۹๐-๙０-９]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6));
}

function datesAround(years: RegExp, text: string, language: string): FoundDate[] {
  const found: FoundDate[] = [];
  for (const { 0: digits, index } of text.matchAll(years)) {
    const end = index + digits.length;
    const before = text.slice(Math.max(found.at(-1)?.end ?? 0, index - REACH), index);
    const after = text.slice(end, end + REACH);
    const year = yearOf(digits, before);
    const ahead = readForm(FORMS_AFTER_YEAR.slice(0, 2), after, year, language);
    const behind = ahead ? null : readForm(FORMS_BEFORE_YEAR, before, year, language);
    const form = ahead ?? behind ?? readForm(FORMS_AFTER_YEAR.slice(2), after, year, language);
    if (!form) continue;
    const [back, on] = behind ? [form.length, 0] : [0, form.length];
    const time = timeAtStart(form.time ?? after.slice(on), language);
    found.push({ iso: form.day + time, index: index - back, end: end + on });
  }
  return found;
}

function yearOf(digits: string, before: string): number {
  const year = Number(digits);
  if (digits.length === 4) return year > 2500 && /[ก-๙]/.test(before) ? year - BUDDHIST_ERA : year;
  return year + (ERAS[before.slice(-2)] ?? (year < 50 ? 2000 : 1900));
}

function readForm(forms: RegExp[], text: string, year: number, language: string) {
  for (const form of forms) {
    const match = form.exec(text);
    const day = match?.groups && dayOf(year, match.groups, language);
    if (day) return { day, length: match[0].length, time: match.groups?.time };
  }
  return null;
}

function dayOf(year: number, parts: Parts, language: string): string | null {
  const [day, month] = dayAndMonth(parts, language);
  if (!day || !month || month > 12 || year > 2199) return null;
  if (day > new Date(Date.UTC(year, month, 0)).getUTCDate()) return null;
  return `${year}-${pad(month)}-${pad(day)}`;
}

function dayAndMonth(parts: Parts, language: string): (number | undefined)[] {
  if (parts.name) {
    const name = parts.name.replace(/[.॰׳]/g, '');
    return [Number(parts.day), monthNamed(name, [language, ...COMMON_LANGUAGES])];
  }
  if (!parts.one) return [Number(parts.day), Number(parts.month)];
  const [one, other] = [Number(parts.one), Number(parts.other)];
  if (one > 12 || one === other) return [one, other];
  if (other > 12) return [other, one];
  // No language puts the month first before a dot. English pages write it either way, out of style.
  if (parts.mark === '.') return /^en\b(?!-(?:GB|IE|AU|NZ|IN))/i.test(language) ? [] : [one, other];
  const { first } = calendarOf(language);
  if (!first) return [];
  return first === 'day' ? [one, other] : [other, one];
}
