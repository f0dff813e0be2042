// Rewrites a page as it would have been written in the time of table layouts.
import {
  appendChild,
  type ChildNode,
  createElement,
  type Document,
  type Element,
  type Fragment,
  insertBefore,
  removeNode,
  removeNodes,
} from '@x/html-ast';
import { selectAll } from '@x/html-query';
import type { Random } from '@x/test-support/random';

const BOXES = 'article, aside, div, figcaption, figure, footer, header, main, nav, section';
const OLD_ATTRIBUTES = /^(?:hidden|href|src|style)$/;

/** Changes the tree. Its text nodes stay the same objects, in the same order. */
export function age(document: Document | Fragment, random: Random): void {
  removeNodes(selectAll(document, 'meta, script, svg, template'));
  for (const element of selectAll(document, '*')) {
    element.attributes = element.attributes.filter(({ name }) => OLD_ATTRIBUTES.test(name));
  }
  const boxes = selectAll(document, BOXES);
  for (const box of boxes) box.tagName = 'div';
  for (const box of boxes) if (box.children.some(isBox)) toTable(box, random.chance(0.3));

  const [hasHeadings, hasParagraphs, hasLists] = [0.4, 0.5, 0.3].map((p) => random.chance(p));
  for (const heading of hasHeadings ? [] : selectAll(document, 'h1, h2, h3, h4, h5, h6')) {
    toLine(heading, 'b', random.between(1, 2));
  }
  for (const paragraph of hasParagraphs ? [] : selectAll(document, 'p')) {
    toLine(paragraph, 'font', 2);
  }
  for (const list of hasLists ? [] : selectAll(document, 'ul')) {
    list.tagName = 'div';
    const items = list.children.filter((child) => child.type === 'element');
    for (const item of items) item.tagName = 'div';
    if (random.chance(0.5)) toTable(list, random.chance(0.2));
    else for (const item of items) toLine(item, 'font', 1);
  }
}

function isBox(node: ChildNode): node is Element {
  return node.type === 'element' && node.tagName === 'div';
}

/** Each box in it gets a cell, and so does each run of other nodes. */
function toTable(box: Element, isOneRow: boolean): void {
  const cells: ChildNode[][] = [];
  for (const child of [...box.children]) {
    const cell = cells.at(-1);
    const isBlank = child.type !== 'element' && !(child.type === 'text' && child.text.trim());
    if (cell && (isBlank || !(isBox(child) || isBox(cell[0] as ChildNode)))) cell.push(child);
    else if (!isBlank) cells.push([child]);
  }
  if (cells.length < 2) return;
  removeNodes([...box.children]);
  const data = cells.map((cell) => createElement('td', {}, cell));
  const rows = (isOneRow ? [data] : data.map((cell) => [cell])).map((row) =>
    createElement('tr', {}, row),
  );
  box.tagName = 'table';
  appendChild(box, createElement('tbody', {}, rows));
}

/** Makes a block an inline element that line breaks follow. */
function toLine(element: Element, tagName: string, breaks: number): void {
  const { parent } = element;
  if (!parent) return;
  const line = createElement(tagName, {}, [...element.children]);
  line.attributes = element.attributes;
  insertBefore(parent, line, element);
  for (let i = 0; i < breaks; i++) insertBefore(parent, createElement('br'), element);
  removeNode(element);
}
