// The `--field name=selector@attribute` of `select`.
import { type Element, getAttribute, serialize } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { readPair } from '../options.js';

/** One column of the results. */
export interface Field {
  name: string;
  /** Finds an element inside the match. If it is empty, the element is the match itself. */
  selector: string;
  part: 'html' | 'text' | { attribute: string };
}

/** An `@` in a string, in brackets or after a backslash belongs to the selector. */
const FINAL_ATTRIBUTE = /(?<!\\)@([^\s"'\])]+)\s*$/;

export function readField(definition: string): Field {
  const [name, source] = readPair(definition);
  const match = FINAL_ATTRIBUTE.exec(source);
  const attribute = match?.[1];
  const written = source.slice(0, match?.index).trim();
  const selector = written.startsWith('>') ? `:scope ${written}` : written;
  return { name, selector, part: attribute ? { attribute } : 'text' };
}

export function fieldValue({ part }: Field, element: Element | null | undefined): string | null {
  if (!element) return null;
  if (part === 'html') return serialize(element);
  return part === 'text' ? readableText(element) : getAttribute(element, part.attribute);
}
