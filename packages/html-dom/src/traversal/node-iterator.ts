import type { RemovalListener } from '../view/home.js';
import { homeOf, isInclusiveAncestor, type View } from '../view/view.js';
import {
  type Filter,
  following,
  followingSubtree,
  JUDGE,
  NodeFilter,
  preceding,
  Traverser,
} from './node-filter.js';

/** A place before or after a node. */
interface Pointer {
  node: View;
  isBefore: boolean;
}

/** https://dom.spec.whatwg.org/#interface-nodeiterator */
export class NodeIterator extends Traverser {
  #reference: Pointer;
  /** The node that the filter is being asked about, which it may remove. */
  #candidate: Pointer | null = null;
  /** The document holds this only weakly, so that an iterator can be collected. */
  readonly #listener: RemovalListener;

  constructor(root: View, whatToShow?: number, filter?: Filter) {
    super(root, whatToShow, filter);
    this.#reference = { node: root, isBefore: true };
    this.#listener = {
      root,
      beforeRemoval: (node) => {
        this.#reference = clearOf(node, this.#reference, root);
        this.#candidate &&= clearOf(node, this.#candidate, root);
      },
    };
    homeOf(root).listeners.add(new WeakRef(this.#listener));
  }

  get referenceNode(): View {
    return this.#reference.node;
  }

  get pointerBeforeReferenceNode(): boolean {
    return this.#reference.isBefore;
  }

  nextNode(): View | null {
    return this.#traverse(true);
  }

  previousNode(): View | null {
    return this.#traverse(false);
  }

  /** The standard has it do nothing. */
  detach(): void {}

  /** https://dom.spec.whatwg.org/#concept-nodeiterator-traverse */
  #traverse(isForward: boolean): View | null {
    const step = isForward ? following : preceding;
    for (let at = this.#reference; ; at = this.#candidate) {
      const node = at.isBefore === isForward ? at.node : step(at.node, this.root);
      if (node === null) return null;
      this.#candidate = { node, isBefore: !isForward };
      if (this[JUDGE](node) !== NodeFilter.FILTER_ACCEPT) continue;
      this.#reference = this.#candidate;
      return node;
    }
  }
}

/** https://dom.spec.whatwg.org/#nodeiterator-pre-removing-steps */
function clearOf(removed: View, pointer: Pointer, root: View): Pointer {
  if (!isInclusiveAncestor(removed._node, pointer.node._node)) return pointer;
  if (isInclusiveAncestor(removed._node, root._node)) return pointer;
  const next = pointer.isBefore ? followingSubtree(removed, root) : null;
  if (next !== null) return { node: next, isBefore: true };
  return { node: preceding(removed, root) as View, isBefore: false };
}
