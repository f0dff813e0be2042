// The names of the pseudo-classes that take no argument, and of pseudo-elements.
import { words } from '@x/html-core/ascii';

const PSEUDO_CLASSES = [
  'root',
  'scope',
  'empty',
  'first-child',
  'last-child',
  'only-child',
  'first-of-type',
  'last-of-type',
  'only-of-type',
  'link',
  'any-link',
  '-webkit-any-link',
  'open',
  'defined',
  'checked',
  'default',
  'indeterminate',
  'disabled',
  'enabled',
  'required',
  'optional',
  'read-only',
  'read-write',
  'placeholder-shown',
] as const;

/** Those that an element of a parsed page can match. */
export type PseudoClassName = (typeof PSEUDO_CLASSES)[number];

export function isPseudoClass(name: string): name is PseudoClassName {
  return PSEUDO_CLASSES.some((known) => known === name);
}

/** States that take a user, a script, an address or a shadow tree, which a parsed page lacks. */
export const NEVER_ENTERED = /* @__PURE__ */ words(`
  active active-view-transition autofill -webkit-autofill current focus focus-visible focus-within
  fullscreen future host hover modal past picture-in-picture popover-open target target-current
  user-invalid user-valid visited`);

/** Browsers know these, but they need the whole of form validation. */
export const UNSUPPORTED = /* @__PURE__ */ words('valid invalid in-range out-of-range');

/** These pick from the list of all matches, which no selector of CSS can do. */
export const JQUERY_POSITIONS = /* @__PURE__ */ words('first last eq gt lt even odd');

/** These four may also be written with one colon. */
export const OLD_PSEUDO_ELEMENTS = /* @__PURE__ */ words('before after first-line first-letter');

export const PSEUDO_ELEMENTS = /* @__PURE__ */ words(`
  backdrop checkmark column cue details-content file-selector-button grammar-error marker
  picker-icon placeholder scroll-marker scroll-marker-group search-text selection spelling-error
  target-text view-transition`);

export const PSEUDO_ELEMENT_FUNCTIONS = /* @__PURE__ */ words(`
  cue highlight part picker scroll-button slotted view-transition-group view-transition-image-pair
  view-transition-new view-transition-old`);
