// As much of the browser's own style sheet as bears on text.
// https://html.spec.whatwg.org/#rendering
import { words } from '@x/html-core/ascii';
import { BLOCKS, TABLE_STRUCTURE } from '@x/html-core/elements';
import { attribute, type Element, hasAttribute, htmlName, keyword } from '@x/html-core/nodes';
import type { Display, Transform, Whitespace } from './types.js';

/** Where a name is listed twice, the later entry holds. */
const DISPLAYS = /* @__PURE__ */ byName([
  ['block', BLOCKS],
  ['none', 'area base basefont datalist head link meta noembed noframes param rp'],
  ['none', 'script style template title'],
  ['inline-block', 'button input marquee meter progress select textarea'],
  ['contents', 'slot'],
  ['caption', 'caption'],
  ['column', 'col colgroup'],
  ['row-group', 'tbody tfoot thead'],
  ['row', 'tr'],
  ['cell', 'td th'],
]);

const FLOATS_BY_ALIGN = /* @__PURE__ */ words('embed iframe img object table');
const PREFORMATTED = /* @__PURE__ */ words('listing plaintext pre xmp');
const UNWRAPPED = /* @__PURE__ */ words('marquee nobr');
const CONTROLS = /* @__PURE__ */ words('button input select textarea');

function byName(kinds: [Display | 'none', string | ReadonlySet<string>][]) {
  const displays = new Map<string, Display | 'none'>();
  for (const [display, names] of kinds) {
    for (const name of typeof names === 'string' ? words(names) : names)
      displays.set(name, display);
  }
  return displays;
}

/** The display of an HTML element that nothing hides. */
export function defaultDisplay(element: Element): Display | 'none' {
  return DISPLAYS.get(element.tagName) ?? 'inline';
}

/** Whether no style can show an HTML element. */
export function isNeverShown(element: Element, scripting: boolean): boolean {
  switch (element.tagName) {
    case 'noscript':
      return scripting;
    case 'input':
      return keyword(element, 'type') === 'hidden';
    case 'audio':
      return !hasAttribute(element, 'controls');
    case 'form':
      return TABLE_STRUCTURE.has(htmlName(element.parent));
    default:
      return false;
  }
}

/** Whether an HTML element waits for a script or a click to show it. */
export function isHiddenByDefault(element: Element): boolean {
  if (element.attributes.length === 0) return element.tagName === 'dialog';
  const hidden = keyword(element, 'hidden');
  if (hidden !== null && hidden !== 'until-found') return true;
  if (element.tagName === 'dialog') return !hasAttribute(element, 'open');
  return hasAttribute(element, 'popover');
}

export function floatsByDefault(element: Element): boolean {
  const name = htmlName(element);
  if (!FLOATS_BY_ALIGN.has(name) && !(name === 'input' && keyword(element, 'type') === 'image')) {
    return false;
  }
  const align = keyword(element, 'align');
  return align === 'left' || align === 'right';
}

export function isPositionedByDefault(element: Element): boolean {
  return htmlName(element) === 'dialog' || hasAttribute(element, 'popover');
}

export function defaultWhitespace(element: Element, quirks: boolean): Whitespace | 'inherit' {
  if (element.namespace === 'svg') return svgWhitespace(element);
  const name = htmlName(element);
  if (PREFORMATTED.has(name)) return 'preserve';
  const collapses =
    UNWRAPPED.has(name) ||
    (name === 'table' && quirks) ||
    ((name === 'td' || name === 'th') && hasAttribute(element, 'nowrap'));
  return collapses ? 'collapse' : 'inherit';
}

function svgWhitespace(element: Element): Whitespace | 'inherit' {
  const { tagName } = element;
  const space = tagName === 'text' || tagName === 'tspan' ? attribute(element, 'xml:space') : null;
  if (space !== null) return space === 'preserve' ? 'preserve' : 'collapse';
  return tagName === 'text' ? 'collapse' : 'inherit';
}

export function defaultTransform(element: Element): Transform | 'inherit' {
  if (element.namespace === 'math' && element.tagName === 'mi') {
    return keyword(element, 'mathvariant') === 'normal' ? 'none' : 'math-auto';
  }
  return CONTROLS.has(htmlName(element)) ? 'none' : 'inherit';
}
