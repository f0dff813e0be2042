// Reads a number however a country writes it.
import { decimalsOf } from './currencies.js';

export type DecimalMark = '.' | ',';

/**
 * What a number may mean, as decimals with a point. `1.024,50` has one meaning, `1.2.3` has none,
 * and `1,024` has two: with a thousands separator, and then with a decimal mark.
 */
export function readingsOf(written: string): string[] {
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(written) ?? [
    '',
    written,
  ];
  const isGrouped = (text: string) =>
    /^[1-9]\d{0,2}([ '’.,])(?:\d{2,3}\1)*\d{3}$/.test(text) || /^\d+$/.test(text);
  const digitsOf = (text: string) => text.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  const readings: string[] = [];
  if (isGrouped(written)) readings.push(digitsOf(written));
  if (mark && !whole.includes(mark) && isGrouped(whole)) {
    // Databases keep four decimals, and floating point gives 19.990000000000002.
    const decimal = `${digitsOf(whole)}.${fraction}`;
    const rounded = fraction.length > 6 ? Number(decimal).toFixed(6) : decimal;
    readings.push(readings.length > 0 ? decimal : rounded.replace(/(\.\d\d\d*?)0+$/, '$1'));
  }
  return readings;
}

/** The one meaning of a number that a page shows, or null if nothing tells which it is. */
export function amountOf(
  written: string,
  currencies: string[],
  decimalMark: DecimalMark | null,
): string | null {
  const [grouped = null, decimal] = readingsOf(written);
  if (!decimal) return grouped;
  const [currency, other] = currencies;
  const decimals = currencies.map(decimalsOf);
  const isDecimalMark = written.at(-4) === decimalMark;
  if (currency && !other && decimals[0] === 3)
    return isDecimalMark || (!decimalMark && written.at(-4) === '.') ? decimal : grouped;
  if (currency && decimals.every((count) => count === 0)) return grouped;
  // Fuel is sold at $3.499.
  return isDecimalMark || (!currency && !decimalMark) ? null : grouped;
}

/** The mark that most of a page's prices have before their cents, or else that of its language. */
export function decimalMarkOf(numbers: string[], language: string): DecimalMark | null {
  const count = (mark: string) => numbers.filter((number) => number.at(-3) === mark).length;
  const lead = count('.') - count(',');
  if (lead !== 0) return lead > 0 ? '.' : ',';
  try {
    if (Intl.NumberFormat.supportedLocalesOf(language).length === 0) return null;
    return new Intl.NumberFormat(language).format(1.5).includes(',') ? ',' : '.';
  } catch {
    return null;
  }
}
