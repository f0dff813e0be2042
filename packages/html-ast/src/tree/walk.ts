import { checkNode, checkOptions } from '@x/html-core/guards';
import type { Node } from '@x/html-core/nodes';
import { isParent } from './nodes.js';

/** Options of `walk` and `visit`. */
export interface WalkOptions {
  /** Also visit the contents of templates, starting with their fragment. The default is false. */
  templates?: boolean;
}

/**
 * Iterates over a node and its descendants in document order. The loop may change the tree: a
 * node's children are listed once, just after it has been visited, and exactly those are visited.
 */
export function walk(node: Node, options: WalkOptions = {}): IterableIterator<Node> {
  checkNode(node);
  checkOptions(options, ['templates']);
  return new Walker(node, options.templates ?? false);
}

/** Written out, because V8 inlines such an iterator into the loop, and a generator it does not. */
class Walker implements IterableIterator<Node> {
  /** The nodes still to visit, the next one last. */
  private readonly pending: Node[];
  private current: Node | undefined = undefined;

  constructor(
    root: Node,
    private readonly templates: boolean,
  ) {
    this.pending = [root];
  }

  next(): IteratorResult<Node> {
    const { current, pending } = this;
    if (current !== undefined && isParent(current)) {
      const { children } = current;
      for (let i = children.length - 1; i >= 0; i--) pending.push(children[i] as Node);
      if (this.templates && current.type === 'element' && current.content) {
        pending.push(current.content);
      }
    }
    const value = pending.pop();
    this.current = value;
    return { done: value === undefined, value } as IteratorResult<Node>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
