// https://dom.spec.whatwg.org/#concept-element-attributes-change
import type * as tree from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { detached } from '@x/html-core/engine';
import { checkChangeable } from '../view/children.js';
import { type AttributeNode, type ElementView, homeOf, type View } from '../view/view.js';
import { attributeName, hasNamespace, namespaceFrom, qualified } from './names.js';

/** The `Attr` of each attribute that has been asked for as one. */
export const attributeViews = new WeakMap<tree.Attribute, View<AttributeNode>>();

/** Names are given in any letter case for an HTML element. */
export function storedName(element: ElementView, name: unknown): string {
  return element._node.namespace === 'html' ? asciiLowerCase(`${name}`) : `${name}`;
}

/** https://dom.spec.whatwg.org/#concept-element-attributes-get-by-name */
export function findByName(element: ElementView, given: unknown): tree.Attribute | undefined {
  const name = storedName(element, given);
  for (const attribute of element._node.attributes) {
    const own = attribute.namespace ? qualified(attributeName(attribute)) : attribute.name;
    if (own === name) return attribute;
  }
  return undefined;
}

/** https://dom.spec.whatwg.org/#concept-element-attributes-get-by-namespace */
export function findByNamespace(element: ElementView, namespace: unknown, localName: string) {
  const wanted = namespaceFrom(namespace);
  return element._node.attributes.find((attribute) => {
    if (!attribute.name.endsWith(localName)) return false;
    const name = attributeName(attribute);
    return name.namespace === wanted && name.localName === localName;
  });
}

function findPlain(element: ElementView, name: string): tree.Attribute | undefined {
  for (const attribute of element._node.attributes) {
    if (attribute.name === name && !hasNamespace(attribute)) return attribute;
  }
  return undefined;
}

export function valueOrNull(attribute: tree.Attribute | undefined): string | null {
  return attribute === undefined ? null : detached(attribute.value);
}

/** The value of an attribute without a namespace. */
export function read(element: ElementView, name: string): string | null {
  return valueOrNull(findPlain(element, name));
}

/** Sets an attribute without a namespace. Null removes it. */
export function write(element: ElementView, name: string, value: string | null): void {
  const existing = findPlain(element, name);
  if (value === null) removeAttribute(element, existing);
  else if (existing) changeAttribute(element, existing, value);
  else putAttribute(element, { name, value });
}

export function changeAttribute(element: ElementView, attribute: tree.Attribute, value: string) {
  checkChangeable(element, 'page.setAttribute');
  attribute.value = value;
  changed(element, attribute);
}

/** Adds an attribute at the end, or in the place of an old one. */
export function putAttribute(element: ElementView, added: tree.Attribute, old?: tree.Attribute) {
  checkChangeable(element, 'page.setAttribute');
  const { attributes } = element._node;
  attributes[old ? attributes.indexOf(old) : attributes.length] = added;
  if (old) release(element, old);
  changed(element, added);
}

export function removeAttribute(element: ElementView, attribute: tree.Attribute | undefined): void {
  if (attribute === undefined) return;
  checkChangeable(element, 'page.removeAttribute');
  const { attributes } = element._node;
  attributes.splice(attributes.indexOf(attribute), 1);
  release(element, attribute);
  changed(element, attribute);
}

/** The element that has the attribute now. html-ast may have removed it. */
export function ownerOf(view: View<AttributeNode>): ElementView | null {
  const { attribute, element } = view._node;
  if (element && !element._node.attributes.includes(attribute)) release(element, attribute);
  return view._node.element;
}

function release(element: ElementView, attribute: tree.Attribute): void {
  const view = attributeViews.get(attribute);
  if (view === undefined) return;
  view._home = homeOf(element);
  view._node.element = null;
}

function changed(element: ElementView, { name }: tree.Attribute): void {
  homeOf(element).changed((search) => search.followAttribute(element, name));
}
