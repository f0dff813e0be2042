// html-edit records changes beside its tree, so a change to the tree itself would be lost.
import type { ParentNode } from './nodes.js';

/** The mark is a frozen list of children, which takes no room, and no climb to find. */
export function makeReadOnly(node: ParentNode): void {
  Object.freeze(node.children);
}

/** `instead` is what does the same job on a page from `edit()`, such as `page.remove`. */
export function checkWritable(node: ParentNode | null, instead: string): void {
  if (node === null || Object.isExtensible(node.children)) return;
  throw new TypeError(`The tree of edit() cannot be changed directly: use ${instead}.`);
}
