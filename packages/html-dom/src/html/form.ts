// Forms, and what ties fields and labels to them. https://html.spec.whatwg.org/#forms
import type * as tree from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { choices, isChosen } from '@x/html-core/changes';
import { attribute, isHtml, keyword, parentElement } from '@x/html-core/nodes';
import { matches } from '@x/html-query';
import {
  Elements,
  HTMLCollection,
  namesOf,
  ownCollection,
} from '../collections/html-collection.js';
import { indexFrom, live, positionsOnly, SOURCE } from '../collections/indexed.js';
import { NodeList } from '../collections/node-list.js';
import { answerUnknown, type Interface } from '../mixins/include.js';
import { elementWithId } from '../mixins/non-element-parent-node.js';
import { checkChangeable } from '../view/children.js';
import { elementsIn } from '../view/descendants.js';
import type { Rule } from '../view/kept-search.js';
import {
  type ElementView,
  isView,
  type ParentView,
  partOf,
  rootOf,
  View,
  viewOf,
  viewOrNull,
} from '../view/view.js';

/** https://html.spec.whatwg.org/#category-listed */
const LISTED = words('button fieldset input object output select textarea');
/** https://html.spec.whatwg.org/#category-label */
const LABELABLE = words('button input meter output progress select textarea');
const FORM_PARTS = new Set([...LISTED, ...LABELABLE, 'form', 'label']);

/** https://html.spec.whatwg.org/#radionodelist */
export class RadioNodeList extends NodeList {
  get value(): string {
    const radio = radiosAmong(this).find(isChecked);
    return radio ? (attribute(radio._node, 'value') ?? 'on') : '';
  }

  set value(value: string) {
    const isWanted = (radio: ElementView) =>
      (attribute(radio._node, 'value') ?? 'on') === `${value}`;
    const radio = radiosAmong(this).find(isWanted);
    if (radio) check(radio, true);
  }
}

/** https://html.spec.whatwg.org/#htmlformcontrolscollection */
export class HTMLFormControlsCollection extends HTMLCollection {}

/** A name that several fields share gives all of them. */
class Controls extends Elements {
  override named(name: string): ElementView | RadioNodeList | null {
    const find = () => this.elements.filter((element) => namesOf(element).includes(name));
    const group = new Elements(this.root, anywhere(find));
    if (group.length <= 1) return group.at(0);
    return live(new RadioNodeList(positionsOnly(group)));
  }
}

/** https://html.spec.whatwg.org/#htmlformelement */
export class Form extends View<tree.Element> {
  get elements(): HTMLCollection {
    const isOwn = (element: tree.Element) =>
      isHtml(element, LISTED) &&
      !isInputOf(element, 'image') &&
      formOf(viewOf(element, this)) === this._node;
    const rule = anywhere(() => elementsAround(this).filter(isOwn));
    return partOf(this, 'elements', () =>
      live(new HTMLFormControlsCollection(new Controls(this, rule))),
    );
  }

  get length(): number {
    return this.elements.length;
  }

  [Symbol.iterator](): Iterator<View> {
    return this.elements[Symbol.iterator]();
  }
}

/** https://html.spec.whatwg.org/#dom-fae-form */
export class FormAssociated extends View<tree.Element> {
  get form(): View | null {
    return viewOrNull(formOf(this), this);
  }
}

/** https://html.spec.whatwg.org/#dom-lfe-labels */
export class Labelable extends View<tree.Element> {
  get labels(): NodeList | null {
    if (!isLabelable(this._node)) return null;
    const isOwn = (label: tree.Element) =>
      isHtml(label, 'label') && controlOf(viewOf(label, this)) === this._node;
    const rule = anywhere(() => elementsAround(this).filter(isOwn));
    return partOf(this, 'labels', () =>
      live(new NodeList(positionsOnly(new Elements(this, rule)))),
    );
  }
}

/** https://html.spec.whatwg.org/#htmllabelelement */
export class Label extends View<tree.Element> {
  get control(): ElementView | null {
    return viewOrNull(controlOf(this), this);
  }

  get form(): View | null {
    const { control } = this;
    return control && isHtml(control._node, LISTED) ? viewOrNull(formOf(control), this) : null;
  }
}

/** https://html.spec.whatwg.org/#htmlfieldsetelement */
export class FieldSet extends View<tree.Element> {
  get type(): string {
    return 'fieldset';
  }

  get elements(): HTMLCollection {
    return ownCollection(this, 'elements', { concerns: (element) => isHtml(element, LISTED) });
  }
}

/** https://html.spec.whatwg.org/#form-owner */
export function formOf(control: ElementView): tree.Element | null {
  const id = attribute(control._node, 'form');
  const root = id === null ? null : rootOf(control);
  if (id !== null && isView(root, 'document')) {
    const named = elementWithId(root, id);
    return named && isHtml(named, 'form') ? named : null;
  }
  let form = parentElement(control._node);
  while (form !== null && !isHtml(form, 'form')) form = parentElement(form);
  return form;
}

/** Checks or unchecks a box. At most one radio button of a group is left checked. */
export function check(input: ElementView, isOn: boolean): void {
  checkChangeable(input, 'page.setAttribute');
  const name = attribute(input._node, 'name');
  if (name && isInputOf(input._node, 'radio') && (isOn || isChecked(input))) {
    for (const other of elementsAround(input)) {
      if (!isInputOf(other, 'radio') || attribute(other, 'name') !== name) continue;
      if (formOf(viewOf(other, input)) === formOf(input)) choices.set(other, false);
    }
  }
  choices.set(input._node, isOn);
}

/** Lets `form.q`, `form[0]` and `select[0]` read from a collection. */
export function readThrough(target: Interface, property: string, takesNames: boolean): void {
  answerUnknown(target, (element, key) => {
    const index = indexFrom(key);
    if (!Object.hasOwn(element, '_node') || (index < 0 && !takesNames)) return undefined;
    const items = (Reflect.get(element, property) as HTMLCollection)[SOURCE];
    return (index < 0 ? items.named(key) : items.at(index)) ?? undefined;
  });
}

/** https://html.spec.whatwg.org/#labeled-control */
function controlOf(label: ElementView): tree.Element | undefined {
  const id = attribute(label._node, 'for');
  if (id === null) return elementsIn(label._node).find(isLabelable);
  const named = elementWithId(rootOf(label) as ParentView, id);
  return named && isLabelable(named) ? named : undefined;
}

function isLabelable(element: tree.Element): boolean {
  return isHtml(element, LABELABLE) && !isInputOf(element, 'hidden');
}

function isInputOf(element: tree.Element, type: string): boolean {
  return isHtml(element, 'input') && keyword(element, 'type') === type;
}

export function isChecked(box: ElementView): boolean {
  const element = box._node;
  if (!isChosen(element, 'checked')) return false;
  return !isInputOf(element, 'radio') || matches(element, ':checked');
}

function radiosAmong(list: NodeList): ElementView[] {
  return ([...list] as ElementView[]).filter((field) => isInputOf(field._node, 'radio'));
}

/** All the elements of the tree that an element is in. */
function elementsAround(element: ElementView): tree.Element[] {
  const root = rootOf(element)._node as tree.ParentNode;
  return root.type === 'element' ? [root, ...elementsIn(root)] : elementsIn(root);
}

/** Fields and labels can name each other from anywhere in a page. */
function anywhere(find: () => tree.Element[]): Rule {
  const concerns = (element: tree.Element) =>
    isHtml(element, FORM_PARTS) || attribute(element, 'id') !== null;
  return { find, concerns, attributes: ['id', 'name', 'form', 'for', 'type'], reach: 'document' };
}
