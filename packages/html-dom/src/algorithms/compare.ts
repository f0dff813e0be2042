import type * as tree from '@x/html-ast';
import { indexIn } from '../view/children.js';
import { type AnyNode, isView, type ParentView, parentOf, type View } from '../view/view.js';
import { ownerOf } from './attributes.js';
import { attributeName, elementName } from './names.js';

export const enum Position {
  Disconnected = 1,
  Preceding = 2,
  Following = 4,
  Contains = 8,
  ContainedBy = 16,
  ImplementationSpecific = 32,
}

/** https://dom.spec.whatwg.org/#concept-node-equals */
export function areEqual(first: AnyNode, second: AnyNode): boolean {
  const pending: [AnyNode, AnyNode][] = [[first, second]];
  for (const [one, other] of pending) {
    if (one.type !== other.type || factsOf(one) !== factsOf(other)) return false;
    if (!('children' in one && 'children' in other)) continue;
    if (one.children.length !== other.children.length) return false;
    one.children.forEach((child, index) => {
      pending.push([child, other.children[index] as AnyNode]);
    });
  }
  return true;
}

/** All that counts about a node but its type and its children. */
function factsOf(node: AnyNode): string {
  switch (node.type) {
    case 'element': {
      const { namespace, prefix, localName } = elementName(node);
      const attributes = node.attributes.map(factsOfAttribute).sort();
      return JSON.stringify([namespace, prefix, localName, attributes]);
    }
    case 'attribute':
      return factsOfAttribute(node.attribute);
    case 'doctype':
      return JSON.stringify([node.name, node.publicId, node.systemId]);
    case 'processingInstruction':
      return `${node.target} ${node.data}`;
    default:
      return 'text' in node ? node.text : '';
  }
}

function factsOfAttribute(attribute: tree.Attribute): string {
  const { namespace, localName } = attributeName(attribute);
  return JSON.stringify([namespace, localName, attribute.value]);
}

/** Separate trees have no order of their own, but must be given the same one each time. */
const ranks = new WeakMap<View, number>();
let lastRank = 0;

/** https://dom.spec.whatwg.org/#dom-node-comparedocumentposition */
export function positionOf(other: View, reference: View): number {
  if (other === reference) return 0;
  const [others, own] = [lineOf(other), lineOf(reference)];
  const parent = dropShared(others, own);
  const [one, two] = [others.at(-1), own.at(-1)];
  if (one === undefined) return Position.Contains | Position.Preceding;
  if (two === undefined) return Position.ContainedBy | Position.Following;
  const place = (view: View) => (parent === null ? rankOf(view) : placeIn(parent, view));
  const order = place(one) < place(two) ? Position.Preceding : Position.Following;
  if (parent === null) return order | Position.Disconnected | Position.ImplementationSpecific;
  const areAttributes = isView(one, 'attribute') && isView(two, 'attribute');
  return areAttributes ? order | Position.ImplementationSpecific : order;
}

/** A node and its ancestors, of which an attribute's element is one here. */
function lineOf(view: View): View[] {
  const line = [view];
  let above: View | null = isView(view, 'attribute') ? ownerOf(view) : parentOf(view);
  for (; above !== null; above = parentOf(above)) line.push(above);
  return line;
}

/** Takes off the ancestors that two lines share, and returns the lowest of them. */
function dropShared(one: View[], other: View[]): ParentView | null {
  let shared: View | undefined;
  while (one.length > 0 && one.at(-1) === other.at(-1)) {
    shared = one.pop();
    other.pop();
  }
  return (shared as ParentView | undefined) ?? null;
}

/** Attributes come before children. */
function placeIn(parent: ParentView, view: View): number {
  if (!isView(view, 'attribute')) return indexIn(parent, view);
  const { attributes } = parent._node as tree.Element;
  return attributes.indexOf(view._node.attribute) - attributes.length;
}

function rankOf(root: View): number {
  if (!ranks.has(root)) ranks.set(root, ++lastRank);
  return ranks.get(root) as number;
}
