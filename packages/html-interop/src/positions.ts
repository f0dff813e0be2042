import { locator } from '@x/html-tokenizer';
import type { Root } from 'hast';

/** A range of the source, as unist writes it. */
export type Position = NonNullable<Root['position']>;

/** Makes a function from two offsets in `source` to their lines and columns. */
export function positioner(source: string): (start: number, end: number) => Position {
  const locate = locator(source);
  const point = (offset: number) => {
    const { line, column } = locate(offset);
    return { line, column, offset };
  };
  return (start, end) => ({ start: point(start), end: point(end) });
}
