import type * as tree from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { isHtml } from '@x/html-core/nodes';
import { closest, matches } from '@x/html-query';
import { checkView, domError, nullToEmpty } from '../algorithms/arguments.js';
import { contentsOf, fragmentFrom, markupOf } from '../algorithms/markup.js';
import { newText, preInsert, replaceAll, replaceAndJoin } from '../algorithms/mutation.js';
import { elementName, qualified } from '../algorithms/names.js';
import { ChildNode, NonDocumentTypeChildNode } from '../mixins/child-node.js';
import { ElementAttributes } from '../mixins/element-attributes.js';
import { ElementsBy } from '../mixins/elements-by.js';
import { include } from '../mixins/include.js';
import { DescendantText, ParentNode, query } from '../mixins/parent-node.js';
import { childAt, siblingOf } from '../view/children.js';
import { isView, type ParentView, parentOf, type View, viewOrNull } from '../view/view.js';
import { Node } from './node.js';

/** https://dom.spec.whatwg.org/#interface-element */
export class Element extends Node<tree.Element> {
  /** Kept, since DOM code asks for it at every step. */
  private _tagName: string | null = null;

  get namespaceURI(): string | null {
    return elementName(this._node).namespace;
  }

  get prefix(): string | null {
    return elementName(this._node).prefix;
  }

  get localName(): string {
    return elementName(this._node).localName;
  }

  get tagName(): string {
    this._tagName ??= tagNameOf(this._node);
    return this._tagName;
  }

  get nodeName(): string {
    return this.tagName;
  }

  closest(selector: string): View | null {
    return viewOrNull(query(closest, this, selector), this);
  }

  matches(selector: string): boolean {
    return query(matches, this, selector);
  }

  webkitMatchesSelector(selector: string): boolean {
    return this.matches(selector);
  }

  /** https://html.spec.whatwg.org/#dom-element-innerhtml */
  get innerHTML(): string {
    return markupOf(this, true);
  }

  set innerHTML(html: string | null) {
    replaceAll([fragmentFrom(nullToEmpty(html), this._node, this)], contentsOf(this) ?? this);
  }

  /** https://html.spec.whatwg.org/#dom-element-outerhtml */
  get outerHTML(): string {
    return markupOf(this, false);
  }

  set outerHTML(html: string | null) {
    const parent = parentOf(this);
    if (parent === null) return;
    replaceAndJoin(this, fragmentFrom(nullToEmpty(html), contextIn(parent), this), parent);
  }

  insertAdjacentElement(where: string, element: View): View | null {
    checkView(element, 'element');
    const [parent, child] = placeAt(this, where);
    if (parent !== null) preInsert([element], parent, child);
    return parent && element;
  }

  insertAdjacentText(where: string, text: string): void {
    const [parent, child] = placeAt(this, where);
    if (parent !== null) preInsert([newText(`${text}`, this)], parent, child);
  }

  /** https://html.spec.whatwg.org/#dom-element-insertadjacenthtml */
  insertAdjacentHTML(where: string, html: string): void {
    const [parent, child] = placeAt(this, where);
    if (parent === null) throw domError('NoModificationAllowed', 'The element has no parent.');
    const context = contextIn(parent);
    const fragment = fragmentFrom(`${html}`, isHtml(context, 'html') ? null : context, this);
    preInsert([fragment], parent, child);
  }
}

include(Element, ElementAttributes, ElementsBy, DescendantText);
include(Element, ParentNode, ChildNode, NonDocumentTypeChildNode);

/** https://dom.spec.whatwg.org/#element-html-uppercased-qualified-name */
function tagNameOf(element: tree.Element): string {
  const name = qualified(elementName(element));
  if (element.namespace !== 'html') return name;
  if (!/[^\0-\x7f]/.test(name)) return name.toUpperCase();
  return name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** The element in which markup for this parent is read. */
function contextIn(parent: ParentView): tree.Element | null {
  if (isView(parent, 'element')) return parent._node;
  if (isView(parent, 'fragment')) return null;
  throw domError('NoModificationAllowed', 'Markup cannot be put directly into a document.');
}

/** https://dom.spec.whatwg.org/#insert-adjacent */
function placeAt(element: Element, where: string): [parent: ParentView | null, child: View | null] {
  switch (asciiLowerCase(`${where}`)) {
    case 'beforebegin':
      return [parentOf(element), element];
    case 'afterbegin':
      return [element, childAt(element, 0)];
    case 'beforeend':
      return [element, null];
    case 'afterend':
      return [parentOf(element), siblingOf(element, 1)];
    default:
      throw domError('Syntax', `"${where}" is not beforebegin, afterbegin, beforeend or afterend.`);
  }
}
