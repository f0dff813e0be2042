// Users' changes to the structure of a tree. Each checks all its arguments before it changes anything.

import { treeChanges } from '@x/html-core/changes';
import { checkElement, checkNode, checkParent } from '@x/html-core/guards';
import type { ChildNode, Element, Node, ParentNode } from '@x/html-core/nodes';
import { checkWritable } from '@x/html-core/read-only';
import { attachAt, attachChildren, detachChildren } from './attach.js';
import { newText } from './nodes.js';
import { positionOf } from './siblings.js';
import { visit } from './visit.js';

/** Far fewer than engines allow as the arguments of a call. */
const MAX_SPREAD = 1024;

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
  checkInsertion(parent, [node], 'page.appendHtml or page.insertHtmlBefore');
  if (reference !== null && reference?.parent !== parent) {
    throw new TypeError('The node to insert before must be a child of the parent, or null.');
  }
  if (node === reference) return;
  removeNode(node);
  const index = reference === null ? parent.children.length : positionOf(reference, parent);
  attachAt(parent, node, index);
}

/** Takes a node out of its parent, if it has one. */
export function removeNode(node: ChildNode): void {
  checkRemoval(node);
  treeChanges.count++;
  node.parent?.children.splice(positionOf(node, node.parent), 1);
  node.parent = null;
}

/** Takes any number of nodes out of their parents, in one pass over each parent. */
export function removeNodes(nodes: Iterable<ChildNode>): void {
  const list = arrayOf(nodes);
  for (const node of list) checkRemoval(node);
  treeChanges.count++;
  detachAll(list);
}

/** Gives a parent these children instead of its own, taking them from where they were. A string is text. */
export function replaceChildren(parent: ParentNode, nodes: Iterable<ChildNode | string>): void {
  const children = nodesOf(nodes);
  checkInsertion(parent, children, 'page.setInnerHtml');
  // Making an empty element comes through here, and changes no tree.
  if (children.length === 0 && parent.children.length === 0) return;
  treeChanges.count++;
  detachChildren(parent);
  detachAll(children);
  attachChildren(parent, children);
}

/** Puts a node, a text or a list of them in the place of `node`, taking them from where they were. */
export function replaceNode(
  node: ChildNode,
  replacement: ChildNode | string | Iterable<ChildNode | string>,
): void {
  const parent = parentOf(node);
  const nodes = nodesOf(isList(replacement) ? replacement : [replacement]);
  checkInsertion(parent, nodes, 'page.replaceWithHtml');
  detachAll(nodes.filter((other) => other !== node));
  putInPlaceOf(node, parent, nodes);
}

/** Puts an element's children in its place, or a template's contents. */
export function unwrapNode(element: Element): void {
  checkElement(element);
  const parent = parentOf(element);
  checkWritable(parent, 'page.unwrap');
  const contents = element.content === null ? [] : detachChildren(element.content);
  putInPlaceOf(element, parent, contents.concat(detachChildren(element)));
}

function putInPlaceOf(node: ChildNode, parent: ParentNode, nodes: ChildNode[]): void {
  const { children } = parent;
  const index = positionOf(node, parent);
  treeChanges.count++;
  if (nodes.length <= MAX_SPREAD) children.splice(index, 1, ...nodes);
  else parent.children = children.slice(0, index).concat(nodes, children.slice(index + 1));
  node.parent = null;
  for (const child of nodes) child.parent = parent;
}

function detachAll(nodes: ChildNode[]): void {
  // A single node needs no pass over its siblings.
  if (nodes.length === 1) removeNode(nodes[0] as ChildNode);
  const parents = new Set<ParentNode>();
  for (const node of nodes) {
    if (node.parent !== null) parents.add(node.parent);
    node.parent = null;
  }
  for (const parent of parents) {
    parent.children = parent.children.filter((child) => child.parent !== null);
  }
}

function parentOf(node: ChildNode): ParentNode {
  checkNode(node);
  if (node.parent !== null) return node.parent;
  throw new TypeError('The node has no parent, so it has no place for others to take.');
}

function isList<Item>(value: Item | Iterable<Item>): value is Iterable<Item> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** A copy, since the list may be the children of a parent that is about to change. */
function arrayOf<Item>(list: Iterable<Item>): Item[] {
  if (isList<unknown>(list)) return Array.from(list);
  throw new TypeError('Pass the nodes as an array, even if there is only one.');
}

function nodesOf(list: Iterable<ChildNode | string>): ChildNode[] {
  const nodes = arrayOf(list).map((item) =>
    typeof item === 'string' ? newText(item, 0, 0) : item,
  );
  return nodes.length > 1 ? Array.from(new Set(nodes)) : nodes;
}

function checkRemoval(node: ChildNode): void {
  checkNode(node);
  checkWritable(node.parent, 'page.remove');
}

/** `method` is what does the same job on a page from `edit()`. */
function checkInsertion(parent: ParentNode, nodes: Node[], method: string): void {
  checkParent(parent);
  checkWritable(parent, method);
  for (const node of nodes) {
    checkNode(node);
    checkWritable(node.parent, 'a copy from cloneNode');
    if (node.type === 'document' || node.type === 'fragment') {
      throw new TypeError('A document or fragment cannot be a child: insert its children instead.');
    }
  }
  // Only what has something inside it can be around the parent.
  const holders = nodes.filter((node) => node === parent || holdsAnything(node));
  if (holders.length > 0 && isInsideAny(parent, holders)) {
    throw new TypeError('A node cannot be inserted into itself.');
  }
}

function holdsAnything(node: Node): boolean {
  return node.type === 'element' && (node.children.length > 0 || node.content !== null);
}

function isInsideAny(parent: ParentNode, nodes: Node[]): boolean {
  const line = new Set<Node>([parent]);
  let root = parent;
  while (root.parent !== null) {
    root = root.parent;
    line.add(root);
  }
  if (nodes.some((node) => line.has(node))) return true;
  // A fragment may be a template's contents. It does not know its template, so that is sought from above.
  return root.type === 'fragment' && reaches(nodes, root);
}

function reaches(nodes: Node[], contents: ParentNode): boolean {
  // Some of the nodes may be inside others, and nothing is to be searched twice.
  const starts = new Set(nodes);
  let isFound = false;
  for (const start of nodes) {
    const enter = (node: Node): 'skip' | undefined => {
      isFound ||= node === contents;
      return node !== start && starts.has(node) ? 'skip' : undefined;
    };
    visit(start, { enter }, { templates: true });
  }
  return isFound;
}
