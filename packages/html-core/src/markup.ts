// html-edit hides template code from the parser, so a tree's tags may not read as such in its source.
import type { Document, Fragment } from './nodes.js';

/** A registered symbol, so that it holds where two versions of this package are installed. */
const MARKUP = /* @__PURE__ */ Symbol.for('tagsift.markup');

/** The text that the parser read to build a tree. It has the offsets of `root.source`. */
export function markupOf(root: Document | Fragment): string {
  return Reflect.get(root, MARKUP) ?? root.source;
}

/** Whether html-edit read a tree as a template. */
export function isTemplate(root: Document | Fragment): boolean {
  return MARKUP in root;
}

export function setMarkup(root: Document | Fragment, markup: string): void {
  Object.defineProperty(root, MARKUP, { value: markup });
}
