// Markdown has no definition lists. A term is a bold paragraph, and its definitions a list below it.
import { childNamed } from '@x/html-core/nodes';
import { type Construct, inList, inMark } from '../walker.js';
import type { List } from '../writing/blocks.js';
import { STRONG } from '../writing/marks.js';
import { writeItem } from './list.js';

export const definitionList: Construct = (element, box, context, walker) => {
  // Without terms, it is only a way to indent.
  const hasTerms = childNamed(childNamed(element, 'div') ?? element, 'dt') !== undefined;
  const list: List | null = hasTerms ? { next: null, step: 1, isLoose: true } : null;
  walker.enterBlock(box, inList(context, list));
};

/** A `<dt>`, or the `<summary>` that names what a `<details>` holds. */
export const term: Construct = (_element, box, context, walker) => {
  walker.enterBlock(box, inMark(context, STRONG));
};

export const definition: Construct = (element, box, context, walker) => {
  if (context.list && box.children.length > 0)
    writeItem(context.list, element, box, context, walker);
  else walker.enterBlock(box, context);
};
