import type { Document, Fragment } from '@x/html-ast';
import { locator } from '@x/html-tokenizer';
import type { Root } from 'hast';

/** A range of the source, as unist writes it. */
export type Position = NonNullable<Root['position']>;

/** Gives the lines and columns of two offsets in a source. */
export type Positioner = (start: number, end: number) => Position;

/** Finding the lines takes a pass over the whole page, which its elements share. */
const known = new WeakMap<Document | Fragment, { source: string; position: Positioner }>();

export function positionerOf(root: Document | Fragment): Positioner {
  const { source } = root;
  const entry = known.get(root);
  if (entry?.source === source) return entry.position;
  const position = positioner(source);
  known.set(root, { source, position });
  return position;
}

function positioner(source: string): Positioner {
  const locate = locator(source);
  const point = (offset: number) => {
    const { line, column } = locate(offset);
    return { line, column, offset };
  };
  return (start, end) => ({ start: point(start), end: point(end) });
}
