import type { Element, Node, ParentNode } from '@x/html-ast';
import { asciiLowerCase } from './strings.js';

export function isElement(node: Node): node is Element {
  return node.type === 'element';
}

/** The tag name of an HTML element, and an empty string for any other node. */
export function htmlName(node: Node | null): string {
  return node?.type === 'element' && node.namespace === 'html' ? node.tagName : '';
}

export function parentElement({ parent }: Node): Element | null {
  return parent?.type === 'element' ? parent : null;
}

/** The first child that is this HTML element. */
export function childNamed(parent: ParentNode, name: string): Element | undefined {
  return parent.children.find((child): child is Element => htmlName(child) === name);
}

/** `getAttribute` for names that are known to be in the right case, without its checks. */
export function attribute({ attributes }: Element, name: string): string | null {
  for (const candidate of attributes) if (candidate.name === name) return candidate.value;
  return null;
}

export function hasAttribute(element: Element, name: string): boolean {
  return attribute(element, name) !== null;
}

/** The value of an attribute that takes keywords, in lower case. */
export function keyword(element: Element, name: string): string | null {
  const value = attribute(element, name);
  return value === null ? null : asciiLowerCase(value);
}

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

/** The options in a `<select>`, without those inside another option or a nested select. */
export function optionsIn(select: Element): Element[] {
  const options: Element[] = [];
  const pending = select.children.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type !== 'element' || htmlName(node) === 'select') continue;
    if (htmlName(node) === 'option') options.push(node);
    else for (const child of node.children.toReversed()) pending.push(child);
  }
  return options;
}
