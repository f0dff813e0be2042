// The columns of `select`, among them `--field` and `--list`, written `name=selector@attribute`.
import { type Element, getAttribute } from '@x/html-ast';
import { readableText, selectAllEach, selectEach } from '@x/html-query';
import type { Value } from '../formats/records.js';
import { readPair } from '../options.js';
import { slices } from '../slices.js';

/** One column of the results. */
export interface Field {
  name: string;
  /** Finds an element from the match. If it is empty, the element is the match itself. */
  selector: string;
  part: 'html' | 'inner' | 'text' | { attribute: string };
  /** Whether it holds every element that the selector finds, and not the first. */
  isList: boolean;
}

/** Gives the HTML of an element. */
export type Printer = (element: Element, options: { inner: boolean }) => string;

/** What a field found for one match. */
type Found = Element | Element[] | null;

/** An `@` in a string, in brackets or after a backslash belongs to the selector. */
const FINAL_ATTRIBUTE = /(?<!\\)@([^\s"'\])]+)\s*$/;
/** HTML's whitespace, and the other characters that end a line. */
const SPACES = /[\t-\r \x85\u2028\u2029]+/g;

export function readField(definition: string, isList: boolean): Field {
  const [name, source] = readPair(definition);
  const match = FINAL_ATTRIBUTE.exec(source);
  const attribute = match?.[1];
  const selector = source.slice(0, match?.index).trim();
  return { name, selector, part: attribute ? { attribute } : 'text', isList };
}

/** What a field finds for each of the matches. */
export function findColumn(
  { selector, isList }: Field,
  matches: Element[],
  limits: { maxMatches?: number } | undefined,
): Found[] {
  if (selector === '') return isList ? matches.map((match) => [match]) : matches;
  return isList ? selectAllEach(matches, selector, { limits }) : selectEach(matches, selector);
}

export function fieldValue(
  { part }: Field,
  found: Found | undefined,
  trim: boolean,
  print: Printer,
): Value {
  const read = (element: Element) => {
    const value = partOf(element, part, print);
    return trim && value !== null ? onOneLine(value) : value;
  };
  if (Array.isArray(found)) return found.map(read).filter((value) => value !== null);
  return found ? read(found) : null;
}

function partOf(element: Element, part: Field['part'], print: Printer): string | null {
  if (part === 'text') return readableText(element);
  if (typeof part === 'object') return getAttribute(element, part.attribute);
  return print(element, { inner: part === 'inner' });
}

function onOneLine(text: string): string {
  let line = '';
  let endsInSpace = false;
  for (const slice of slices(text)) {
    const spaced = slice.replace(SPACES, ' ');
    line += endsInSpace && spaced.startsWith(' ') ? spaced.slice(1) : spaced;
    endsInSpace = spaced.endsWith(' ');
  }
  return line.trim();
}
