import type { Element, Node } from '@x/html-ast';

/** What `traverse` calls. */
export interface Traverser {
  /** Returns whether to go into the element. */
  enter(element: Element): boolean;
  /** Also called for an element that was not gone into. */
  leave(element: Element): void;
  leaf(node: Node): void;
}

/**
 * Goes through a node and all that is in it, the contents of templates too. Since the tree does not
 * change meanwhile, this need not copy each list of children, as `visit` does.
 */
export function traverse(root: Node, traverser: Traverser): void {
  let nodes: readonly Node[] =
    root.type !== 'element' && 'children' in root ? root.children : [root];
  let index = 0;
  const outerNodes: (readonly Node[])[] = [];
  const outerIndexes: number[] = [];
  for (;;) {
    if (index === nodes.length) {
      if (outerNodes.length === 0) return;
      nodes = outerNodes.pop() as Node[];
      index = outerIndexes.pop() as number;
      traverser.leave(nodes[index++] as Element);
      continue;
    }
    const node = nodes[index] as Node;
    if (node.type !== 'element') {
      traverser.leaf(node);
      index++;
    } else if (traverser.enter(node)) {
      outerNodes.push(nodes);
      outerIndexes.push(index);
      nodes = node.content ? [...node.content.children, ...node.children] : node.children;
      index = 0;
    } else {
      traverser.leave(node);
      index++;
    }
  }
}
