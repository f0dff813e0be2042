// Which options are selected is worked out by html-query, so `:checked` always agrees.
import type * as tree from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { choices, isChosen } from '@x/html-core/changes';
import { hasAttribute, htmlName, isHtml, parentElement } from '@x/html-core/nodes';
import { labelOf } from '@x/html-core/select-options';
import { selectAll } from '@x/html-query';
import { checkView } from '../algorithms/arguments.js';
import { read, write } from '../algorithms/attributes.js';
import { preInsert, remove, replaceAllWithText } from '../algorithms/mutation.js';
import { collapsed } from '../algorithms/text.js';
import { type HTMLCollection, ownCollection, positionIn } from '../collections/html-collection.js';
import { checkChangeable } from '../view/children.js';
import {
  type ElementView,
  homeOf,
  isInclusiveAncestor,
  parentOf,
  View,
  viewOrNull,
} from '../view/view.js';
import { formOf } from './form.js';

const ADDABLE = words('option optgroup');
const ENDS_SEARCH = words('select option datalist hr');

const isOption = (element: tree.Element) => isHtml(element, 'option');

/** https://html.spec.whatwg.org/#htmlselectelement */
export class Select extends View<tree.Element> {
  get type(): string {
    return isMultiple(this) ? 'select-multiple' : 'select-one';
  }

  get options(): HTMLCollection {
    const concerns = (element: tree.Element) =>
      isOption(element) && selectOf(element) === this._node;
    return ownCollection(this, 'options', { concerns });
  }

  get selectedOptions(): HTMLCollection {
    const find = () =>
      selectAll(this._node, 'option:checked').filter((option) => selectOf(option) === this._node);
    const attributes = ['selected', 'disabled', 'multiple', 'size'];
    return ownCollection(this, 'selectedOptions', { concerns: isOption, find, attributes });
  }

  get length(): number {
    return this.options.length;
  }

  item(index: number): View | null {
    return this.options.item(index);
  }

  namedItem(name: string): object | null {
    return this.options.namedItem(name);
  }

  /** https://html.spec.whatwg.org/#dom-select-add */
  add(element: View, before: View | number | null = null): void {
    checkView(element, 'element');
    if (!isHtml(element._node as tree.Element, ADDABLE)) {
      throw new TypeError('Only an <option> or an <optgroup> can be added.');
    }
    const next = before === null || before instanceof View ? before : this.options.item(before);
    const isInside = next !== null && next !== this && isInclusiveAncestor(this._node, next._node);
    if (next !== element) preInsert([element], (isInside && parentOf(next)) || this, next);
  }

  /** With an index it removes that option, and without one the `<select>` itself. */
  remove(...index: [number?]): void {
    const node = index.length === 0 ? this : this.options.item(index[0] ?? 0);
    if (node !== null) remove(node);
  }

  [Symbol.iterator](): Iterator<View> {
    return this.options[Symbol.iterator]();
  }

  get selectedIndex(): number {
    const first = this.selectedOptions.item(0);
    return first === null ? -1 : positionIn(this.options, first);
  }

  set selectedIndex(index: number) {
    chooseOnly(this, this.options.item(index));
  }

  get value(): string {
    return (this.selectedOptions.item(0) as Option | null)?.value ?? '';
  }

  set value(value: string) {
    const options = [...this.options] as Option[];
    chooseOnly(this, options.find((option) => option.value === `${value}`) ?? null);
  }
}

/** https://html.spec.whatwg.org/#htmloptionelement */
export class Option extends View<tree.Element> {
  get form(): View | null {
    const select = selectAround(this);
    return select && viewOrNull(formOf(select), this);
  }

  get text(): string {
    return collapsed(
      labelOf(this._node)
        .map(({ text }) => text)
        .join(''),
    );
  }

  set text(text: string) {
    replaceAllWithText(`${text}`, this);
  }

  get label(): string {
    return read(this, 'label') ?? this.text;
  }

  set label(label: string) {
    write(this, 'label', `${label}`);
  }

  get value(): string {
    return read(this, 'value') ?? this.text;
  }

  set value(value: string) {
    write(this, 'value', `${value}`);
  }

  get index(): number {
    const select = selectAround(this);
    return select ? positionIn(select.options, this) : 0;
  }

  get selected(): boolean {
    const select = selectAround(this);
    if (select === null || isMultiple(select)) return isChosen(this._node, 'selected');
    return select.selectedOptions.item(0) === this;
  }

  set selected(isOn: boolean) {
    checkChangeable(this, 'page.setAttribute');
    const select = selectAround(this);
    if (select && !isMultiple(select) && (isOn || this.selected)) chooseOnly(select, null);
    if (select) choices.delete(select._node);
    choices.set(this._node, Boolean(isOn));
    homeOf(this).changed();
  }
}

/** https://html.spec.whatwg.org/#htmldatalistelement */
export class DataList extends View<tree.Element> {
  get options(): HTMLCollection {
    return ownCollection(this, 'options', { concerns: isOption });
  }
}

function isMultiple(select: ElementView): boolean {
  return hasAttribute(select._node, 'multiple');
}

/** https://html.spec.whatwg.org/#option-element-nearest-ancestor-select */
function selectOf(option: tree.Element): tree.Element | null {
  let groups = 0;
  let above = parentElement(option);
  for (; above !== null && !isHtml(above, ENDS_SEARCH); above = parentElement(above)) {
    if (htmlName(above) === 'optgroup') groups++;
  }
  return groups <= 1 && isHtml(above, 'select') ? above : null;
}

function selectAround(option: ElementView): Select | null {
  return viewOrNull(selectOf(option._node), option) as Select | null;
}

function chooseOnly(select: Select, chosen: ElementView | null): void {
  checkChangeable(select, 'page.setAttribute');
  for (const option of select.options) choices.set(option._node, option === chosen);
  if (chosen === null) choices.set(select._node, false);
  else choices.delete(select._node);
  homeOf(select).changed();
}
