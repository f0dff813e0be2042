// The parser's changes to the structure of a tree. They trust their arguments.
import type { ChildNode, ParentNode } from '@x/html-core/nodes';

/** Appends a node that has no parent. */
export function attach(parent: ParentNode, node: ChildNode): void {
  node.parent = parent;
  const { children } = parent;
  // The first push on an array reserves room for 17, and most elements have far fewer children.
  switch (children.length) {
    case 0:
      parent.children = [node];
      break;
    case 1:
      parent.children = [children[0] as ChildNode, node];
      break;
    case 2:
      parent.children = [children[0] as ChildNode, children[1] as ChildNode, node];
      break;
    default:
      children.push(node);
  }
}

/** Inserts a node that has no parent. */
export function attachAt(parent: ParentNode, node: ChildNode, index: number): void {
  node.parent = parent;
  parent.children.splice(index, 0, node);
}

export function detach(node: ChildNode): void {
  node.parent?.children.splice(indexOf(node), 1);
  node.parent = null;
}

/** Takes all the children out of a parent, and returns them. */
export function detachChildren(parent: ParentNode): ChildNode[] {
  const { children } = parent;
  parent.children = [];
  for (const child of children) child.parent = null;
  return children;
}

/** Gives children without a parent to a parent without children. */
export function attachChildren(parent: ParentNode, children: ChildNode[]): void {
  parent.children = children;
  for (const child of children) child.parent = parent;
}

/** Searches from the end, because the parser only ever asks about nodes that are there. */
export function indexOf(node: ChildNode): number {
  return node.parent?.children.lastIndexOf(node) ?? -1;
}
