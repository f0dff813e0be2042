// https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
import type * as tree from '@x/html-ast';
import { checkChangeable, childrenOf } from '../view/children.js';
import {
  type AnyNode,
  isParentView,
  isView,
  type ParentView,
  parentOf,
  type View,
} from '../view/view.js';
import { domError } from './arguments.js';

/** The template of each fragment that has been reached as its `content`. */
export const hosts = new WeakMap<AnyNode, tree.Element>();

/** Throws unless the nodes can go into `parent` before `child`, with those in `leaving` gone. */
export function checkInsertion(
  nodes: View[],
  parent: View,
  child: View | null,
  leaving: readonly AnyNode[] = [],
): asserts parent is ParentView {
  if (!isParentView(parent)) refuse('This kind of node has no children.');
  if (nodes.some((node) => isAround(node, parent)))
    refuse('A node cannot be inserted into itself.');
  if (child !== null && child._node.parent !== parent._node) {
    throw domError('NotFound', 'The node to insert before, or to replace, is not a child.');
  }
  const isDocument = isView(parent, 'document');
  for (const node of nodes) {
    const { type } = node._node;
    if (type === 'document' || type === 'attribute') refuse(`No ${type} can be a child.`);
    if (type === 'doctype' && !isDocument) refuse('A doctype can only be the child of a document.');
    checkChangeable(isView(node, 'fragment') ? node : parentOf(node), 'a copy from cloneNode');
  }
  if (isDocument) checkInDocument(nodes, parent._node, child, leaving);
  checkChangeable(parent, 'page.appendHtml or page.insertHtmlBefore');
}

/** https://dom.spec.whatwg.org/#concept-tree-host-including-inclusive-ancestor */
function isAround(view: View, inner: View): boolean {
  const node = view._node;
  // Without this, building a deep tree from the top would be quadratic.
  const isEmpty = childrenOf(view).length === 0 && !(node.type === 'element' && node.content);
  if (isEmpty) return view === inner;
  let above: AnyNode | undefined = inner._node;
  while (above !== undefined && above !== node) above = above.parent ?? hosts.get(above);
  return above === node;
}

/** A document has no text, and at most one doctype, followed by at most one element. */
function checkInDocument(
  nodes: View[],
  { children }: tree.Document,
  child: View | null,
  leaving: readonly AnyNode[],
): void {
  const added = nodes.flatMap<AnyNode>(({ _node: node }) =>
    node.type === 'fragment' ? node.children : node,
  );
  if (added.some(({ type }) => type === 'text')) refuse('Text cannot be the child of a document.');
  const index = child === null ? children.length : children.indexOf(child._node as tree.ChildNode);
  const staying = (some: AnyNode[]) => some.filter((each) => !leaving.includes(each));
  const order = [...staying(children.slice(0, index)), ...added, ...staying(children.slice(index))]
    .map(({ type }) => type)
    .filter((type) => type === 'doctype' || type === 'element');
  if (order.length > 2 || (order.length === 2 && order.join() !== 'doctype,element')) {
    refuse('A document can have one doctype, and after it one element.');
  }
}

function refuse(message: string): never {
  throw domError('HierarchyRequest', message);
}
