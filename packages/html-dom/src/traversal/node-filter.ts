import { checkView, domError } from '../algorithms/arguments.js';
import { nodeTypeOf } from '../nodes/node.js';
import { childAt, lastChildOf, siblingOf } from '../view/children.js';
import { parentOf, type View } from '../view/view.js';

/** https://dom.spec.whatwg.org/#interface-nodefilter */
export const NodeFilter = Object.freeze({
  FILTER_ACCEPT: 1,
  FILTER_REJECT: 2,
  FILTER_SKIP: 3,
  SHOW_ALL: 0xffffffff,
  SHOW_ELEMENT: 0x1,
  SHOW_ATTRIBUTE: 0x2,
  SHOW_TEXT: 0x4,
  SHOW_CDATA_SECTION: 0x8,
  SHOW_ENTITY_REFERENCE: 0x10,
  SHOW_ENTITY: 0x20,
  SHOW_PROCESSING_INSTRUCTION: 0x40,
  SHOW_COMMENT: 0x80,
  SHOW_DOCUMENT: 0x100,
  SHOW_DOCUMENT_TYPE: 0x200,
  SHOW_DOCUMENT_FRAGMENT: 0x400,
  SHOW_NOTATION: 0x800,
});

export type Filter = ((node: View) => number) | { acceptNode(node: View): number } | null;

export const JUDGE = Symbol('judge');

/** What `TreeWalker` and `NodeIterator` share. https://dom.spec.whatwg.org/#traversal */
export class Traverser {
  readonly root: View;
  readonly whatToShow: number;
  readonly filter: Filter;
  #isActive = false;

  constructor(root: View, whatToShow: number = NodeFilter.SHOW_ALL, filter: Filter = null) {
    checkView(root);
    this.root = root;
    this.whatToShow = whatToShow >>> 0;
    this.filter = filter;
  }

  /** https://dom.spec.whatwg.org/#concept-node-filter */
  [JUDGE](node: View): number {
    if (this.#isActive) throw domError('InvalidState', 'A filter cannot move what it filters for.');
    if ((this.whatToShow & (1 << (nodeTypeOf(node._node) - 1))) === 0)
      return NodeFilter.FILTER_SKIP;
    const { filter } = this;
    if (filter === null) return NodeFilter.FILTER_ACCEPT;
    this.#isActive = true;
    try {
      return (typeof filter === 'function' ? filter(node) : filter.acceptNode(node)) >>> 0;
    } finally {
      this.#isActive = false;
    }
  }
}

/** The next node in tree order, within a root. */
export function following(node: View, root: View): View | null {
  return childAt(node, 0) ?? followingSubtree(node, root);
}

/** The same, but past all that is inside the node. */
export function followingSubtree(node: View, root: View): View | null {
  for (let at: View | null = node; at !== null && at !== root; at = parentOf(at)) {
    const sibling = siblingOf(at, 1);
    if (sibling !== null) return sibling;
  }
  return null;
}

/** The previous node in tree order, within a root. */
export function preceding(node: View, root: View): View | null {
  if (node === root) return null;
  let last: View | null = null;
  for (let at = siblingOf(node, -1); at !== null; at = lastChildOf(at)) last = at;
  return last ?? parentOf(node);
}
