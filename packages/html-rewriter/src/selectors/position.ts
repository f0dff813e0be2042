import type { Tag } from '@x/html-style/selectors';

const NONE: readonly number[] = [];

/**
 * An open element, or the document, with all that selectors need to know of what came before it.
 * That is a few lists of facts: the numbers of the parts of selectors that an element has matched.
 */
export class Position {
  /** Of this element. */
  facts = NONE;
  /** Of this element and its ancestors. */
  factsAbove = NONE;
  /** Of its last child so far. */
  factsOfLastChild = NONE;
  /** Of all its children so far. */
  factsOfChildren = NONE;
  /** How many children so far have matched the filter of each `:nth-child()`. */
  counts: number[] | null = null;
  countsByType: Map<string, number> | null = null;
  language: string;

  constructor(
    readonly tag: Tag,
    readonly parent: Position | null,
  ) {
    this.language = parent?.language ?? '';
  }
}

/** The first list itself if the second adds nothing, as is usual. */
export function union<Item>(list: readonly Item[], more: readonly Item[]): readonly Item[] {
  if (list.length === 0) return more;
  let all = list;
  for (const item of more) if (!all.includes(item)) all = [...all, item];
  return all;
}
