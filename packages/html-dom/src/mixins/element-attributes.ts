import type * as tree from '@x/html-ast';
import { checkView } from '../algorithms/arguments.js';
import {
  changeAttribute,
  findByName,
  findByNamespace,
  ownerOf,
  putAttribute,
  removeAttribute,
  storedName,
  valueOrNull,
} from '../algorithms/attributes.js';
import { checkName, extractName, newAttribute } from '../algorithms/names.js';
import { live } from '../collections/indexed.js';
import { Attributes, NamedNodeMap, takeAttr } from '../collections/named-node-map.js';
import { type Attr, attrOf, setAttr } from '../nodes/attr.js';
import { partOf, View } from '../view/view.js';

/** The part of `Element` that is about attributes. https://dom.spec.whatwg.org/#dom-element-hasattributes */
export class ElementAttributes extends View<tree.Element> {
  hasAttributes(): boolean {
    return this._node.attributes.length > 0;
  }

  get attributes(): NamedNodeMap {
    return partOf(this, 'attributes', () => live(new NamedNodeMap(new Attributes(this))));
  }

  getAttributeNames(): string[] {
    return new Attributes(this).names();
  }

  getAttribute(name: string): string | null {
    return valueOrNull(findByName(this, name));
  }

  getAttributeNS(namespace: string | null, localName: string): string | null {
    return valueOrNull(findByNamespace(this, namespace, `${localName}`));
  }

  setAttribute(given: string, value: string): void {
    const name = checkName(storedName(this, given), 'attribute');
    const existing = findByName(this, name);
    if (existing) changeAttribute(this, existing, `${value}`);
    else putAttribute(this, { name, value: `${value}` });
  }

  setAttributeNS(namespace: string | null, qualifiedName: string, value: string): void {
    const name = extractName(namespace, `${qualifiedName}`, 'attribute');
    const existing = findByNamespace(this, name.namespace, name.localName);
    if (existing) changeAttribute(this, existing, `${value}`);
    else putAttribute(this, newAttribute(name, `${value}`));
  }

  removeAttribute(name: string): void {
    removeAttribute(this, findByName(this, name));
  }

  removeAttributeNS(namespace: string | null, localName: string): void {
    removeAttribute(this, findByNamespace(this, namespace, `${localName}`));
  }

  toggleAttribute(given: string, force?: boolean): boolean {
    const name = checkName(storedName(this, given), 'attribute');
    const existing = findByName(this, name);
    const isWanted = force === undefined ? !existing : Boolean(force);
    if (!isWanted) removeAttribute(this, existing);
    else if (!existing) putAttribute(this, { name, value: '' });
    return isWanted;
  }

  hasAttribute(name: string): boolean {
    return findByName(this, name) !== undefined;
  }

  hasAttributeNS(namespace: string | null, localName: string): boolean {
    return findByNamespace(this, namespace, `${localName}`) !== undefined;
  }

  getAttributeNode(name: string): Attr | null {
    return attrOf(this, findByName(this, name));
  }

  getAttributeNodeNS(namespace: string | null, localName: string): Attr | null {
    return attrOf(this, findByNamespace(this, namespace, `${localName}`));
  }

  setAttributeNode(attr: Attr): Attr | null {
    return setAttr(this, attr);
  }

  setAttributeNodeNS(attr: Attr): Attr | null {
    return setAttr(this, attr);
  }

  removeAttributeNode(attr: Attr): Attr | null {
    checkView(attr, 'attribute');
    return takeAttr(this, ownerOf(attr) === this ? attr._node.attribute : undefined);
  }
}
