// The pseudo-classes that take no argument.
import { attribute, hasAttribute, htmlName } from '../elements.js';
import { words } from '../strings.js';
import * as forms from './forms.js';
import { allOf, always, never, type Test } from './query.js';
import { nextElement, nth, previousElement } from './siblings.js';

/** States that take a user, a script, an address or a shadow tree, which a parsed page lacks. */
const NEVER_ENTERED = words(`
  active active-view-transition autofill -webkit-autofill current focus focus-visible focus-within
  fullscreen future host hover modal past picture-in-picture popover-open target target-current
  user-invalid user-valid visited`);

/** Browsers know these, but they need the whole of form validation. */
export const UNSUPPORTED = words('valid invalid in-range out-of-range');

/** Names with a hyphen that a custom element may not have. */
const RESERVED_NAMES = words(`
  annotation-xml color-profile font-face font-face-format font-face-name font-face-src
  font-face-uri missing-glyph`);

const root: Test = ({ parent }) => parent?.type === 'document';

export const scope: Test = (element, query) =>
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
  return attribute(element, 'is') === null && (!name.includes('-') || RESERVED_NAMES.has(name));
};

const firstChild: Test = (element, query) => previousElement(element, query) === null;
const lastChild: Test = (element, query) => nextElement(element, query) === null;
const FIRST = { step: 0, offset: 1 };
const firstOfType = nth(FIRST, { fromEnd: false, ofType: true, filter: always });
const lastOfType = nth(FIRST, { fromEnd: true, ofType: true, filter: always });

const PSEUDO_CLASSES = new Map<string, Test>([
  ['root', root],
  ['scope', scope],
  ['empty', empty],
  ['first-child', firstChild],
  ['last-child', lastChild],
  ['only-child', allOf([firstChild, lastChild])],
  ['first-of-type', firstOfType],
  ['last-of-type', lastOfType],
  ['only-of-type', allOf([firstOfType, lastOfType])],
  ['link', link],
  ['any-link', link],
  ['-webkit-any-link', link],
  ['open', open],
  ['defined', defined],
  ['checked', forms.checked],
  ['default', forms.isDefault],
  ['indeterminate', forms.indeterminate],
  ['disabled', forms.disabled],
  ['enabled', forms.enabled],
  ['required', forms.required],
  ['optional', forms.optional],
  ['read-only', forms.readOnly],
  ['read-write', forms.readWrite],
  ['placeholder-shown', forms.placeholderShown],
]);

export function pseudoClass(name: string): Test | undefined {
  return NEVER_ENTERED.has(name) ? never : PSEUDO_CLASSES.get(name);
}
