import type { ChildNode, Element, ParentNode } from '@x/html-ast';

/** In document order. It is twice as fast as `visit`, which also meets texts and allows for changes. */
export function forEachElement(root: ParentNode, read: (element: Element) => void): void {
  const pending: ParentNode[] = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'element') read(node);
    const { children } = node;
    for (let index = children.length - 1; index >= 0; index--) {
      const child = children[index] as ChildNode;
      if (child.type === 'element') pending.push(child);
    }
  }
}
