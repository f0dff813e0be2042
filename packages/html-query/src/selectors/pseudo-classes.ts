// The pseudo-classes that take no argument.
import { attribute, hasAttribute, htmlName } from '@x/html-core/nodes';
import { isCustomName } from '@x/html-core/shadow';
import type { PseudoClassName } from '@x/html-style/selectors';
import * as forms from './forms.js';
import { allOf, always, type Test } from './query.js';
import { nextElement, nth, previousElement } from './siblings.js';

const root: Test = ({ parent }) => parent?.type === 'document';

const scope: Test = (element, query) =>
  query.scope.type === 'document' ? root(element, query) : element === query.scope;

const empty: Test = ({ children }) =>
  !children.some((child) => child.type === 'element' || (child.type === 'text' && child.text));

const link: Test = (element) => {
  if (element.namespace === 'svg' && element.tagName === 'a') {
    return hasAttribute(element, 'href') || hasAttribute(element, 'xlink:href');
  }
  const name = htmlName(element);
  return (name === 'a' || name === 'area') && hasAttribute(element, 'href');
};

const open: Test = (element) =>
  ['details', 'dialog'].includes(htmlName(element)) && hasAttribute(element, 'open');

/** No script has run, so no custom element has been defined. */
const defined: Test = (element) => {
  const name = htmlName(element);
  if (name === '') return true;
  return attribute(element, 'is') === null && !isCustomName(name);
};

const firstChild: Test = (element, query) => previousElement(element, query) === null;
const lastChild: Test = (element, query) => nextElement(element, query) === null;
const FIRST = { step: 0, offset: 1 };
const firstOfType = nth(FIRST, { fromEnd: false, ofType: true, filter: always });
const lastOfType = nth(FIRST, { fromEnd: true, ofType: true, filter: always });

export const PSEUDO_CLASSES: Record<PseudoClassName, Test> = {
  root,
  scope,
  empty,
  'first-child': firstChild,
  'last-child': lastChild,
  'only-child': allOf([firstChild, lastChild]),
  'first-of-type': firstOfType,
  'last-of-type': lastOfType,
  'only-of-type': allOf([firstOfType, lastOfType]),
  link,
  'any-link': link,
  '-webkit-any-link': link,
  open,
  defined,
  checked: forms.checked,
  default: forms.isDefault,
  indeterminate: forms.indeterminate,
  disabled: forms.disabled,
  enabled: forms.enabled,
  required: forms.required,
  optional: forms.optional,
  'read-only': forms.readOnly,
  'read-write': forms.readWrite,
  'placeholder-shown': forms.placeholderShown,
};
