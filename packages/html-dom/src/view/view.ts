// A view is the DOM's object for one node of our tree. It holds no copy of what the node says.
import type * as tree from '@x/html-ast';
import { treeChanges } from '@x/html-core/changes';
import type { WideChildren } from './children.js';
import type { Home } from './home.js';

// Symbols keep these apart from the DOM's names, and from those that programs put on nodes.
export const NODE = Symbol('node');
export const HOME = Symbol('home');
export const HOME_CHECKED = Symbol('home checked');
export const INDEX = Symbol('index');
export const WIDE = Symbol('wide');
const PARTS = Symbol('parts');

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

export class View<Of extends AnyNode = AnyNode> {
  declare readonly [NODE]: Of;
  /** Read it with `homeOf`. */
  declare [HOME]: Home;
  declare [HOME_CHECKED]: number;
  /** Where the node was last seen among its siblings, which is only a guess. */
  declare [INDEX]: number;
  declare [WIDE]: WideChildren | null;
  declare [PARTS]: Record<string, unknown> | null;

  constructor(node: Of, home: Home) {
    if (home === undefined) {
      throw new TypeError('Illegal constructor: use parseDocument, or the methods of a document.');
    }
    this[NODE] = node;
    this[HOME] = home;
    this[HOME_CHECKED] = treeChanges.count;
    this[INDEX] = 0;
    this[WIDE] = null;
    this[PARTS] = null;
    new Viewed(node, this);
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
  return viewOrNull(view[NODE].parent, view);
}

/** The state of the document that a node belongs to. */
export function homeOf(view: View): Home {
  const node = view[NODE];
  if (node.type === 'attribute' && node.element) return homeOf(node.element);
  if (view[HOME_CHECKED] === treeChanges.count) return view[HOME];
  // html-ast may have moved the node to another document.
  for (let above = node.parent; above !== null; above = above.parent) {
    const ancestor = above.type === 'document' ? view[HOME].viewOf(above) : existingView(above);
    if (ancestor === null) continue;
    view[HOME] = ancestor[HOME];
    if (ancestor[HOME_CHECKED] === treeChanges.count) break;
  }
  view[HOME_CHECKED] = treeChanges.count;
  return view[HOME];
}

/** An object that is made on first use and is the same from then on, such as `classList`. */
export function partOf<Part>(view: View, name: string, make: () => Part): Part {
  // An object is much smaller than a `Map`, and most nodes have one part or two.
  const parts = view[PARTS] ?? {};
  view[PARTS] = parts;
  parts[name] ??= make();
  return parts[name] as Part;
}

export function isView<Type extends AnyNode['type']>(
  view: View | null,
  type: Type,
): view is View<Extract<AnyNode, { type: Type }>> {
  return view?.[NODE].type === type;
}

export function isParentView(view: View): view is ParentView {
  const { type } = view[NODE];
  return type === 'element' || type === 'document' || type === 'fragment';
}

export function rootOf(view: View): View {
  let root = view[NODE].parent;
  if (root === null) return view;
  while (root.parent !== null) root = root.parent;
  return viewOf(root, view);
}

export function isInclusiveAncestor(ancestor: AnyNode, node: AnyNode): boolean {
  let above: AnyNode | null = node;
  while (above !== null && above !== ancestor) above = above.parent;
  return above !== null;
}
