import type * as tree from '@x/html-ast';
import { nodesFrom, preInsert, remove, replace } from '../algorithms/mutation.js';
import { childAt, elementSiblingOf, siblingOf } from '../view/children.js';
import { parentOf, View } from '../view/view.js';

/** https://dom.spec.whatwg.org/#interface-childnode */
export class ChildNode extends View<tree.ChildNode> {
  before(...items: unknown[]): void {
    const parent = parentOf(this);
    if (parent === null) return;
    const previous = viableSibling(this, -1, items);
    const nodes = nodesFrom(items, parent);
    preInsert(nodes, parent, previous === null ? childAt(parent, 0) : siblingOf(previous, 1));
  }

  after(...items: unknown[]): void {
    const parent = parentOf(this);
    if (parent === null) return;
    const next = viableSibling(this, 1, items);
    preInsert(nodesFrom(items, parent), parent, next);
  }

  replaceWith(...items: unknown[]): void {
    const parent = parentOf(this);
    if (parent === null) return;
    const next = viableSibling(this, 1, items);
    const nodes = nodesFrom(items, parent);
    if (parentOf(this) === parent) replace(this, nodes, parent);
    else preInsert(nodes, parent, next);
  }

  remove(): void {
    remove(this);
  }
}

/** https://dom.spec.whatwg.org/#interface-nondocumenttypechildnode */
export class NonDocumentTypeChildNode extends View<tree.ChildNode> {
  get previousElementSibling(): View | null {
    return elementSiblingOf(this, -1);
  }

  get nextElementSibling(): View | null {
    return elementSiblingOf(this, 1);
  }
}

/** The nearest sibling that is not about to move. */
function viableSibling(view: View, step: 1 | -1, items: unknown[]): View | null {
  const moving = new Set(items);
  let sibling = siblingOf(view, step);
  while (sibling !== null && moving.has(sibling)) sibling = siblingOf(sibling, step);
  return sibling;
}
