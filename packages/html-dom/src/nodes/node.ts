import type * as tree from '@x/html-ast';
import { checkView, domError } from '../algorithms/arguments.js';
import { clone } from '../algorithms/clone.js';
import { areEqual, Position, positionOf } from '../algorithms/compare.js';
import { preInsert, remove, replace } from '../algorithms/mutation.js';
import { namespaceFrom } from '../algorithms/names.js';
import { locateNamespace, locatePrefix } from '../algorithms/namespace-lookup.js';
import { normalize } from '../algorithms/text.js';
import { childNodesOf, type NodeList } from '../collections/node-list.js';
import { defineConstants } from '../mixins/include.js';
import { childAt, childrenOf, lastChildOf, siblingOf } from '../view/children.js';
import type { Home } from '../view/home.js';
import {
  type AnyNode,
  homeOf,
  isInclusiveAncestor,
  isParentView,
  isView,
  parentOf,
  partOf,
  rootOf,
  View,
} from '../view/view.js';

/** Makes a copy that belongs to a document. */
export const COPY = Symbol('copy');

const NODE_TYPES = {
  ELEMENT_NODE: 1,
  ATTRIBUTE_NODE: 2,
  TEXT_NODE: 3,
  CDATA_SECTION_NODE: 4,
  ENTITY_REFERENCE_NODE: 5,
  ENTITY_NODE: 6,
  PROCESSING_INSTRUCTION_NODE: 7,
  COMMENT_NODE: 8,
  DOCUMENT_NODE: 9,
  DOCUMENT_TYPE_NODE: 10,
  DOCUMENT_FRAGMENT_NODE: 11,
  NOTATION_NODE: 12,
} as const;

export function nodeTypeOf({ type }: AnyNode): number {
  switch (type) {
    case 'element':
      return NODE_TYPES.ELEMENT_NODE;
    case 'text':
      return NODE_TYPES.TEXT_NODE;
    case 'comment':
      return NODE_TYPES.COMMENT_NODE;
    case 'attribute':
      return NODE_TYPES.ATTRIBUTE_NODE;
    case 'processingInstruction':
      return NODE_TYPES.PROCESSING_INSTRUCTION_NODE;
    case 'document':
      return NODE_TYPES.DOCUMENT_NODE;
    case 'doctype':
      return NODE_TYPES.DOCUMENT_TYPE_NODE;
    case 'fragment':
      return NODE_TYPES.DOCUMENT_FRAGMENT_NODE;
  }
}

/** https://dom.spec.whatwg.org/#interface-node */
export class Node<Of extends AnyNode = AnyNode> extends View<Of> {
  get nodeType(): number {
    return nodeTypeOf(this._node);
  }

  get baseURI(): string {
    return homeOf(this).baseUrl;
  }

  get isConnected(): boolean {
    return isView(rootOf(this), 'document');
  }

  get ownerDocument(): View | null {
    return this._node.type === 'document' ? null : homeOf(this).document;
  }

  getRootNode(): View {
    return rootOf(this);
  }

  get parentNode(): View | null {
    return parentOf(this);
  }

  get parentElement(): View | null {
    return this._node.parent?.type === 'element' ? parentOf(this) : null;
  }

  hasChildNodes(): boolean {
    return childrenOf(this).length > 0;
  }

  get childNodes(): NodeList {
    return partOf(this, 'childNodes', () => childNodesOf(this));
  }

  get firstChild(): View | null {
    return childAt(this, 0);
  }

  get lastChild(): View | null {
    return lastChildOf(this);
  }

  get previousSibling(): View | null {
    return siblingOf(this, -1);
  }

  get nextSibling(): View | null {
    return siblingOf(this, 1);
  }

  // Where a kind of node has no value or text, the standard says that setting it does nothing.
  get nodeValue(): string | null {
    return null;
  }

  set nodeValue(_: string | null) {}

  get textContent(): string | null {
    return null;
  }

  set textContent(_: string | null) {}

  normalize(): void {
    if (isParentView(this)) normalize(this);
  }

  cloneNode(isDeep = false): View {
    return this[COPY](homeOf(this), Boolean(isDeep));
  }

  [COPY](home: Home, isDeep: boolean): View {
    return home.newView(clone(this._node as tree.Node, isDeep));
  }

  isEqualNode(other: View | null): boolean {
    return isGiven(other) && areEqual(this._node, other._node);
  }

  isSameNode(other: View | null): boolean {
    return isGiven(other) && other === this;
  }

  compareDocumentPosition(other: View): number {
    checkView(other);
    return positionOf(other, this);
  }

  contains(other: View | null): boolean {
    return isGiven(other) && isInclusiveAncestor(this._node, other._node);
  }

  lookupPrefix(given: string | null): string | null {
    const namespace = namespaceFrom(given);
    return namespace && locatePrefix(this, namespace);
  }

  lookupNamespaceURI(prefix: string | null): string | null {
    return locateNamespace(this, namespaceFrom(prefix));
  }

  isDefaultNamespace(namespace: string | null): boolean {
    return locateNamespace(this, null) === namespaceFrom(namespace);
  }

  insertBefore(node: View, child: View | null): View {
    checkView(node);
    preInsert([node], this, isGiven(child) ? child : null);
    return node;
  }

  appendChild(node: View): View {
    checkView(node);
    preInsert([node], this, null);
    return node;
  }

  replaceChild(node: View, child: View): View {
    checkView(node);
    checkView(child);
    replace(child, [node], this);
    return child;
  }

  removeChild(child: View): View {
    checkView(child);
    if (child._node.parent !== this._node) throw domError('NotFound', 'The node is not a child.');
    remove(child);
    return child;
  }
}

defineConstants(Node, {
  ...NODE_TYPES,
  DOCUMENT_POSITION_DISCONNECTED: Position.Disconnected,
  DOCUMENT_POSITION_PRECEDING: Position.Preceding,
  DOCUMENT_POSITION_FOLLOWING: Position.Following,
  DOCUMENT_POSITION_CONTAINS: Position.Contains,
  DOCUMENT_POSITION_CONTAINED_BY: Position.ContainedBy,
  DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC: Position.ImplementationSpecific,
});

/** For an argument that is a node or null. */
function isGiven(node: View | null | undefined): node is View {
  if (node === null || node === undefined) return false;
  checkView(node);
  return true;
}
