import type { Element, Node, ParentNode } from '@x/html-ast';

/**
 * Visits the elements below a root in document order, and returns the first for which `visit` is
 * true. Faster than `walk`, which has to queue every node so that its caller may change the tree.
 */
export function findElement(
  root: ParentNode,
  visit: (element: Element) => boolean,
): Element | null {
  const lists = [root.children];
  const places = [0];
  for (let children = lists.pop(); children !== undefined; children = lists.pop()) {
    for (let place = places.pop() as number; place < children.length; ) {
      const child = children[place++] as Node;
      if (child.type !== 'element') continue;
      if (visit(child)) return child;
      if (child.children.length === 0) continue;
      lists.push(children);
      places.push(place);
      children = child.children;
      place = 0;
    }
  }
  return null;
}

/** The elements below a root that pass a test, in document order. */
export function filterElements(root: ParentNode, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  findElement(root, (element) => {
    if (test(element)) found.push(element);
    return false;
  });
  return found;
}
