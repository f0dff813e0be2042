import type * as tree from '@x/html-ast';
import { domError } from '../algorithms/arguments.js';
import {
  findByName,
  findByNamespace,
  removeAttribute,
  storedName,
} from '../algorithms/attributes.js';
import { attributeName, qualified } from '../algorithms/names.js';
import { type Attr, attrOf, setAttr } from '../nodes/attr.js';
import type { ElementView } from '../view/view.js';
import { Indexed, SOURCE, type Source } from './indexed.js';

export class Attributes implements Source<Attr> {
  constructor(readonly element: ElementView) {}

  get length(): number {
    return this.element._node.attributes.length;
  }

  at(index: number): Attr | null {
    return attrOf(this.element, this.element._node.attributes[index]);
  }

  named(name: string): Attr | null {
    if (storedName(this.element, name) !== name) return null;
    return attrOf(this.element, findByName(this.element, name));
  }

  names(): string[] {
    return this.element._node.attributes.map((attribute) => qualified(attributeName(attribute)));
  }
}

/** https://dom.spec.whatwg.org/#interface-namednodemap */
export class NamedNodeMap extends Indexed<Attr> {
  declare readonly [SOURCE]: Attributes;

  getNamedItem(name: string): Attr | null {
    const { element } = this[SOURCE];
    return attrOf(element, findByName(element, name));
  }

  getNamedItemNS(namespace: string | null, localName: string): Attr | null {
    const { element } = this[SOURCE];
    return attrOf(element, findByNamespace(element, namespace, `${localName}`));
  }

  setNamedItem(attr: Attr): Attr | null {
    return setAttr(this[SOURCE].element, attr);
  }

  setNamedItemNS(attr: Attr): Attr | null {
    return setAttr(this[SOURCE].element, attr);
  }

  removeNamedItem(name: string): Attr | null {
    const { element } = this[SOURCE];
    return takeAttr(element, findByName(element, name));
  }

  removeNamedItemNS(namespace: string | null, localName: string): Attr | null {
    const { element } = this[SOURCE];
    return takeAttr(element, findByNamespace(element, namespace, `${localName}`));
  }
}

export function takeAttr(element: ElementView, attribute: tree.Attribute | undefined): Attr | null {
  if (attribute === undefined) throw domError('NotFound', 'The element has no such attribute.');
  const attr = attrOf(element, attribute);
  removeAttribute(element, attribute);
  return attr;
}
