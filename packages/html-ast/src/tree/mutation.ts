// Every change to the structure of a tree. The first three functions are for users and check
// their arguments. The rest are the parser's, and trust theirs.
import { checkNode, isParent } from './nodes.js';
import type { ChildNode, ParentNode } from './types.js';

/** Makes `node` the last child of `parent`, taking it from where it was. */
export function appendChild(parent: ParentNode, node: ChildNode): void {
  insertBefore(parent, node, null);
}

/** Puts `node` in `parent` before its child `reference`, or last if that is null. */
export function insertBefore(
  parent: ParentNode,
  node: ChildNode,
  reference: ChildNode | null,
): void {
  checkInsertion(parent, node);
  if (reference !== null && reference?.parent !== parent) {
    throw new TypeError('The node to insert before must be a child of the parent, or null.');
  }
  if (node === reference) return;
  detach(node);
  attachAt(parent, node, reference === null ? parent.children.length : indexOf(reference));
}

/** Takes a node out of its parent, if it has one. */
export function removeNode(node: ChildNode): void {
  checkNode(node);
  detach(node);
}

function checkInsertion(parent: ParentNode, node: ChildNode): void {
  checkNode(parent);
  checkNode(node);
  if (!isParent(parent)) throw new TypeError('Only a document, fragment or element has children.');
  if (isParent(node) && node.type !== 'element') {
    throw new TypeError('A document or fragment cannot be a child: insert its children instead.');
  }
  if (node.type !== 'element') return;
  const isLeaf = node.children.length === 0 && node.content === null;
  for (let above: ParentNode | null = parent; above; above = isLeaf ? null : above.parent) {
    if (above === node || above === node.content) {
      throw new TypeError('A node cannot be inserted into itself.');
    }
  }
}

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

interface Link {
  node: ChildNode | null;
  previous: Link;
  next: Link;
}

/**
 * Holds the children of one parent as a linked list, so that any number of changes in their midst
 * take linear time. `parent.children` meanwhile holds only those that follow the list.
 */
export class ChildList {
  private readonly links = new Map<ChildNode, Link>();
  /** Stands both before the first child and after the last. */
  private readonly edge = { node: null } as Link;

  constructor(private readonly parent: ParentNode) {
    this.edge.previous = this.edge.next = this.edge;
  }

  /** Takes in the children that have been appended to the parent. Do this before any change. */
  open(): void {
    for (const child of detachChildren(this.parent)) this.insertBefore(child, null);
  }

  /** Gives the last child back, since text that is appended to the parent may merge with it. */
  close(): void {
    const last = this.before(null);
    if (last === null) return;
    this.remove(last);
    attach(this.parent, last);
  }

  /** Gives all the children back, which ends the use of this list. */
  dissolve(): void {
    this.open();
    const children: ChildNode[] = [];
    for (let link = this.edge.next; link.node !== null; link = link.next) children.push(link.node);
    attachChildren(this.parent, children);
  }

  after(node: ChildNode): ChildNode | null {
    return this.linkOf(node).next.node;
  }

  /** The child before `node`, or the last one if that is null. */
  before(node: ChildNode | null): ChildNode | null {
    return this.linkOf(node).previous.node;
  }

  insertBefore(node: ChildNode, reference: ChildNode | null): void {
    const next = this.linkOf(reference);
    const link = { node, previous: next.previous, next };
    link.previous.next = next.previous = link;
    this.links.set(node, link);
    node.parent = this.parent;
  }

  remove(node: ChildNode): void {
    const { previous, next } = this.linkOf(node);
    previous.next = next;
    next.previous = previous;
    node.parent = null;
  }

  private linkOf(node: ChildNode | null): Link {
    return node === null ? this.edge : (this.links.get(node) as Link);
  }
}
