// As much of the browser's own style sheet as bears on text.
// https://html.spec.whatwg.org/#rendering
import { type ChildNode, type Element, type Text, walk } from '@x/html-ast';
import {
  attribute,
  childNamed,
  hasAttribute,
  htmlName,
  isElement,
  keyword,
  optionsIn,
  parentElement,
} from '../elements.js';
import { words } from '../strings.js';
import type { Whitespace } from './writer.js';

/**
 * The kind of box that an element makes. A `float` is any block that is taken out of its line.
 * `quoted` is inline between quotation marks, which are not text but keep the spaces beside them.
 */
export type Display =
  | 'none'
  | 'inline'
  | 'quoted'
  | 'inline-block'
  | 'block'
  | 'float'
  | 'row'
  | 'cell'
  | 'break'
  | 'word-break';

const HTML_DISPLAYS: [Display, string][] = [
  [
    'none',
    'area base basefont datalist head link meta noembed noframes param rp script style template title',
  ],
  [
    'block',
    `address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
    figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 header hgroup hr html legend li
    listing main menu nav ol optgroup option p plaintext pre search section summary table ul xmp`,
  ],
  [
    'inline-block',
    'audio button embed iframe img input marquee meter progress select textarea video',
  ],
  ['quoted', 'q'],
  ['row', 'tr'],
  ['cell', 'td th'],
  ['break', 'br'],
  ['word-break', 'wbr'],
];

const DISPLAY_BY_NAME = new Map(
  HTML_DISPLAYS.flatMap(([display, names]) => [...words(names)].map((name) => [name, display])),
);

const FLOATS_BY_ALIGN = words('embed iframe img input object table');
const REPLACED = words('audio embed frame iframe img input meter progress textarea video');
const PREFORMATTED = words('listing plaintext pre xmp');
const UNWRAPPED = words('marquee nobr option');
const TABLE_PARTS = words('table thead tbody tfoot tr colgroup frameset');

const SVG_CONTAINERS = words('a clipPath defs g marker mask pattern svg switch symbol');
const SVG_TEXT_PARTS = words('a textPath tspan');
const MATH_TOKENS = words('mi mn mo ms mtext');

export function displayOf(element: Element, scripting: boolean): Display {
  if (element.namespace === 'svg') return svgDisplay(element);
  if (element.namespace === 'math') return mathDisplay(element);
  const display = element.attributes.length > 0 ? displayByAttributes(element) : undefined;
  if (display) return display;
  switch (element.tagName) {
    case 'noscript':
      return scripting ? 'none' : 'inline';
    case 'canvas':
      return scripting ? 'inline-block' : 'inline';
    case 'dialog':
      return hasAttribute(element, 'open') ? 'float' : 'none';
    case 'audio':
      return hasAttribute(element, 'controls') ? 'inline-block' : 'none';
    case 'form':
      return TABLE_PARTS.has(htmlName(element.parent)) ? 'none' : 'block';
    default:
      return DISPLAY_BY_NAME.get(element.tagName) ?? 'inline';
  }
}

function displayByAttributes(element: Element): Display | undefined {
  const name = element.tagName;
  const hidden = keyword(element, 'hidden');
  // `until-found` hides only the contents of a box, and an inline element has none.
  if (hidden !== null && (hidden !== 'until-found' || DISPLAY_BY_NAME.has(name))) return 'none';
  if (hasAttribute(element, 'popover') && !(name === 'dialog' && hasAttribute(element, 'open'))) {
    return 'none';
  }
  if (name === 'input') {
    const type = keyword(element, 'type');
    if (type !== 'image') return type === 'hidden' ? 'none' : undefined;
  }
  const align = FLOATS_BY_ALIGN.has(name) ? keyword(element, 'align') : null;
  return align === 'left' || align === 'right' ? 'float' : undefined;
}

function svgDisplay(element: Element): Display {
  const { tagName } = element;
  const parent = parentElement(element);
  if (attribute(element, 'display') === 'none') return 'none';
  if (parent?.namespace !== 'svg' || parent.tagName === 'foreignObject') {
    return tagName === 'svg' ? 'inline-block' : 'none';
  }
  if (holdsSvgText(parent)) return SVG_TEXT_PARTS.has(tagName) ? 'inline' : 'none';
  if (tagName === 'text' || tagName === 'foreignObject') return 'block';
  return SVG_CONTAINERS.has(tagName) ? 'inline' : 'none';
}

function holdsSvgText(element: Element): boolean {
  const holder = element.tagName === 'a' ? parentElement(element) : element;
  return holder?.namespace === 'svg' && ['text', 'tspan', 'textPath'].includes(holder.tagName);
}

function mathDisplay(element: Element): Display {
  if (element.tagName === 'mphantom') return 'none';
  if (element.tagName === 'mtr') return 'row';
  if (element.tagName === 'mtd') return 'cell';
  const isInline = element.tagName === 'math' && keyword(element, 'display') !== 'block';
  return isInline && parentElement(element)?.namespace !== 'math' ? 'inline-block' : 'block';
}

/** The children that are laid out, unless their own style hides them. */
export function shownChildren(element: Element, scripting: boolean): readonly ChildNode[] {
  const { tagName, children } = element;
  if (element.namespace === 'svg') {
    if (tagName === 'foreignObject' || holdsSvgText(element)) return children;
    return children.filter(isElement).slice(0, tagName === 'switch' ? 1 : undefined);
  }
  if (element.namespace === 'math') {
    if (MATH_TOKENS.has(tagName) || tagName === 'mtd') return children;
    const showsFirst = tagName === 'semantics' || tagName === 'maction';
    return children.filter(isElement).slice(0, showsFirst ? 1 : undefined);
  }
  if (REPLACED.has(tagName) || (tagName === 'canvas' && scripting)) return [];
  if (TABLE_PARTS.has(tagName)) return children.filter(isElement);
  if (tagName === 'option') return labelText(element);
  if (tagName === 'select') return optionsIn(element);
  if (tagName === 'details' && !hasAttribute(element, 'open')) {
    const summary = childNamed(element, 'summary');
    return summary ? [summary] : [];
  }
  return children;
}

/** An option shows all of its text on one line, whatever markup that is in. */
function labelText(option: Element): ChildNode[] {
  return [...walk(option)].filter(
    (node): node is Text => node.type === 'text' && htmlName(node.parent) !== 'script',
  );
}

/** The handling of whitespace that an element sets, if it does not inherit its parent's. */
export function whitespaceOf(element: Element, quirks: boolean): Whitespace | undefined {
  const name = htmlName(element);
  if (PREFORMATTED.has(name)) return 'preserve';
  if (name === 'table' && quirks) return 'collapse';
  const isNowrapCell = (name === 'td' || name === 'th') && hasAttribute(element, 'nowrap');
  return isNowrapCell || UNWRAPPED.has(name) || element.namespace === 'svg'
    ? 'collapse'
    : undefined;
}
