import {
  type Attribute,
  type Comment,
  type Document,
  type Element,
  type Fragment,
  type Text,
  walk,
} from '@x/html-ast';
import { isConditional } from '@x/html-core/comments';
import { codeNote } from '@x/html-core/markup';
import { hasAttribute, isHtml, keyword } from '@x/html-core/nodes';
import { lazyUrlPlace, urlPlace } from '@x/html-core/url-places';
import { readBranches } from './branches.js';
import type { Budget } from './budget.js';
import { readAroundCode } from './placeholders.js';
import { css } from './syntax/css.js';
import { importMap } from './syntax/import-map.js';
import type { Part, Reader } from './syntax/part.js';
import { readValue } from './syntax/values.js';

export type Root = Document | Fragment;

/** An attribute, or the text of a `<style>` or an import map, with the links in it. */
export type Holder = { element: Element; parts: Part[] } & (
  | { type: 'attribute'; node: Attribute }
  | { type: 'text'; node: Text }
);

/** Markup inside a page's value or comment, with links of its own. */
export type Nested =
  | { type: 'srcdoc'; element: Element; node: Attribute }
  | { type: 'comment'; element: null; node: Comment };

export interface ScanOptions {
  lazy: boolean;
  comments: boolean;
  budget: Budget;
}

/** Everything in a tree that holds links, in document order, and the `<base>` that applies. */
export function scan(
  root: Root,
  options: ScanOptions,
): { holders: (Holder | Nested)[]; base: Element | null } {
  const holders: (Holder | Nested)[] = [];
  let mayHaveBase = false;
  for (const node of walk(root, { templates: true })) {
    if (node.type === 'element') {
      addAttributes(node, holders, options);
      addTexts(node, holders, options.budget);
      if (node.tagName === 'base') mayHaveBase = true;
    } else if (node.type === 'comment' && options.comments && isConditional(node)) {
      holders.push({ type: 'comment', element: null, node });
    }
  }
  return { holders, base: mayHaveBase ? findBase(root) : null };
}

function addAttributes(
  element: Element,
  holders: (Holder | Nested)[],
  { lazy, budget }: ScanOptions,
): void {
  for (const node of element.attributes) {
    const place = urlPlace(element, node.name) ?? (lazy ? lazyUrlPlace(element, node.name) : null);
    if (place !== null) {
      const parts = linksIn(node, (text) => readValue(text, place), element, budget);
      if (parts.length > 0) holders.push({ type: 'attribute', element, node, parts });
    } else if (node.name === 'srcdoc' && isHtml(element, 'iframe')) {
      holders.push({ type: 'srcdoc', element, node });
    }
  }
}

function addTexts(element: Element, holders: (Holder | Nested)[], budget: Budget): void {
  const read = readerOfText(element);
  if (read === null) return;
  for (const node of element.children) {
    if (node.type !== 'text') continue;
    const parts = linksIn(node, read, element, budget);
    if (parts.length > 0) holders.push({ type: 'text', element, node, parts });
  }
}

function readerOfText(element: Element): Reader | null {
  if (element.tagName === 'style' && element.namespace !== 'math') return styleSheet;
  const isImportMap = isHtml(element, 'script') && keyword(element, 'type')?.trim() === 'importmap';
  return isImportMap ? importMap : null;
}

function styleSheet(text: string): Iterable<Part> {
  return css(text, 'image');
}

function linksIn(node: Attribute | Text, read: Reader, element: Element, budget: Budget): Part[] {
  const parts: Part[] = [];
  const [text, attribute] = 'value' in node ? [node.value, node] : [node.text, null];
  const code = codeNote(node)?.spans;
  for (const part of code ? readBranches(text, read, code) : readAroundCode(text, read)) {
    if (!isLink(part, element, attribute)) continue;
    budget.countLink();
    parts.push(part);
  }
  // A copy has no room to spare, which adds up over the links of a large page.
  return parts.slice();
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
    if (node.type === 'element' && isHtml(node, 'base') && hasAttribute(node, 'href')) {
      return node;
    }
  }
  return null;
}

/** Keeps one element for each tag: the original, or its first clone if the tree has lost that. */
export function withoutClones(holders: (Holder | Nested)[]): (Holder | Nested)[] {
  if (holders.every(({ element }) => element?.origin !== 'clone')) return holders;
  const chosen = new Map<number, Element>();
  for (const { element } of holders) {
    if (
      element?.origin === 'source' ||
      (element?.origin === 'clone' && !chosen.has(element.start))
    ) {
      chosen.set(element.start, element);
    }
  }
  return holders.filter(
    ({ element }) => element?.origin !== 'clone' || chosen.get(element.start) === element,
  );
}
