import { checkNode, checkOptions } from '@x/html-core/guards';
import type { Node } from '@x/html-core/nodes';
import { isParent } from './nodes.js';
import type { WalkOptions } from './walk.js';

/** What `visit` calls for each node. */
export interface Visitor {
  /** Called before a node's children. `'skip'` passes over them, and `'stop'` ends the visit. */
  // biome-ignore lint/suspicious/noConfusingVoidType: `undefined` would reject a plain void method
  enter?(node: Node): 'skip' | 'stop' | void;
  /** Called after a node's children, also if they were skipped. */
  leave?(node: Node): void;
}

/**
 * Enters and leaves a node and its descendants, in document order. The visitor may change the tree:
 * a node's children are listed once, just after it has been entered, and exactly those are visited.
 */
export function visit(node: Node, visitor: Visitor, options: WalkOptions = {}): void {
  checkNode(node);
  checkOptions(options, ['templates']);
  if (typeof visitor !== 'object' || visitor === null) {
    throw new TypeError('Expected a visitor: an object with the methods enter, leave or both.');
  }
  // What is still to do, the next step last. Null stands for leaving the last of `entered`.
  const pending: (Node | null)[] = [node];
  const entered: Node[] = [];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next === null) {
      const left = entered.pop() as Node;
      visitor.leave?.(left);
      continue;
    }
    const answer = visitor.enter?.(next);
    if (answer === 'stop') return;
    entered.push(next);
    pending.push(null);
    if (answer === 'skip' || !isParent(next)) continue;
    const { children } = next;
    for (let i = children.length - 1; i >= 0; i--) pending.push(children[i] as Node);
    if (options.templates && next.type === 'element' && next.content) pending.push(next.content);
  }
}
