import type { Tag } from '@x/html-style/selectors';

export type Facts = ReadonlySet<number>;

const NONE: Facts = /* @__PURE__ */ new Set();

/**
 * An open element, or the document, with all that selectors need to know of what came before it.
 * That is a few sets of facts: the numbers of the parts of selectors that an element has matched.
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

/** The first set itself if the second adds nothing, as is usual. */
export function union(facts: Facts, more: Facts): Facts {
  if (more === NONE) return facts;
  if (facts === NONE) return more;
  for (const fact of more) if (!facts.has(fact)) return new Set([...facts, ...more]);
  return facts;
}
