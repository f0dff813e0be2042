// New nodes for users. They have no place in any source, so their spans are empty, at 0.
import { asciiLowerCase } from '@x/html-core/ascii';
import { checkOptions, checkString } from '@x/html-core/guards';
import type {
  Attribute,
  ChildNode,
  Comment,
  Element,
  Fragment,
  Namespace,
  Text,
} from '@x/html-core/nodes';
import { checkAttributeName } from './attributes.js';
import { attributeName, newAttribute, svgTagName } from './foreign-names.js';
import { replaceChildren } from './mutation.js';
import { newComment, newElement, newFragment, newText } from './nodes.js';

/** Options of `createElement`. */
export interface ElementOptions {
  /** The default is `'html'`. */
  namespace?: Namespace;
}

const TAG_NAME = /^[A-Za-z][^\t\n\f\r \0/>]*$/;
/** What would end a comment early, or be changed when it is read. */
const NOT_IN_COMMENT = /^-?>|--!?>|[\0\r]/;

/**
 * Makes an element, with names spelled as the parser would spell them. A string among the children
 * is text. The children of a `<template>` become its contents.
 */
export function createElement(
  tagName: string,
  attributes: Record<string, string> = {},
  children: Iterable<ChildNode | string> = [],
  options: ElementOptions = {},
): Element {
  const namespace = namespaceOf(options);
  const name = spelled(tagName, namespace);
  const element = newElement(name, namespace, listOf(attributes, namespace), 'implied', 0, 0);
  if (namespace === 'html' && name === 'template') element.content = createFragment();
  replaceChildren(element.content ?? element, children);
  return element;
}

/** Makes a text node. The text is taken as it is, and escaped when it is serialized. */
export function createText(text: string): Text {
  checkString(text, 'text');
  return newText(text, 0, 0);
}

/** Makes a comment. Throws if the text could not be read back, as when it holds `-->`. */
export function createComment(text: string): Comment {
  checkString(text, 'text');
  const [culprit] = NOT_IN_COMMENT.exec(text) ?? [];
  if (culprit === undefined) return newComment(text, 0, 0);
  throw new TypeError(`A comment cannot be written with this ${JSON.stringify(culprit)} in it.`);
}

/** Makes a root for some nodes, taking them from where they were. A string among them is text. */
export function createFragment(children: Iterable<ChildNode | string> = []): Fragment {
  const fragment = newFragment(false, 0, 0);
  replaceChildren(fragment, children);
  return fragment;
}

function namespaceOf(options: ElementOptions): Namespace {
  checkOptions(options, ['namespace']);
  const { namespace = 'html' } = options;
  if (namespace === 'html' || namespace === 'svg' || namespace === 'math') return namespace;
  throw new TypeError(`Unknown namespace "${namespace}": use html, svg or math.`);
}

function spelled(tagName: string, namespace: Namespace): string {
  checkString(tagName, 'tag name');
  if (!TAG_NAME.test(tagName)) {
    throw new TypeError(`${JSON.stringify(tagName)} cannot be written as a tag name.`);
  }
  const name = asciiLowerCase(tagName);
  return namespace === 'svg' ? svgTagName(name) : name;
}

function listOf(attributes: Record<string, string>, namespace: Namespace): Attribute[] {
  if (typeof attributes !== 'object' || attributes === null || Symbol.iterator in attributes) {
    throw new TypeError("Pass the attributes as a plain object, such as { href: '/' }.");
  }
  const values = new Map<string, string>();
  for (const [name, value] of Object.entries(attributes)) {
    checkAttributeName(name);
    checkString(value, `value of "${name}"`);
    values.set(attributeName(asciiLowerCase(name), namespace), value);
  }
  return Array.from(values, ([name, value]) => newAttribute(name, value, namespace));
}
