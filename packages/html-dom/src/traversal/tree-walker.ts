import { checkView } from '../algorithms/arguments.js';
import { childAt, lastChildOf, siblingOf } from '../view/children.js';
import { parentOf, type View } from '../view/view.js';
import { followingSubtree, JUDGE, NodeFilter, Traverser } from './node-filter.js';

const { FILTER_ACCEPT, FILTER_REJECT, FILTER_SKIP } = NodeFilter;

/** https://dom.spec.whatwg.org/#interface-treewalker */
export class TreeWalker extends Traverser {
  #current = this.root;

  get currentNode(): View {
    return this.#current;
  }

  set currentNode(node: View) {
    checkView(node);
    this.#current = node;
  }

  parentNode(): View | null {
    for (let node: View | null = this.#current; node !== null && node !== this.root; ) {
      node = parentOf(node);
      if (node !== null && this[JUDGE](node) === FILTER_ACCEPT) return this.#moveTo(node);
    }
    return null;
  }

  firstChild(): View | null {
    return this.#traverseChildren(1);
  }

  lastChild(): View | null {
    return this.#traverseChildren(-1);
  }

  nextSibling(): View | null {
    return this.#traverseSiblings(1);
  }

  previousSibling(): View | null {
    return this.#traverseSiblings(-1);
  }

  previousNode(): View | null {
    for (let node: View | null = this.#current; node !== this.root; ) {
      for (let next: View | null = siblingOf(node, -1); next !== null; ) {
        node = next;
        const verdict = this[JUDGE](node);
        const child: View | null = verdict === FILTER_REJECT ? null : lastChildOf(node);
        if (child === null && verdict === FILTER_ACCEPT) return this.#moveTo(node);
        next = child ?? siblingOf(node, -1);
      }
      node = node === this.root ? null : parentOf(node);
      if (node === null) return null;
      if (this[JUDGE](node) === FILTER_ACCEPT) return this.#moveTo(node);
    }
    return null;
  }

  nextNode(): View | null {
    let node: View | null = this.#current;
    for (let verdict: number = FILTER_ACCEPT; ; ) {
      const child: View | null = verdict === FILTER_REJECT ? null : childAt(node, 0);
      node = child ?? followingSubtree(node, this.root);
      if (node === null) return null;
      verdict = this[JUDGE](node);
      if (verdict === FILTER_ACCEPT) return this.#moveTo(node);
    }
  }

  /** https://dom.spec.whatwg.org/#concept-traverse-children */
  #traverseChildren(step: 1 | -1): View | null {
    let node = outerChild(this.#current, step);
    while (node !== null) {
      const verdict = this[JUDGE](node);
      if (verdict === FILTER_ACCEPT) return this.#moveTo(node);
      let next = (verdict === FILTER_SKIP ? outerChild(node, step) : null) ?? siblingOf(node, step);
      while (next === null) {
        node = parentOf(node);
        if (node === null || node === this.root || node === this.#current) return null;
        next = siblingOf(node, step);
      }
      node = next;
    }
    return null;
  }

  /** https://dom.spec.whatwg.org/#concept-traverse-siblings */
  #traverseSiblings(step: 1 | -1): View | null {
    let node: View | null = this.#current;
    if (node === this.root) return null;
    do {
      for (let next: View | null = siblingOf(node, step); next !== null; ) {
        node = next;
        const verdict = this[JUDGE](node);
        if (verdict === FILTER_ACCEPT) return this.#moveTo(node);
        next = (verdict === FILTER_REJECT ? null : outerChild(node, step)) ?? siblingOf(node, step);
      }
      node = parentOf(node);
    } while (node !== null && node !== this.root && this[JUDGE](node) !== FILTER_ACCEPT);
    return null;
  }

  #moveTo(node: View): View {
    this.#current = node;
    return node;
  }
}

/** The child at which a walk in this direction starts. */
function outerChild(node: View, step: 1 | -1): View | null {
  return step === 1 ? childAt(node, 0) : lastChildOf(node);
}
