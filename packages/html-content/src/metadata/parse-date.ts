// Turns a date as people write it into ISO 8601. `Date` is never asked to parse one, since it would
// guess at what is missing and shift the rest to another time zone.
import { calendarOf, monthNamed } from './calendar.js';

export interface FoundDate {
  iso: string;
  /** Where it starts in the text. */
  index: number;
}

const YEAR = String.raw`(?<year>(?:1[89]|2[01])\d\d)(?!:\d\d(?!:))`;
const NAMED_MONTH = String.raw`(?<name>[\p{L}\p{M}]{3,12})\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|º|\.)?`;

const FORMS = [
  String.raw`${YEAR}(?<mark>[-/.]) ?(?<month>\d\d?)\k<mark> ?(?<day>\d\d?)`,
  String.raw`${YEAR} ?[年년] ?(?<month>\d\d?) ?[月월] ?(?<day>\d\d?) ?[日일]`,
  String.raw`(?<one>\d\d?)(?<mark>[-/.]) ?(?<other>\d\d?)\k<mark> ?${YEAR}`,
  `${DAY}[ /-]?(?:de |of )?${NAMED_MONTH},?[ /-](?:del? )?${YEAR}`,
  String.raw`(?<!\p{L})${NAMED_MONTH} ${DAY}(?:, ?| )${YEAR}`,
  String.raw`${YEAR}\.? ${NAMED_MONTH} (?<day>\d\d?)(?!:)`,
].map((form) => new RegExp(String.raw`(?<!\d)${form}(?!\d)`, 'giu'));

/** Most lines with digits have none, and are spared the slow patterns. */
const HAS_YEAR = new RegExp(YEAR);

const TIME =
  /^(?:T|[\s,|·•@–-]{0,4}(?:(?:at|um|à|às|a las|alle|om|kl\.?) )?)(?<hour>\d\d?):(?<minute>\d\d)(?<second>:\d\d(?:\.\d+)?)?(?: ?(?<half>[ap])\.?m\b\.?)?(?<rest>.*)/i;

/** An offset after a space must have four digits, or it may be the end of "9:00 - 17:00". */
const ZONE =
  /^(?: ?(?:GMT|UTC))?(?:(?<sign>[+-])(?<hours>[01]\d)(?::?(?<minutes>[0-5]\d))?| (?<sign2>[+-])(?<hours2>[01]\d):?(?<minutes2>[0-5]\d))(?!\d)/;

/** Abbreviations that have one meaning. */
const OFFSETS = new Map([
  ['Z', 'Z'],
  ['UTC', 'Z'],
  ['GMT', 'Z'],
  ['CET', '+01:00'],
  ['CEST', '+02:00'],
  ['EST', '-05:00'],
  ['EDT', '-04:00'],
  ['PST', '-08:00'],
  ['PDT', '-07:00'],
  ['JST', '+09:00'],
]);

/** The date in a value that is meant to be one, which may be as vague as a year. */
export function parseDate(value: string, language: string): string | null {
  if (/^(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2]))?$/.test(value)) return value;
  const spelled = value
    .slice(0, 200)
    .replace(/^(\d{4})(\d\d)(\d\d)(?=$|T)/, '$1-$2-$3')
    .replace(/T(\d\d)(\d\d)(\d\d)/, 'T$1:$2:$3');
  const [found] = findDates(spelled, language);
  if (found) return found.iso;
  const [, name = '', year] = /^(\p{L}{3,12})\.?,? ((?:19|20)\d\d)$/u.exec(value) ?? [];
  const month = year && monthNamed(name, language);
  return month ? `${year}-${pad(month)}` : null;
}

/** The dates in a text that give a day, in order. */
export function findDates(text: string, language: string): FoundDate[] {
  if (!HAS_YEAR.test(text)) return [];
  if (!/\d{4}/.test(text)) return [];
  const found: FoundDate[] = [];
  for (const form of FORMS) {
    for (const { 0: written, groups = {}, index } of text.matchAll(form)) {
      const day = dayOf(groups, language);
      if (day) found.push({ iso: day + timeOf(text.slice(index + written.length)), index });
    }
    // The last form would take the year of one date for the start of another.
    if (found.length > 0 && form === FORMS.at(-2)) break;
  }
  return found.sort((a, b) => a.index - b.index);
}

function dayOf(parts: Record<string, string | undefined>, language: string): string | null {
  const year = Number(parts.year);
  let month = parts.name ? monthNamed(parts.name, language) : Number(parts.month);
  let day = Number(parts.day);
  if (parts.one) {
    const [one, other] = [Number(parts.one), Number(parts.other)];
    const first =
      one > 12 || one === other ? 'day' : other > 12 ? 'month' : calendarOf(language).first;
    if (!first) return null;
    [day, month] = first === 'day' ? [one, other] : [other, one];
  }
  if (!month || month > 12 || day < 1 || day > new Date(Date.UTC(year, month, 0)).getUTCDate())
    return null;
  return `${year}-${pad(month)}-${pad(day)}`;
}

/** The time that a text starts with, from the `T` on, or nothing. */
function timeOf(text: string): string {
  const { hour, minute, second = '', half, rest = '' } = TIME.exec(text)?.groups ?? {};
  let hours = Number(hour);
  if (half && hours <= 12) hours = (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  if (!(hours < 24 && Number(minute) < 60 && Number(second.slice(1)) < 61)) return '';
  return `T${pad(hours)}:${minute}${second}${zoneOf(rest)}`;
}

function zoneOf(text: string): string {
  const { sign, hours, minutes = '00', sign2, hours2, minutes2 } = ZONE.exec(text)?.groups ?? {};
  if (sign) return `${sign}${hours}:${minutes}`;
  if (sign2) return `${sign2}${hours2}:${minutes2}`;
  return OFFSETS.get(/^ ?([A-Z]+)\b(?![+-]\d)/.exec(text)?.[1] ?? '') ?? '';
}

function pad(number: number): string {
  return String(number).padStart(2, '0');
}
