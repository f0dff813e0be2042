// Looks around an element. Each look is bounded, so it can be taken at every element of a page.
import { isBlank } from '@x/html-core/ascii';
import { lengthOf } from '@x/html-core/engine';
import { attribute, type ChildNode, type Element, htmlName } from '@x/html-core/nodes';

/** No generator writes more, and an ancestor's attributes may be read for each of its children. */
const LONGEST_CLASS = 1000;
const MOST_ATTRIBUTES = 50;

const MOST_NODES = 60;
const LONGEST_TEXT = 1000;

/** The indexes of nodes that have many siblings. Each is checked before it is used. */
const positions = /* @__PURE__ */ new WeakMap<ChildNode, number>();

/** An attribute that names things, or an empty string. */
export function namesIn(element: Element, name: string): string {
  const value = element.attributes.length > MOST_ATTRIBUTES ? null : attribute(element, name);
  return value === null || lengthOf(value) > LONGEST_CLASS ? '' : value;
}

export function classOf(element: Element): string {
  return namesIn(element, 'class');
}

/** A node's index among its siblings. Asked in any order, all of them take one pass. */
export function positionOf(node: ChildNode): number {
  const siblings = node.parent?.children ?? [];
  if (siblings.length <= MOST_NODES) return siblings.indexOf(node);
  if (siblings[positions.get(node) ?? 0] !== node) {
    for (const [index, sibling] of siblings.entries()) positions.set(sibling, index);
  }
  return positions.get(node) ?? 0;
}

/** Whether a node is more than a comment or whitespace. */
export function isSolid(node: ChildNode): boolean {
  return node.type === 'element' || (node.type === 'text' && !isBlank(node.text));
}

/** The element after or before a node, unless there is text between them. */
export function elementBeside(node: ChildNode, step: 1 | -1): Element | null {
  const siblings = node.parent?.children ?? [];
  return elementFrom(siblings, positionOf(node) + step, step);
}

/** The element that a parent starts with, unless it starts with text. */
export function leadingElement({ children }: Element): Element | null {
  return elementFrom(children, 0, 1);
}

function elementFrom(nodes: readonly ChildNode[], start: number, step: number): Element | null {
  for (let tried = 0; tried < MOST_NODES; tried++) {
    const node = nodes[start + tried * step];
    if (!node || isSolid(node)) return node?.type === 'element' ? node : null;
  }
  return null;
}

/** Whether a node is all that its parent holds. */
export function isAlone(node: ChildNode): boolean {
  const siblings = node.parent?.children ?? [];
  return (
    siblings.length < MOST_NODES && siblings.every((other) => other === node || !isSolid(other))
  );
}

/** The first element that passes a test among the first few in another. */
export function findNear(element: Element, test: (inner: Element) => boolean): Element | null {
  const queue = [element];
  for (const { children } of queue) {
    for (let at = 0; at < children.length && at < MOST_NODES; at++) {
      const child = children[at] as ChildNode;
      if (child.type !== 'element') continue;
      if (test(child)) return child;
      if (queue.length < MOST_NODES) queue.push(child);
    }
  }
  return null;
}

/** The text of a small element, trimmed and without that of drawings. Null for a large one. */
export function shortText(element: Element, skips?: (inner: Element) => boolean): string | null {
  const { children } = element;
  const [only] = children;
  // Most links are such, and each that leads into its page is asked.
  if (children.length === 1 && only?.type === 'text' && !isWordless(element) && !skips?.(element)) {
    return only.text.length > LONGEST_TEXT ? null : tidied(only.text);
  }
  const pending: ChildNode[] = [element];
  let room = MOST_NODES;
  let text = '';
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'text') text += node.text;
    if (text.length > LONGEST_TEXT) return null;
    if (node.type !== 'element' || isWordless(node) || skips?.(node)) continue;
    room -= node.children.length;
    if (room < 0) return null;
    for (let at = node.children.length - 1; at >= 0; at--)
      pending.push(node.children[at] as ChildNode);
  }
  return tidied(text);
}

function tidied(text: string): string {
  const trimmed = text.trim();
  return /[^\S ]| {2}/.test(trimmed) ? trimmed.replace(/\s+/g, ' ') : trimmed;
}

/** Whether the text in an element is not words of the page. */
export function isWordless(element: Element): boolean {
  const name = htmlName(element);
  return element.namespace === 'svg' || name === 'script' || name === 'style';
}

/** Whether a style sheet surely hides it, as in `<span class="sr-only">opens a new tab</span>`. */
export function isForScreenReaders(element: Element): boolean {
  return /sr-only|screen-?reader|visually-?hidden/i.test(classOf(element));
}

/** What follows the `#` of a link, decoded. Null if there is none. */
export function fragmentOf(link: Element): string | null {
  const href = attribute(link, 'href') ?? '';
  const hash = href.indexOf('#');
  if (hash === -1) return null;
  const fragment = href.slice(hash + 1).trim();
  try {
    return fragment.includes('%') ? decodeURIComponent(fragment) : fragment;
  } catch {
    return fragment;
  }
}
