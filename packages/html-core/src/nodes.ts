// Small questions about a node, without the checks of html-ast's public functions.

import { asciiLowerCase } from './ascii.js';
import type { Element, Node, ParentNode } from './node-types.js';

export type * from './node-types.js';

export function isElement(node: Node): node is Element {
  return node.type === 'element';
}

/** The tag name of an HTML element, and an empty string for any other node. */
export function htmlName(node: Node | null | undefined): string {
  return node?.type === 'element' && node.namespace === 'html' ? node.tagName : '';
}

/** Whether a node is an HTML element with this name, or with one of these. */
export function isHtml(node: Node | null | undefined, name: string | ReadonlySet<string>): boolean {
  return typeof name === 'string' ? htmlName(node) === name : name.has(htmlName(node));
}

export function parentElement({ parent }: Node): Element | null {
  return parent?.type === 'element' ? parent : null;
}

/** The first child that is this HTML element. */
export function childNamed(parent: ParentNode, name: string): Element | undefined {
  return parent.children.find((child): child is Element => htmlName(child) === name);
}

/** `getAttribute` for names that are known to be in the right case. */
export function attribute(element: Pick<Element, 'attributes'>, name: string): string | null {
  for (const candidate of element.attributes) if (candidate.name === name) return candidate.value;
  return null;
}

export function hasAttribute(element: Pick<Element, 'attributes'>, name: string): boolean {
  return attribute(element, name) !== null;
}

/** The value of an attribute that takes keywords, in lower case. */
export function keyword(element: Pick<Element, 'attributes'>, name: string): string | null {
  const value = attribute(element, name);
  return value === null ? null : asciiLowerCase(value);
}
