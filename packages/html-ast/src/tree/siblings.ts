// Nodes do not store their position, so it has to be sought among the parent's children. In a long
// list the search starts where it is likely to end, which makes any pass along the list linear.
import { checkNode } from '@x/html-core/guards';
import type { ChildNode, Node, ParentNode } from '@x/html-core/nodes';

/** Up to this many children, a plain search is faster than keeping notes. */
const FEW = 64;

// Both are only guesses, so a tree that is changed by hand is safe.
const lastSought = /* @__PURE__ */ new WeakMap<ParentNode, number>();
const lastSeenAt = /* @__PURE__ */ new WeakMap<ChildNode, number>();

/** The node after this one in its parent, of any type, or null. */
export function nextSibling(node: Node): ChildNode | null {
  return siblingOf(node, 1);
}

/** The node before this one in its parent, of any type, or null. */
export function previousSibling(node: Node): ChildNode | null {
  return siblingOf(node, -1);
}

function siblingOf(node: Node, step: 1 | -1): ChildNode | null {
  checkNode(node);
  if (node.parent === null) return null;
  const { children } = node.parent;
  const index = positionOf(node, node.parent) + step;
  const sibling = children[index] ?? null;
  if (sibling !== null && children.length > FEW) lastSeenAt.set(sibling, index);
  return sibling;
}

/** The index of a node among the children of its parent. */
export function positionOf(node: ChildNode, parent: ParentNode): number {
  const { children } = parent;
  const index = children.length > FEW ? searchFromGuesses(node, parent) : children.indexOf(node);
  if (index >= 0) return index;
  throw new TypeError("The node is missing from its parent's children: keep the two in step.");
}

function searchFromGuesses(node: ChildNode, parent: ParentNode): number {
  const { children } = parent;
  const seenAt = lastSeenAt.get(node) ?? 0;
  const guess = children[seenAt] === node ? seenAt : (lastSought.get(parent) ?? 0);
  const index = searchAround(children, Math.min(guess, children.length - 1), node);
  lastSought.set(parent, Math.max(index, 0));
  return index;
}

function searchAround(children: ChildNode[], middle: number, node: ChildNode): number {
  for (let up = middle, down = middle - 1; up < children.length || down >= 0; up++, down--) {
    if (up < children.length && children[up] === node) return up;
    if (down >= 0 && children[down] === node) return down;
  }
  return -1;
}
