import {
  type Attribute,
  type Document,
  type Element,
  type Fragment,
  getAttribute,
  type Text,
  walk,
} from '@x/html-ast';
import { readAttribute } from './attributes.js';
import { css } from './syntax/css.js';
import type { Part } from './syntax/part.js';

export type Root = Document | Fragment;

/** An attribute or the text of a `<style>`, with the links in it. */
export type Holder = { element: Element; parts: Part[] } & (
  | { type: 'attribute' | 'srcdoc'; node: Attribute }
  | { type: 'style'; node: Text }
);

/** Everything in a tree that holds links, in document order, and the `<base>` that applies. */
export function scan(root: Root): { holders: Holder[]; base: Element | null } {
  const holders: Holder[] = [];
  let mayHaveBase = false;
  for (const element of walk(root, { templates: true })) {
    if (element.type !== 'element') continue;
    for (const node of element.attributes) {
      const parts = readAttribute(element, node)?.filter((part) => isLink(part, element, node));
      if (parts?.length) holders.push({ type: 'attribute', element, node, parts });
      else if (node.name === 'srcdoc' && isHtml(element, 'iframe')) {
        holders.push({ type: 'srcdoc', element, node, parts: [] });
      }
    }
    if (element.tagName === 'style' && element.namespace !== 'math') addStyle(element, holders);
    else if (element.tagName === 'base') mayHaveBase = true;
  }
  return { holders, base: mayHaveBase ? findBase(root) : null };
}

function addStyle(element: Element, holders: Holder[]): void {
  for (const node of element.children) {
    if (node.type !== 'text') continue;
    const parts = css(node.text, 'image').filter((part) => isLink(part, element, null));
    if (parts.length > 0) holders.push({ type: 'style', element, node, parts });
  }
}

/**
 * An empty URL loads nothing, though an empty hyperlink leads somewhere. In CSS and SVG, `#id`
 * names an element of the same document whatever the base is, and would break if it were resolved.
 */
function isLink({ raw, kind }: Part, element: Element, attribute: Attribute | null): boolean {
  if (raw === '') return kind === 'navigation' && attribute?.name.endsWith('href') === true;
  if (raw[0] !== '#' || kind === 'navigation') return true;
  return element.namespace === 'html' && attribute !== null && attribute.name !== 'style';
}

/** One in a template does not count, so this takes a walk of its own. */
function findBase(root: Root): Element | null {
  for (const node of walk(root)) {
    if (node.type === 'element' && isHtml(node, 'base') && getAttribute(node, 'href') !== null) {
      return node;
    }
  }
  return null;
}

function isHtml(element: Element, tagName: string): boolean {
  return element.tagName === tagName && element.namespace === 'html';
}

/** Keeps one element for each tag: the original, or its first clone if the tree has lost that. */
export function withoutClones(holders: Holder[]): Holder[] {
  if (holders.every(({ element }) => element.origin !== 'clone')) return holders;
  const chosen = new Map<number, Element>();
  for (const { element } of holders) {
    if (element.origin === 'source' || (element.origin === 'clone' && !chosen.has(element.start))) {
      chosen.set(element.start, element);
    }
  }
  return holders.filter(
    ({ element }) => element.origin !== 'clone' || chosen.get(element.start) === element,
  );
}
