import { type Element, parseFragment } from '@x/html-ast';
import { select, selectAll } from '@x/html-query';

/** Throws the library's error for a selector that is not valid. */
export function checkSelector(selector: string): void {
  select(parseFragment(''), selector);
}

/** The matches that are not inside another. They must be in document order. */
export function outermost(matches: Element[]): Element[] {
  const covered = new Set<Element>();
  return matches.filter((match) => {
    if (covered.has(match)) return false;
    for (const inner of selectAll(match, '*')) covered.add(inner);
    return true;
  });
}
