// A view is the DOM's object for one node of our tree. It holds no copy of what the node says.
import type * as tree from '@x/html-ast';
import { treeChanges } from '@x/html-core/changes';
import type { WideChildren } from './children.js';
import type { Home } from './home.js';

/** What an `Attr` stands for, since an attribute is no node in our tree. */
export interface AttributeNode {
  type: 'attribute';
  parent: null;
  attribute: tree.Attribute;
  element: ElementView | null;
}

export type AnyNode = tree.Node | AttributeNode;
export type ParentView = View<tree.ParentNode>;
export type ChildView = View<tree.ChildNode>;
export type ElementView = View<tree.Element>;

class Existing {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass then adds its fields to the object
    return object;
  }
}

/** Ties a view to its node by a private field: as invisible as a `WeakMap`, and much faster. */
class Viewed extends Existing {
  readonly #view: View;

  constructor(node: AnyNode, view: View) {
    super(node);
    this.#view = view;
  }

  static viewOf(node: object): View | null {
    return #view in node ? node.#view : null;
  }
}

/**
 * Its fields start with `_`, apart from the DOM's names. Symbols would hide them better, but each
 * kind of element has a class of its own, and over so many classes V8 reads names far faster.
 */
export class View<Of extends AnyNode = AnyNode> {
  declare readonly _node: Of;
  /** Read it with `homeOf`. */
  declare _home: Home;
  declare _homeChecked: number;
  /** Where the node was last seen among its siblings, which is only a guess. */
  declare _index: number;
  declare _wide: WideChildren | null;
  declare _parts: Record<string, unknown> | null;

  constructor(node: Of, home: Home) {
    if (home === undefined) {
      throw new TypeError('Illegal constructor: use parseDocument, or the methods of a document.');
    }
    this._node = node;
    this._home = home;
    this._homeChecked = treeChanges.count;
    this._index = 0;
    this._wide = null;
    this._parts = null;
    new Viewed(node, this);
  }

  /** As in a browser, JSON gets only what a program has put on the node. */
  toJSON(): object {
    return Object.fromEntries(Object.entries(this).filter(([name]) => !name.startsWith('_')));
  }
}

/** The view of a node, if one has been made. */
export const existingView = Viewed.viewOf as <Of extends AnyNode>(node: Of) => View<Of> | null;

/** The view of a node that has the same document as the view that it is `near`. */
export function viewOf<Of extends tree.Node>(node: Of, near: View): View<Of> {
  return existingView(node) ?? homeOf(near).newView(node);
}

export function viewOrNull<Of extends tree.Node>(node: Of | null | undefined, near: View) {
  return node ? viewOf(node, near) : null;
}

export function parentOf(view: View): ParentView | null {
  return viewOrNull(view._node.parent, view);
}

/** The state of the document that a node belongs to. */
export function homeOf(view: View): Home {
  const node = view._node;
  if (node.type === 'attribute' && node.element) return homeOf(node.element);
  if (view._homeChecked === treeChanges.count) return view._home;
  // html-ast may have moved the node to another document.
  for (let above = node.parent; above !== null; above = above.parent) {
    const ancestor = above.type === 'document' ? view._home.viewOf(above) : existingView(above);
    if (ancestor === null) continue;
    view._home = ancestor._home;
    if (ancestor._homeChecked === treeChanges.count) break;
  }
  view._homeChecked = treeChanges.count;
  return view._home;
}

/** An object that is made on first use and is the same from then on, such as `classList`. */
export function partOf<Part>(view: View, name: string, make: () => Part): Part {
  // An object is much smaller than a `Map`, and most nodes have one part or two.
  const parts = view._parts ?? {};
  view._parts = parts;
  parts[name] ??= make();
  return parts[name] as Part;
}

export function isView<Type extends AnyNode['type']>(
  view: View | null,
  type: Type,
): view is View<Extract<AnyNode, { type: Type }>> {
  return view?._node.type === type;
}

export function isParentView(view: View): view is ParentView {
  const { type } = view._node;
  return type === 'element' || type === 'document' || type === 'fragment';
}

export function rootOf(view: View): View {
  let root = view._node.parent;
  if (root === null) return view;
  while (root.parent !== null) root = root.parent;
  return viewOf(root, view);
}

export function isInclusiveAncestor(ancestor: AnyNode, node: AnyNode): boolean {
  let above: AnyNode | null = node;
  while (above !== null && above !== ancestor) above = above.parent;
  return above !== null;
}
