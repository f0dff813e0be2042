// `select` prints a template as it is written, since serializing it would lose or escape its code.
import {
  createText,
  type Document,
  type Element,
  type Fragment,
  replaceChildren,
  type Span,
  walk,
} from '@x/html-ast';
import { applyChanges, overlapping } from '@x/html-core/spans';
import { edit, type Replacement, type TemplateOptions } from '@x/html-edit';
import { type LinkOptions, relink } from '@x/html-links';
import type { Printer } from './fields.js';

/** Leaves out the `removed` elements. With `links.url`, URLs are made absolute. */
export function writtenHtml(
  source: string,
  template: TemplateOptions,
  removed: readonly Span[],
  links: LinkOptions,
): Printer {
  const all: Replacement[] = removed.map(({ start, end }) => ({ start, end, text: '' }));
  if (links.url !== undefined) {
    const page = edit(source, template);
    relink(page, ({ url }) => url, links);
    for (const change of page.changes()) all.push(change);
  }
  const changes: Replacement[] = [];
  for (const change of all.sort((a, b) => a.start - b.start)) {
    if (change.start >= (changes.at(-1)?.end ?? 0)) changes.push(change);
  }
  return (element: Element, { inner }) => {
    const span = inner ? { start: element.contentStart, end: element.contentEnd } : element;
    return applyChanges(source, overlapping(changes, span), span.start, span.end);
  };
}

/** Makes the code between tags part of the text. */
export function showCode(root: Document | Fragment): void {
  for (const parent of [...walk(root)]) {
    if (!('children' in parent) || parent.type === 'document') continue;
    if (!parent.children.some(({ type }) => type === 'processingInstruction')) continue;
    const shown = parent.children.map((node) =>
      node.type === 'processingInstruction' && node.target === 'template'
        ? createText(node.data)
        : node,
    );
    replaceChildren(parent, shown);
  }
}
