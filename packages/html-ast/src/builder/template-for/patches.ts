// `<template for="x">` sends its children to the place that an earlier instruction marked.
// They are parsed into the template's contents as usual, and moved when it closes.
// https://html.spec.whatwg.org/#attr-template-for

import type { ChildNode, Node, ParentNode, ProcessingInstruction } from '@x/html-core/nodes';
import { isHtml } from '@x/html-core/nodes';
import { detachChildren } from '../../tree/attach.js';
import { ChildList } from '../../tree/child-list.js';
import { isParent } from '../../tree/nodes.js';
import { walk } from '../../tree/walk.js';
import type { Builder } from '../builder.js';
import { Markers } from './markers.js';

interface Patch {
  destination: ParentNode;
  start: ProcessingInstruction;
  /** The same as `start` for a `<?marker?>`. Null for a `<?start?>` without an `<?end?>`. */
  end: ProcessingInstruction | null;
}

/** The patching templates that are open, and the parents that patches have changed. */
export class Patches {
  readonly markers: Markers;
  /** By the contents of their template. */
  private readonly open = new Map<ParentNode, Patch>();
  private readonly lists = new Map<ParentNode, ChildList>();

  constructor(b: Builder) {
    this.markers = new Markers(b);
  }

  get isPatching(): boolean {
    return this.open.size > 0;
  }

  destinationOf(contents: ParentNode): ParentNode | undefined {
    return this.open.get(contents)?.destination;
  }

  /** Starts a patch for a template that would go into `parent`. False if there is no such marker. */
  begin(name: string, contents: ParentNode, parent: ParentNode): boolean {
    // Directly inside another patch, the place to search is where that one's nodes go.
    this.deliver(parent);
    let root = this.destinationOf(parent) ?? parent;
    if (isHtml(root, 'body')) root = root.parent ?? root;

    const start = this.markers.find(name, root);
    if (start === null) return false;
    const destination = start.parent as ParentNode;
    const end = start.target === 'marker' ? start : this.clearRange(start, destination);
    this.open.set(contents, { destination, start, end });
    return true;
  }

  /** Finishes the patch of a template that has closed, if it has one. */
  close(contents: ParentNode): void {
    const patch = this.open.get(contents);
    if (patch === undefined) return;
    this.deliver(contents);
    this.open.delete(contents);
    this.change(patch.destination, (list) => {
      for (const node of [patch.start, patch.end]) {
        if (node?.parent === patch.destination) this.remove(node, list);
      }
    });
  }

  /** Makes `parent.children` complete again. Needed before reading more than its last child. */
  settle(parent: ParentNode): void {
    this.lists.get(parent)?.dissolve();
    this.lists.delete(parent);
  }

  settleAll(): void {
    for (const parent of this.lists.keys()) this.settle(parent);
  }

  /** Walks a subtree, and settles it on the way. */
  *descendantsOf(root: Node): Generator<Node> {
    for (const node of walk(root)) {
      if (isParent(node)) this.settle(node);
      yield node;
    }
  }

  /** Moves what a patching template holds so far to its destination. */
  private deliver(contents: ParentNode): void {
    const patch = this.open.get(contents);
    if (patch === undefined) return;
    const { destination, end } = patch;
    const reference = end?.parent === destination ? end : null;
    this.settle(contents);
    this.change(destination, (list) => {
      detachChildren(contents).forEach((node, index) => {
        const previous = list.before(reference);
        if (index === 0 && node.type === 'text' && previous?.type === 'text') {
          previous.text += node.text;
          previous.end = node.end;
        } else {
          list.insertBefore(node, reference);
        }
      });
    });
  }

  /** Removes the siblings after a `<?start?>` up to its `<?end?>`, and returns that. */
  private clearRange(start: ChildNode, parent: ParentNode): ProcessingInstruction | null {
    return this.change(parent, (list) => {
      let nesting = 0;
      for (let node = list.after(start); node !== null; node = list.after(start)) {
        if (node.type === 'processingInstruction') {
          if (node.target === 'start') nesting++;
          else if (node.target === 'end' && nesting-- === 0) return node;
        }
        this.remove(node, list);
      }
      return null;
    });
  }

  private remove(node: ChildNode, list: ChildList): void {
    list.remove(node);
    for (const removed of this.descendantsOf(node)) this.markers.delete(removed as ChildNode);
  }

  private change<Result>(parent: ParentNode, work: (list: ChildList) => Result): Result {
    const list = this.lists.get(parent) ?? new ChildList(parent);
    this.lists.set(parent, list);
    list.open();
    const result = work(list);
    list.close();
    return result;
  }
}
