// What html-dom and the packages under it must know of each other's changes to a tree.
import { type Element, hasAttribute } from './nodes.js';

/** How often html-ast has changed any tree. What html-dom remembers holds while this stays the same. */
export const treeChanges = { count: 0 };

/**
 * The boxes and options that a program has checked or unchecked, which no attribute shows. A
 * `<select>` is here, as false, while it has been left with nothing chosen.
 */
export const choices = /* @__PURE__ */ new WeakMap<Element, boolean>();

/** While html-dom selects from a node of a document in quirks mode, it is here: its tree may not say so. */
export const quirksScopes = /* @__PURE__ */ new WeakSet<object>();

/** Whether a box or an option is marked as chosen. Another of its group may still overrule it. */
export function isChosen(element: Element, attribute: 'checked' | 'selected'): boolean {
  return choices.get(element) ?? hasAttribute(element, attribute);
}
