import type { ChildNode, Node, ParentNode, ProcessingInstruction } from '@x/html-core/nodes';
import type { Builder } from '../builder.js';
import { pseudoAttribute } from './pseudo-attributes.js';

interface Marker {
  node: ProcessingInstruction;
  group: Group;
  /** How far the parser had read when it was inserted. */
  offset: number;
  /** Zero while it is in the tree. After that, how far on in its group the next one may be. */
  skip: number;
}

/** The markers of one name, in the order they were inserted. */
interface Group {
  markers: Marker[];
  liveCount: number;
  /** Whether that order is known to be tree order too. */
  isInTreeOrder: boolean;
}

/** Whether an instruction may mark a place for `<template for>`. */
export function isMarker({ target }: ProcessingInstruction): boolean {
  return target === 'marker' || target === 'start';
}

/** An index of `<?marker?>` and `<?start?>`, which spares each template a search of the tree. */
export class Markers {
  private readonly groups = new Map<string, Group>();
  private readonly byNode = new Map<ChildNode, Marker>();
  /** From a node to a closed ancestor of it, so that no long chain of parents is climbed twice. */
  private readonly shortcuts = new Map<Node, Node>();

  constructor(private readonly b: Builder) {}

  /** `isLast`: nothing read earlier follows it in the tree, and nothing read later will precede it. */
  add(node: ProcessingInstruction, isLast: boolean): void {
    const name = isMarker(node) ? pseudoAttribute(node.data, 'name') : null;
    if (name === null) return;
    let group = this.groups.get(name);
    if (group === undefined || group.liveCount === 0) {
      group = { markers: [], liveCount: 0, isInTreeOrder: true };
      this.groups.set(name, group);
    }
    const marker = { node, group, offset: this.b.open.offset, skip: 0 };
    group.markers.push(marker);
    group.liveCount++;
    group.isInTreeOrder &&= isLast;
    this.byNode.set(node, marker);
  }

  /** Forgets a node that has left the tree, if it is a marker. */
  delete(node: ChildNode): void {
    const marker = this.byNode.get(node);
    if (marker === undefined || marker.skip > 0) return;
    marker.skip = 1;
    marker.group.liveCount--;
  }

  /** The first marker of this name, in tree order, among the descendants of `root`. */
  find(name: string, root: ParentNode): ProcessingInstruction | null {
    const group = this.groups.get(name);
    if (group === undefined) return null;
    if (!group.isInTreeOrder && group.liveCount > 1) return this.search(group, root);

    const { markers } = group;
    // What was inserted before the root began cannot be inside it.
    let index = nextLive(markers, firstFrom(markers, root.start));
    for (; index < markers.length; index = nextLive(markers, index + 1)) {
      const { node } = markers[index] as Marker;
      if (this.isInside(node, root)) return node;
    }
    return null;
  }

  private isInside(node: ChildNode, root: ParentNode): boolean {
    // In a patch the root may be a closed element, which a shortcut could jump past.
    const shortcuts = this.b.patches?.isPatching ? null : this.shortcuts;
    const path: Node[] = [];
    let top: Node = node;
    while (top.parent !== null && top.parent !== root) {
      path.push(top);
      top = shortcuts?.get(top) ?? top.parent;
    }
    this.b.budget.spendSearched(path.length + 1, this.b.open.offset);
    if (top.parent === null) return false;
    for (const below of path) shortcuts?.set(below, top);
    return true;
  }

  /** The standard's plain search, for markers that patches or tables have put out of order. */
  private search(group: Group, root: ParentNode): ProcessingInstruction | null {
    for (const node of this.b.patches?.descendantsOf(root) ?? []) {
      const cost = node.type === 'element' ? node.children.length : 0;
      this.b.budget.spendSearched(cost + 1, this.b.open.offset);
      const marker = this.byNode.get(node as ChildNode);
      if (marker?.group === group) return marker.node;
    }
    return null;
  }
}

/** The index of the first marker that was inserted at `offset` or later. */
function firstFrom(markers: Marker[], offset: number): number {
  let low = 0;
  for (let high = markers.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((markers[middle] as Marker).offset < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the first marker from `from` on that is still in the tree. Shortens the way there. */
function nextLive(markers: Marker[], from: number): number {
  let index = from;
  for (let marker = markers[index]; marker?.skip; marker = markers[index]) {
    marker.skip += markers[index + marker.skip]?.skip ?? 0;
    index += marker.skip;
  }
  return index;
}
