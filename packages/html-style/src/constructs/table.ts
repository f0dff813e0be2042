// Whether a table holds data, lays out a page, or sets line numbers beside code.
import { words } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import {
  type ChildNode,
  childNamed,
  type Element,
  htmlName,
  isHtml,
  keyword,
  parentElement,
} from '@x/html-core/nodes';
import { calloutOf } from './callout.js';
import { isBesideCode } from './gutter.js';
import { iconLabelOf } from './icon.js';
import { isAlone, isWordless } from './nearby.js';

/** What a table is for. */
export type TablePurpose = 'data' | 'layout' | 'code';

/** A page is built of these, and a cell of data is not. */
const STRUCTURE = /* @__PURE__ */ words(`article aside blockquote footer form h1 h2 h3 h4 h5 h6
  header hr main nav pre section table`);

const GROUPS = /* @__PURE__ */ words('thead tbody tfoot');
const CELLS = /* @__PURE__ */ words('td th');

interface Size {
  /** Paragraphs, items and broken lines that have text. */
  lines: number;
  length: number;
}

interface Content extends Size {
  linkedLength: number;
  hasStructure: boolean;
}

/** The most that a cell of data holds: in a table of one row, in any other, and beside a key. */
const ALONE: Size = { lines: 4, length: 600 };
const USUAL: Size = { lines: 12, length: 1200 };
const KEYED: Size = { lines: 40, length: 4000 };
const KEY: Size = { lines: 1, length: 60 };

/** What a `<table>` is for. Only one with a header or the role of a table can hold another as data. */
export function purposeOf(table: Element): TablePurpose {
  const rows = rowsOf(table);
  const [first] = rows;
  if (!first) return 'layout';
  if (rows.every((cells) => isBesideCode(cells[0] as Element))) return 'code';
  const role = keyword(table, 'role');
  if (role === 'presentation' || role === 'none' || framesCallout(table, rows)) return 'layout';
  if (role === 'table' || role === 'grid' || (rows.length > 1 && isHeaderRow(first))) return 'data';
  const isLabelled =
    childNamed(table, 'caption') || rows.some((cells) => cells.some((cell) => isHtml(cell, 'th')));
  if (!isLabelled && rows.every((cells) => cells.length < 2)) return 'layout';
  const contents = rows.map((cells) => cells.map(contentOf));
  if (contents.some((cells) => cells.some((cell) => cell.hasStructure))) return 'layout';
  return isLabelled || looksLikeData(contents) ? 'data' : 'layout';
}

/** Whether the cells of a first row name the columns. A `<td>` may fill its corner, or a gap in it. */
export function isHeaderRow(cells: readonly Element[]): boolean {
  if (isHtml(cells[0]?.parent?.parent, 'thead')) return true;
  const named = cells.filter((cell, index) => isHtml(cell, 'th') || (index > 0 && !isEmpty(cell)));
  return named.length > 0 && named.every((cell) => isHtml(cell, 'th'));
}

/** Older generators set a callout's title beside its text with a table. */
function framesCallout(table: Element, rows: Element[][]): boolean {
  const parent = rows.length <= 2 && isAlone(table) ? parentElement(table) : null;
  return parent !== null && calloutOf(parent)?.title === rows[0]?.[0];
}

function isEmpty({ children }: Element): boolean {
  return children.every((child) => child.type === 'text' && child.text.trim() === '');
}

/** The cells of each row that has any. */
export function rowsOf(table: Element): Element[][] {
  const rows: Element[][] = [];
  for (const child of table.children) {
    for (const row of isHtml(child, GROUPS) ? (child as Element).children : [child]) {
      if (!isHtml(row, 'tr')) continue;
      const cells = (row as Element).children.filter((cell): cell is Element =>
        isHtml(cell, CELLS),
      );
      if (cells.length > 0) rows.push(cells);
    }
  }
  return rows;
}

function looksLikeData(rows: Content[][]): boolean {
  const cells = rows.flat();
  const allFit = (most: Size) => cells.every((cell) => fits(cell, most));
  if (rows.length === 1) {
    return allFit(ALONE) && cells.filter(hasText).length > 1 && !cells.some(isMenu);
  }
  return allFit(USUAL) || (allFit(KEYED) && rows.every((row) => isKeyed(row, rows[0]?.length)));
}

/** Whether a row is a short name and what is said of it, as in a list of options. */
function isKeyed(row: Content[], width: number | undefined): boolean {
  return row.length === width && row.every(hasText) && fits(row[0] as Content, KEY);
}

function fits({ lines, length }: Size, most: Size): boolean {
  return lines <= most.lines && length <= most.length;
}

function hasText({ length }: Size): boolean {
  return length > 0;
}

function isMenu({ lines, length, linkedLength }: Content): boolean {
  return lines > 1 && linkedLength > length / 2;
}

/** The search ends at a nested table, so no node is looked at for more than one. */
function contentOf(cell: Element): Content {
  const content = { lines: 0, length: 0, linkedLength: 0, hasStructure: false };
  const pending: (ChildNode | 'end of line' | 'end of link')[] = cell.children.toReversed();
  let isInLine = false;
  let links = 0;
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node === 'end of line') isInLine = false;
    if (node === 'end of link') links--;
    if (typeof node === 'string') continue;
    const text = node.type === 'element' ? iconLabelOf(node) : node.type === 'text' && node.text;
    const length = text ? text.trim().length : 0;
    if (length > 0 && !isInLine) content.lines++;
    isInLine ||= length > 0;
    content.length += length;
    if (links > 0) content.linkedLength += length;
    if (node.type !== 'element' || isWordless(node)) continue;
    const name = htmlName(node);
    if (STRUCTURE.has(name)) return { ...content, hasStructure: true };
    if (name === 'br' || BLOCKS.has(name)) {
      isInLine = false;
      pending.push('end of line');
    } else if (name === 'a') {
      links++;
      pending.push('end of link');
    }
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return content;
}
