// Our tree keeps children in an array, where a change at the front moves all the others. So a wide
// parent that keeps being changed has its children in a `Ring`, and its `children` is a getter that
// makes the array again when anyone asks for it. Going through this file avoids asking.
import type * as tree from '@x/html-ast';
import { checkWritable } from '@x/html-core/read-only';
import { indexNear, Ring } from './ring.js';
import {
  type ChildView,
  type ElementView,
  type ParentView,
  parentOf,
  type View,
  viewOf,
} from './view.js';

/** What is noted about a parent with more than a `FEW` children. */
export interface WideChildren {
  ring: Ring | null;
  /** How often the array has been changed since it was made. */
  changes: number;
  /** The index of the last search or change, near which the next is likely to be. */
  cursor: number;
}

/** Up to this many children, a plain search is faster than keeping notes. */
const FEW = 64;
/** Up to this many, moving them all is about as fast as a change to a ring. */
const MAX_IN_ARRAY = 1024;
/** Making a ring and an array again costs about as much as this many changes to the array. */
const CHANGES_BEFORE_RING = 64;

type Children = readonly tree.ChildNode[] | Ring;

const NONE: Children = [];

function ringOf(view: View): Ring | null {
  return view._wide?.ring ?? null;
}

export function childrenOf(view: View): Children {
  const node = view._node;
  const { type } = node;
  if (type !== 'element' && type !== 'document' && type !== 'fragment') return NONE;
  return ringOf(view) ?? node.children;
}

export function childAt(parent: View, index: number): ChildView | null {
  return viewAt(parent, childrenOf(parent), index);
}

export function lastChildOf(parent: View): ChildView | null {
  const children = childrenOf(parent);
  return viewAt(parent, children, children.length - 1);
}

export function siblingOf(view: View, step: 1 | -1): ChildView | null {
  const parent = parentOf(view);
  if (parent === null) return null;
  const children = childrenOf(parent);
  return viewAt(parent, children, indexIn(parent, view, children) + step);
}

export function elementSiblingOf(view: View, step: 1 | -1): ElementView | null {
  const parent = parentOf(view);
  if (parent === null) return null;
  const children = childrenOf(parent);
  return elementFrom(parent, children, indexIn(parent, view, children) + step, step);
}

export function firstElementOf(parent: ParentView): ElementView | null {
  const children = childrenOf(parent);
  return elementFrom(parent, children, children instanceof Ring ? children.firstElement : 0, 1);
}

export function lastElementOf(parent: ParentView): ElementView | null {
  const children = childrenOf(parent);
  const last = children instanceof Ring ? children.lastElement : children.length - 1;
  return elementFrom(parent, children, last, -1);
}

function viewAt(parent: View, children: Children, index: number): ChildView | null {
  const child = index < 0 ? undefined : children.at(index);
  if (child === undefined) return null;
  const view = viewOf(child, parent);
  view._index = index;
  return view;
}

function elementFrom(parent: ParentView, children: Children, start: number, step: 1 | -1) {
  for (let index = start; index >= 0 && index < children.length; index += step) {
    if (children.at(index)?.type !== 'element') continue;
    return viewAt(parent, children, index) as ElementView;
  }
  return null;
}

export function indexIn(parent: ParentView, child: View, children = childrenOf(parent)): number {
  const node = child._node;
  const guess = child._index;
  if (children.at(guess) === node) return guess;
  const notes = children.length > FEW ? notesOf(parent) : { cursor: 0 };
  const index = indexNear(children, node, notes.cursor);
  if (index === -1) {
    throw new TypeError("The node is missing from its parent's children: keep the two in step.");
  }
  child._index = notes.cursor = index;
  return index;
}

/** Throws for a node of a page from `edit()`. `instead` is what does the same job there. */
export function checkChangeable(view: ParentView | null, instead: string): void {
  if (view !== null && ringOf(view) === null) checkWritable(view._node, instead);
}

/** Puts in a child that has no parent. */
export function insertAt(parent: ParentView, index: number, child: tree.ChildNode): void {
  const ring = ringForChange(parent, index);
  child.parent = parent._node;
  if (ring !== null) ring.insert(index, child);
  else if (index === parent._node.children.length) parent._node.children.push(child);
  else parent._node.children.splice(index, 0, child);
}

export function removeAt(parent: ParentView, index: number): void {
  const ring = ringForChange(parent, index);
  (childrenOf(parent).at(index) as tree.ChildNode).parent = null;
  if (ring !== null) ring.remove(index);
  else if (index === 0) parent._node.children.shift();
  else parent._node.children.splice(index, 1);
}

function notesOf(parent: ParentView): WideChildren {
  parent._wide ??= { ring: null, changes: 0, cursor: 0 };
  return parent._wide;
}

function ringForChange(parent: ParentView, index: number): Ring | null {
  const { length } = childrenOf(parent);
  if (length <= FEW) return ringOf(parent);
  const notes = notesOf(parent);
  notes.cursor = index;
  if (notes.ring === null && length > MAX_IN_ARRAY && ++notes.changes > CHANGES_BEFORE_RING) {
    moveToRing(parent._node, notes);
  }
  return notes.ring;
}

function moveToRing(node: tree.ParentNode, notes: WideChildren): void {
  const ring = new Ring(node.children);
  const set = (children: tree.ChildNode[]): tree.ChildNode[] => {
    notes.ring = null;
    notes.changes = 0;
    Object.defineProperty(node, 'children', { value: children, writable: true });
    return children;
  };
  notes.ring = ring;
  Object.defineProperty(node, 'children', { get: () => set(ring.toArray()), set });
}
