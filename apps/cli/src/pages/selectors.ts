import { type Element, type ParentNode, parseFragment } from '@x/html-ast';
import { select, selectAll } from '@x/html-query';
import type { Page } from './page.js';

/** Throws the library's error for a selector that is not valid. */
export function checkSelector(selector: string): void {
  select(parseFragment(''), selector);
}

/** The matches of `--select`. A page with none would otherwise drop out of the results unnoticed. */
export function selectOrWarn(root: ParentNode, selector: string, page: Page): Element[] {
  const matches = selectAll(root, selector);
  if (matches.length === 0) page.report.warnings.push(`Nothing matches --select ${selector}`);
  return matches;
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
