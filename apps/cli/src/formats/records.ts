// Rows of values, as CSV or JSON Lines.
import { stringify } from 'csv-stringify/sync';

export type Value = string | number | null;

/** A spreadsheet reads this as a number, although it starts like a formula. */
const SIGNED_NUMBER = /^[-+](\d[\d,]*(\.\d*)?|\.\d+)(e[-+]?\d+)?%?$/i;
/** Some spreadsheets trim a cell before they look for a formula. */
const PADDED_FORMULA = /^\s+[-+=@]/;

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

/** Written pair by pair, since an object would move names such as "2024" to the front. */
export function jsonLine(names: string[], values: Value[]): string {
  const pairs = names.map((name, at) => `${JSON.stringify(name)}:${JSON.stringify(values[at])}`);
  return `{${pairs.join(',')}}\n`;
}

export function recordLine(format: 'csv' | 'jsonl', names: string[], values: Value[]): string {
  return format === 'csv' ? csvLine(values) : jsonLine(names, values);
}

/** The names, after one for the file that none of them has. */
export function withFileColumn(names: string[]): string[] {
  const taken = new Set(names);
  let file = 'file';
  while (taken.has(file)) file = `_${file}`;
  return [file, ...names];
}
