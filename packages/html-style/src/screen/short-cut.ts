// The one short cut past the rules of layout. Nearly every element is a plain block or a plain
// stretch of a line, which inherits all else, and finding that out takes one look-up.
import { words } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import { type ChildNode, type Element, hasAttribute } from '@x/html-core/nodes';
import { mayMatter } from './inline-style.js';
import type { Box, Display } from './types.js';

/** Only the frequent tags. Any that is left out gets the same box from the rules. */
const DISPLAYS = /* @__PURE__ */ displaysOf(`a abbr article aside b blockquote center code dd div dl
  dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header i label li main nav ol p section
  small span strong sub sup time u ul`);

function displaysOf(names: string): Map<string, Display> {
  const displays = new Map<string, Display>([
    ['br', 'break'],
    ['img', 'inline-block'],
  ]);
  for (const name of words(names)) displays.set(name, BLOCKS.has(name) ? 'block' : 'inline');
  return displays;
}

/** Only a style could show these. */
const UNSEEN = /* @__PURE__ */ words('link meta script style');

/** Whether an element is one of the many that are never on the screen. */
export function isOrdinarilyUnseen(element: Element): boolean {
  return UNSEEN.has(element.tagName) && element.namespace === 'html' && isUnstyled(element);
}

/** The box of an element that only its tag has a say in, or null for any other. */
export function ordinaryBox(element: Element, outer: Box): Box | null {
  const display = DISPLAYS.get(element.tagName);
  if (display === undefined || element.namespace !== 'html') return null;
  const { layout, visibility, whitespace, transform } = outer;
  if (layout === 'items' || visibility !== 'visible' || !isUnstyled(element)) return null;
  const isPicture = display === 'inline-block';
  if (isPicture && hasAttribute(element, 'align')) return null;
  const children = isPicture ? [] : element.children;
  return { element, display, layout: 'flow', visibility, whitespace, transform, children };
}

/** Whether it has no attribute that could hide or move any element, and no template to change its children. */
export function isUnstyled(element: Element): boolean {
  for (const { name, value } of element.attributes) {
    if (name === 'style' ? mayMatter(value) : name === 'hidden' || name === 'popover') return false;
  }
  return !holdsTemplate(element);
}

/** Without one, an element has neither a shadow root nor a streamed part. */
export function holdsTemplate({ children }: Element): boolean {
  for (let at = 0; at < children.length; at++) {
    const child = children[at] as ChildNode;
    if (child.type === 'element' && child.content !== null) return true;
  }
  return false;
}
