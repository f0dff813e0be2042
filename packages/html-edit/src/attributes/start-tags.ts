import type { Element } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { parseMarkup } from '../reading/read.js';
import type { Source } from '../source.js';

/** Where the tags start that give an element its attributes. Only `<html>` and `<body>` have several. */
export function startTagsOf(source: Source, element: Element): number[] {
  // An implied element that `<selectedcontent>` copied is a clone, but has no tag either.
  const own = element.start < element.contentStart ? [element.start] : [];
  if (!isHtml(element, 'html') && !isHtml(element, 'body')) return own;

  const candidates = new Set<number>();
  const pattern = new RegExp(`<${element.tagName}[\\t\\n\\f\\r />]`, 'gi');
  for (const { index } of source.markup.matchAll(pattern)) candidates.add(index);
  for (const start of own) candidates.delete(start);
  if (candidates.size === 0) return own;

  // Only the parser knows which of them are tags, and it reports each of those as misplaced.
  const repeated = new Set<number>();
  parseMarkup(source.markup, source.options, ({ code, start }) => {
    if (code === 'misplaced-start-tag' && candidates.has(start)) repeated.add(start);
  });
  return [...own, ...outsideTemplates([...repeated], source.templates)];
}

/** In a template, a repeated tag is ignored. */
function outsideTemplates(offsets: number[], templates: readonly Element[]): number[] {
  const sorted = templates.toSorted((a, b) => a.start - b.start);
  let next = 0;
  return offsets.filter((offset) => {
    while ((sorted[next]?.end ?? Number.POSITIVE_INFINITY) <= offset) next++;
    return offset < (sorted[next]?.start ?? Number.POSITIVE_INFINITY);
  });
}
