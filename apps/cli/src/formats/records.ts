// Rows of values, as plain columns, CSV or JSON Lines. Each line comes in pieces, since escapes can
// make a huge value several times larger.
import { stringify } from 'csv-stringify/sync';
import { SLICE_LENGTH, slices } from '../slices.js';
import { escapeLine } from '../terminal.js';

export type Value = string | number | null | string[];

/** A spreadsheet reads this as a number, although it starts like a formula. */
const SIGNED_NUMBER = /^[-+](\d[\d,]*(\.\d*)?|\.\d+)(e[-+]?\d+)?%?$/i;
/** Some spreadsheets trim a cell before they look for a formula. */
const PADDED_FORMULA = /^\s+[-+=@]/;

/** Values separated by tabs, with the tabs and line breaks in them escaped. */
export function plainLine(values: string[]): Iterable<string> {
  if (isShort(values)) return [`${values.map(escapeLine).join('\t')}\n`];
  return joined('', values, '\t', '\n', (value) => escaped(value, escapeLine));
}

export function recordLine(
  format: 'csv' | 'jsonl',
  names: string[],
  values: Value[],
): Iterable<string> {
  if (format === 'csv') {
    return isShort(values) ? [csvLine(values)] : joined('', values, ',', '\n', csvCell);
  }
  // Written pair by pair, since an object would move names such as "2024" to the front.
  const key = (at: number) => `${JSON.stringify(names[at])}:`;
  if (isShort(values) && isShort(names)) {
    return [`{${values.map((value, at) => key(at) + JSON.stringify(value)).join(',')}}\n`];
  }
  return joined('{', values, ',', '}\n', function* (value, at) {
    yield key(at);
    yield* json(value);
  });
}

/** A list is one cell, written as JSON. */
export function csvLine(values: Value[]): string {
  return stringify([values], {
    escape_formulas: true,
    // Unquoted, a lone empty cell would be a blank line, which readers skip.
    quoted_empty: values.length === 1,
    // Where the list separator is not a comma, these would start a cell, and so a formula.
    quoted_match: /[;\t]/,
    cast: { string: castText },
  });
}

function castText(text: string) {
  if (SIGNED_NUMBER.test(text)) return { value: text, escape_formulas: false };
  return PADDED_FORMULA.test(text) ? `'${text}` : text;
}

/** The names, after one for the file that none of them has. */
export function withFileColumn(names: string[]): string[] {
  const taken = new Set(names);
  let file = 'file';
  while (taken.has(file)) file = `_${file}`;
  return [file, ...names];
}

/** Whether a line of these can be built whole, which is much faster. */
function isShort(values: Value[]): boolean {
  return lengthOf(values) <= 16 * SLICE_LENGTH;
}

function lengthOf(value: Value | Value[]): number {
  if (Array.isArray(value)) return value.reduce((sum: number, each) => sum + lengthOf(each), 0);
  return typeof value === 'string' ? value.length : 0;
}

function* joined<T>(
  open: string,
  values: T[],
  separator: string,
  close: string,
  write: (value: T, at: number) => Iterable<string>,
): Generator<string> {
  yield open;
  for (const [at, value] of values.entries()) {
    if (at > 0) yield separator;
    yield* write(value, at);
  }
  yield close;
}

function* escaped(text: string, escapeSlice: (slice: string) => string): Generator<string> {
  for (const slice of slices(text)) yield escapeSlice(slice);
}

function json(value: Value): Iterable<string> {
  if (Array.isArray(value)) return joined('[', value, ',', ']', json);
  if (typeof value !== 'string') return [JSON.stringify(value)];
  return joined('"', [...slices(value)], '', '"', (slice) => [JSON.stringify(slice).slice(1, -1)]);
}

function* csvCell(value: Value): Generator<string> {
  if (isShort([value])) {
    if (value !== null && value !== '') yield csvLine([value]).slice(0, -1);
    return;
  }
  const isFormula = typeof value === 'string' && /^(\s*[-+=@＝＋－＠]|[\t\r])/.test(value);
  yield isFormula ? `"'` : '"';
  for (const piece of typeof value === 'string' ? slices(value) : json(value)) {
    yield piece.replaceAll('"', '""');
  }
  yield '"';
}
