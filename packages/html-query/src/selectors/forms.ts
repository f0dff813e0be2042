// The state of form controls as parsed, or as html-dom has set it.
// https://html.spec.whatwg.org/#pseudo-classes
import type { Element, ParentNode } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { choices, isChosen } from '@x/html-core/changes';
import {
  attribute,
  childNamed,
  hasAttribute,
  htmlName,
  isElement,
  keyword,
  parentElement,
} from '@x/html-core/nodes';
import { nonNegativeInteger } from '@x/html-core/numbers';
import { optionsIn } from '@x/html-core/select-options';
import { textContent } from '../text/text-content.js';
import { type Fact, inherited, once, type Query, type Test } from './query.js';
import { filterElements } from './search.js';

const CONTROLS = words('button input select textarea fieldset');
const DATE_TYPES = words('date month week time datetime-local');
const NEVER_REQUIRED_TYPES = words('hidden range color submit image reset button');
const CHOSEN_TYPES = words('checkbox radio file');

/** The type of an `<input>`, or null for other elements. */
function inputType(element: Element): string | null {
  return htmlName(element) === 'input' ? (keyword(element, 'type') ?? 'text') : null;
}

/** Unknown types are text fields, so those are found by ruling out the others. */
function isTypedInto(type: string): boolean {
  return !NEVER_REQUIRED_TYPES.has(type) && !CHOSEN_TYPES.has(type);
}

function nearest(names: ReadonlySet<string>): Fact<Element | null> {
  const find = inherited<Element | null>((at) => (names.has(htmlName(at)) ? at : undefined), null);
  return (element, query) => {
    const parent = parentElement(element);
    return parent && find(parent, query);
  };
}

const formAround = nearest(words('form'));
const listAround = nearest(words('select optgroup option datalist hr'));
const firstLegend = once((fieldset: Element) => childNamed(fieldset, 'legend'));

const inDisabledFieldset = inherited((element, query) => {
  const parent = parentElement(element);
  if (!parent || htmlName(parent) !== 'fieldset' || !hasAttribute(parent, 'disabled')) return;
  return firstLegend(parent, query) !== element || undefined;
}, false);

/** The `<select>` that an option or a group of options belongs to. */
function selectOf(element: Element, query: Query): Element | null {
  let list = listAround(element, query);
  if (list && htmlName(list) === 'optgroup' && htmlName(element) === 'option') {
    list = listAround(list, query);
  }
  return htmlName(list) === 'select' ? list : null;
}

function isOptionDisabled(option: Element, query: Query): boolean {
  if (hasAttribute(option, 'disabled')) return true;
  const group = htmlName(option) === 'option' ? listAround(option, query) : null;
  return group !== null && htmlName(group) === 'optgroup' && hasAttribute(group, 'disabled');
}

function isOptionOrGroup(element: Element): boolean {
  return htmlName(element) === 'option' || htmlName(element) === 'optgroup';
}

export const disabled: Test = (element, query) => {
  if (isOptionOrGroup(element)) {
    const select = selectOf(element, query);
    return isOptionDisabled(element, query) || (select !== null && disabled(select, query));
  }
  if (!CONTROLS.has(htmlName(element))) return false;
  return hasAttribute(element, 'disabled') || inDisabledFieldset(element, query);
};

export const enabled: Test = (element, query) =>
  (CONTROLS.has(htmlName(element)) || isOptionOrGroup(element)) && !disabled(element, query);

/** https://html.spec.whatwg.org/#selectedness-setting-algorithm */
const chosenOption = once((select: Element, query) => {
  const options = optionsIn(select).filter((option) => selectOf(option, query) === select);
  const marked = options.findLast((option) => isChosen(option, 'selected'));
  if (choices.has(select)) return marked;
  if (marked || (nonNegativeInteger(attribute(select, 'size')) ?? 1) > 1) return marked;
  return options.find((option) => !isOptionDisabled(option, query));
});

const elementsById = once((root: ParentNode) => {
  const named = filterElements(root, (element) => Boolean(attribute(element, 'id')));
  return new Map(named.reverse().map((element) => [attribute(element, 'id'), element]));
});

function formOwner(control: Element, query: Query): Element | null {
  const id = attribute(control, 'form');
  if (id === null || query.root.type !== 'document') return formAround(control, query);
  const form = elementsById(query.root, query).get(id) ?? null;
  return htmlName(form) === 'form' ? form : null;
}

/** For each form and name, the last radio button marked `checked`, which unchecks the others. */
const checkedRadios = once((root: ParentNode, query) => {
  const forms = new Map<Element | null, Map<string | null, Element>>();
  const isMarked = (input: Element) => inputType(input) === 'radio' && isChosen(input, 'checked');
  for (const radio of filterElements(root, isMarked)) {
    const form = formOwner(radio, query);
    forms.set(form, (forms.get(form) ?? new Map()).set(attribute(radio, 'name'), radio));
  }
  return forms;
});

function checkedInGroup(radio: Element, query: Query): Element | undefined {
  const name = attribute(radio, 'name');
  if (!name || radio.parent === null) return isChosen(radio, 'checked') ? radio : undefined;
  return checkedRadios(query.root, query).get(formOwner(radio, query))?.get(name);
}

export const checked: Test = (element, query) => {
  if (htmlName(element) === 'option') {
    const select = selectOf(element, query);
    if (!select || hasAttribute(select, 'multiple')) return isChosen(element, 'selected');
    return chosenOption(select, query) === element;
  }
  const type = inputType(element);
  if ((type !== 'checkbox' && type !== 'radio') || !isChosen(element, 'checked')) return false;
  return type === 'checkbox' || checkedInGroup(element, query) === element;
};

export const indeterminate: Test = (element, query) => {
  if (htmlName(element) === 'progress') return !hasAttribute(element, 'value');
  return inputType(element) === 'radio' && !checkedInGroup(element, query);
};

function isSubmitButton(element: Element): boolean {
  if (htmlName(element) !== 'button') return ['submit', 'image'].includes(inputType(element) ?? '');
  const { parent } = element;
  // A button that comes first in a select only opens it.
  if (htmlName(parent) === 'select' && parent?.children.find(isElement) === element) return false;
  const type = keyword(element, 'type');
  if (type === 'submit' || type === 'reset' || type === 'button') return type === 'submit';
  return !hasAttribute(element, 'command') && !hasAttribute(element, 'commandfor');
}

const defaultButtons = once((root: ParentNode, query) => {
  const buttons = filterElements(root, isSubmitButton).reverse();
  return new Map(buttons.map((button) => [formOwner(button, query), button]));
});

export const isDefault: Test = (element, query) => {
  if (htmlName(element) === 'option') return hasAttribute(element, 'selected');
  const type = inputType(element);
  if (type === 'checkbox' || type === 'radio') return hasAttribute(element, 'checked');
  const form = isSubmitButton(element) ? formOwner(element, query) : null;
  return form !== null && defaultButtons(query.root, query).get(form) === element;
};

function isField(element: Element): boolean {
  return ['input', 'select', 'textarea'].includes(htmlName(element));
}

export const required: Test = (element) =>
  isField(element) &&
  hasAttribute(element, 'required') &&
  !NEVER_REQUIRED_TYPES.has(inputType(element) ?? '');

export const optional: Test = (element, query) =>
  (isField(element) || htmlName(element) === 'button') && !required(element, query);

const isEditable = inherited((element) => {
  if (element.namespace !== 'html') return false;
  const value = keyword(element, 'contenteditable');
  if (value === '' || value === 'true' || value === 'plaintext-only') return true;
  return value === 'false' ? false : undefined;
}, false);

export const readWrite: Test = (element, query) => {
  const type = inputType(element);
  if (type === null && htmlName(element) !== 'textarea') return isEditable(element, query);
  if (type !== null && !isTypedInto(type)) return false;
  return !hasAttribute(element, 'readonly') && !disabled(element, query);
};

export const readOnly: Test = (element, query) =>
  element.namespace === 'html' && !readWrite(element, query);

export const placeholderShown: Test = (element) => {
  if (!hasAttribute(element, 'placeholder')) return false;
  if (htmlName(element) === 'textarea') return textContent(element) === '';
  const type = inputType(element);
  if (type === null || !isTypedInto(type) || DATE_TYPES.has(type)) return false;
  // The value is what is left after https://html.spec.whatwg.org/#value-sanitization-algorithm
  const value = attribute(element, 'value') ?? '';
  if (type === 'number') return !/^-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i.test(value);
  return (type === 'url' || type === 'email' ? /^[\t\n\f\r ]*$/ : /^[\n\r]*$/).test(value);
};
