import type { ChildNode, ParentNode } from '@x/html-core/nodes';
import { attach, attachChildren, detachChildren } from './attach.js';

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
