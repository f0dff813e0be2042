// https://html.spec.whatwg.org/#value-sanitization-algorithm
import type * as tree from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { attribute, hasAttribute, keyword } from '@x/html-core/nodes';

const NUMBER = /^-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;
const TIME = /^(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,3})?)?$/;
const THURSDAY = 4;

/** The value that an input of a type has, when it is given this one. */
export function sanitizeValue(value: string, type: string, input: tree.Element): string {
  switch (type) {
    case 'url':
      return trim(oneLine(value));
    case 'email':
      if (!hasAttribute(input, 'multiple')) return trim(oneLine(value));
      return oneLine(value).split(',').map(trim).join(',');
    case 'number':
      return numberIn(value) === null ? '' : value;
    case 'range':
      return String(rangeValue(numberIn(value), input));
    case 'color':
      return colorIn(asciiLowerCase(trim(value)));
    case 'date':
      return isDate(value) ? value : '';
    case 'month':
      return isDate(`${value}-01`) ? value : '';
    case 'week':
      return isWeek(value) ? value : '';
    case 'time':
      return TIME.test(value) ? value : '';
    case 'datetime-local':
      return localDateTime(value);
    default:
      return oneLine(value);
  }
}

function oneLine(value: string): string {
  return value.replace(/[\n\r]/g, '');
}

function trim(value: string): string {
  return /[^\t\n\f\r ](?:.*[^\t\n\f\r ])?/s.exec(value)?.[0] ?? '';
}

function numberIn(text: string | null): number | null {
  return text !== null && NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : null;
}

/** https://html.spec.whatwg.org/#range-state-(type=range) */
function rangeValue(given: number | null, input: tree.Element): number {
  const read = (name: string) => numberIn(attribute(input, name));
  const min = read('min') ?? 0;
  const max = Math.max(read('max') ?? 100, min);
  const value = Math.min(Math.max(given ?? (min + max) / 2, min), max);
  if (keyword(input, 'step') === 'any') return value;
  const step = Math.max(read('step') ?? 0, 0) || 1;
  const base = read('min') ?? read('value') ?? 0;
  // Steps are decimal, so what binary fractions add is rounded away.
  const exact = (number: number) => Number(number.toPrecision(15));
  const nearest = exact(base + Math.round(exact((value - base) / step)) * step);
  const allowed = [nearest, exact(nearest - step), exact(nearest + step)];
  return allowed.find((each) => each >= min && each <= max) ?? value;
}

function colorIn(value: string): string {
  if (/^#[\da-f]{3}$/.test(value)) return value.replace(/[\da-f]/g, '$&$&');
  return /^#[\da-f]{6}$/.test(value) ? value : '#000000';
}

function dayOf(year: number, month: number, day: number): Date {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date;
}

function isDate(value: string): boolean {
  const [, year = 0, month = 0, day = 0] =
    /^(\d{4,})-(\d\d)-(\d\d)$/.exec(value)?.map(Number) ?? [];
  return year > 0 && dayOf(year, month, day).getUTCMonth() === month - 1;
}

function isWeek(value: string): boolean {
  const [, year = 0, week = 0] = /^(\d{4,})-W(\d\d)$/.exec(value)?.map(Number) ?? [];
  const isLong = [dayOf(year, 1, 1), dayOf(year, 12, 31)].some(
    (day) => day.getUTCDay() === THURSDAY,
  );
  return year > 0 && week > 0 && week <= (isLong ? 53 : 52);
}

/** https://html.spec.whatwg.org/#valid-normalised-local-date-and-time-string */
function localDateTime(value: string): string {
  const [date = '', time = '', rest] = value.split(/[T ]/);
  if (!isDate(date) || !TIME.test(time) || rest !== undefined) return '';
  const shortest = time.replace(/(\.\d*?)0+$/, '$1').replace(/\.$/, '');
  return `${date}T${shortest.replace(/^(.{5}):00$/, '$1')}`;
}
