import type * as tree from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkView, domError, nullableText } from '../algorithms/arguments.js';
import {
  attributeViews,
  changeAttribute,
  findByNamespace,
  ownerOf,
  putAttribute,
} from '../algorithms/attributes.js';
import { attributeName, newAttribute, qualified } from '../algorithms/names.js';
import type { Home } from '../view/home.js';
import { type AttributeNode, type ElementView, homeOf } from '../view/view.js';
import { COPY, Node } from './node.js';

/** https://dom.spec.whatwg.org/#interface-attr */
export class Attr extends Node<AttributeNode> {
  get namespaceURI(): string | null {
    return attributeName(this._node.attribute).namespace;
  }

  get prefix(): string | null {
    return attributeName(this._node.attribute).prefix;
  }

  get localName(): string {
    return attributeName(this._node.attribute).localName;
  }

  get name(): string {
    return qualified(attributeName(this._node.attribute));
  }

  get nodeName(): string {
    return this.name;
  }

  get value(): string {
    return detached(this._node.attribute.value);
  }

  set value(value: string) {
    const element = ownerOf(this);
    if (element === null) this._node.attribute.value = `${value}`;
    else changeAttribute(element, this._node.attribute, `${value}`);
  }

  override get nodeValue(): string {
    return this.value;
  }

  override set nodeValue(value: string | null) {
    this.value = nullableText(value);
  }

  override get textContent(): string {
    return this.value;
  }

  override set textContent(value: string | null) {
    this.value = nullableText(value);
  }

  get ownerElement(): ElementView | null {
    return ownerOf(this);
  }

  /** The standard has it always be true. */
  get specified(): boolean {
    return true;
  }

  override [COPY](home: Home): Attr {
    const { attribute } = this._node;
    return newAttr(newAttribute(attributeName(attribute), attribute.value), null, home);
  }
}

export function newAttr(attribute: tree.Attribute, element: ElementView | null, home: Home): Attr {
  const attr = new Attr({ type: 'attribute', parent: null, attribute, element }, home);
  attributeViews.set(attribute, attr);
  return attr;
}

export function attrOf(element: ElementView, attribute: tree.Attribute | undefined): Attr | null {
  if (attribute === undefined) return null;
  return (attributeViews.get(attribute) as Attr) ?? newAttr(attribute, element, homeOf(element));
}

/** https://dom.spec.whatwg.org/#concept-element-attributes-set */
export function setAttr(element: ElementView, attr: Attr): Attr | null {
  checkView(attr, 'attribute');
  const owner = ownerOf(attr);
  if (owner === element) return attr;
  if (owner !== null) throw domError('InUseAttribute', 'Another element has this attribute.');
  const old = findByNamespace(element, attr.namespaceURI, attr.localName);
  const oldAttr = attrOf(element, old);
  putAttribute(element, attr._node.attribute, old);
  attr._node.element = element;
  return oldAttr;
}
