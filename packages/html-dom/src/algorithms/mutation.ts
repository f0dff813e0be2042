// https://dom.spec.whatwg.org/#mutation-algorithms
import type * as tree from '@x/html-ast';
import { createText } from '@x/html-ast';
import { NAMESPACES } from '@x/html-core/namespaces';
import {
  checkChangeable,
  childAt,
  childrenOf,
  indexIn,
  insertAt,
  removeAt,
  siblingOf,
} from '../view/children.js';
import type { Home } from '../view/home.js';
import {
  type ChildView,
  existingView,
  homeOf,
  isView,
  type ParentView,
  parentOf,
  View,
} from '../view/view.js';
import { newElement } from './names.js';
import { checkInsertion } from './validity.js';

/** https://dom.spec.whatwg.org/#concept-node-pre-insert */
export function preInsert(nodes: View[], parent: View, child: View | null): void {
  checkInsertion(nodes, parent, child);
  insert(nodes, parent, child === nodes[0] ? siblingOf(child, 1) : child);
}

/** https://dom.spec.whatwg.org/#concept-node-replace */
export function replace(child: View, nodes: View[], parent: View): void {
  checkInsertion(nodes, parent, child, [child._node]);
  const next = siblingOf(child, 1);
  const reference = next === nodes[0] ? siblingOf(next, 1) : next;
  for (const node of nodes) remove(node);
  remove(child);
  insert(nodes, parent, reference);
}

/** Like `replace`, but text at either end joins the text beside it, as with Chromium's `outerHTML`. */
export function replaceAndJoin(child: View, node: View, parent: View): void {
  const [previous, next] = [siblingOf(child, -1), siblingOf(child, 1)];
  replace(child, [node], parent);
  for (const first of [next && siblingOf(next, -1), previous]) {
    const second = first && siblingOf(first, 1);
    if (!isView(first, 'text') || !isView(second, 'text')) continue;
    first._node.text += second._node.text;
    remove(second);
  }
}

/** https://dom.spec.whatwg.org/#concept-node-replace-all */
export function replaceAll(nodes: View[], parent: ParentView): void {
  checkChangeable(parent, 'page.setInnerHtml');
  removeChildren(parent);
  insert(nodes, parent, null);
}

/** https://dom.spec.whatwg.org/#string-replace-all */
export function replaceAllWithText(text: string, parent: ParentView): void {
  const children = childrenOf(parent);
  const only = children.length === 1 ? children.at(0) : undefined;
  // Like Chromium, this keeps a node that has the text already.
  if (text !== '' && only?.type === 'text' && only.text === text) return;
  replaceAll(text === '' ? [] : [newText(text, parent)], parent);
}

export function newText(text: string, near: View): View<tree.Text> {
  return homeOf(near).newView(createText(text));
}

export function newHtmlElement(localName: string, near: View): View<tree.Element> {
  return homeOf(near).newView(newElement({ namespace: NAMESPACES.html, prefix: null, localName }));
}

/** Makes an HTML element, and puts it in a parent: before a child, or else last. */
export function addElement(name: string, parent: View, child: View | null = null) {
  const element = newHtmlElement(name, parent);
  preInsert([element], parent, child);
  return element;
}

/** https://dom.spec.whatwg.org/#concept-node-insert */
function insert(given: View[], parent: ParentView, child: View | null): void {
  const home = homeOf(parent);
  const nodes = given.length === 1 ? contentOf(given[0] as View) : (given as ChildView[]);
  for (const each of nodes) adopt(each, home);
  let index = child === null ? childrenOf(parent).length : indexIn(parent, child);
  for (const each of nodes) {
    each._index = index;
    insertAt(parent, index++, each._node);
    moved(each, parent, home);
  }
  if (child !== null) child._index = index;
}

/** https://dom.spec.whatwg.org/#concept-node-remove */
export function remove(node: View): void {
  const parent = parentOf(node);
  if (parent === null) return;
  checkChangeable(parent, 'page.remove');
  const home = homeOf(node);
  for (const reference of home.listeners) {
    const listener = reference.deref();
    if (listener === undefined) home.listeners.delete(reference);
    else listener.beforeRemoval(node);
  }
  removeAt(parent, indexIn(parent, node));
  moved(node, parent, home);
}

/** A fragment is inserted as its children, which leave it. */
function contentOf(node: View): ChildView[] {
  return isView(node, 'fragment') ? removeChildren(node) : [node as ChildView];
}

function removeChildren(parent: ParentView): ChildView[] {
  const removed: ChildView[] = [];
  for (let child = childAt(parent, 0); child !== null; child = childAt(parent, 0)) {
    remove(child);
    removed.push(child);
  }
  return removed;
}

function moved(node: View, parent: ParentView, home: Home): void {
  if (isView(node, 'element')) home.changed((search) => search.followMove(node, parent._node));
}

/** https://dom.spec.whatwg.org/#concept-node-adopt */
export function adopt(top: View, home: Home): void {
  remove(top);
  const old = homeOf(top);
  if (old === home) return;
  top._home = home;
  const root = top._node;
  if (root.type === 'attribute') return;
  const pending: [tree.Node, Home][] = [[root, home]];
  for (const [node, into] of pending) {
    const view = existingView(node);
    if (view !== null) view._home = into;
    if ('children' in node) for (const child of node.children) pending.push([child, into]);
    if (node.type === 'element' && node.content) pending.push([node.content, into.forTemplates]);
  }
  old.changed();
  for (const reference of old.listeners) {
    const listener = reference.deref();
    if (listener === undefined || homeOf(listener.root) === old) continue;
    old.listeners.delete(reference);
    homeOf(listener.root).listeners.add(reference);
  }
}

/**
 * The arguments of `append` and its like as nodes. If there are several, they leave their places.
 * https://dom.spec.whatwg.org/#convert-nodes-into-a-node
 */
export function nodesFrom(items: unknown[], parent: ParentView): View[] {
  checkChangeable(parent, 'page.appendHtml or page.insertHtmlBefore');
  const given = items.map((item) => (item instanceof View ? item : newText(`${item}`, parent)));
  if (given.length === 1) return given;
  const nodes = given.flatMap(contentOf);
  for (const node of nodes) remove(node);
  // A node that is given twice goes where it is given last.
  return [...new Set(nodes.reverse())].reverse();
}
