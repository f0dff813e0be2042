// Whether a table holds data, lays out a page, or sets line numbers beside code.
import { type Element, visit } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import { childNamed, htmlName, keyword } from '@x/html-core/nodes';
import type { Cell, Grid } from '@x/html-style/table-grid';
import { isBesideCode } from './gutter.js';

/** A page is built of these, and a line in a cell cannot show them. */
const STRUCTURE = /* @__PURE__ */ words(`article aside blockquote footer form h1 h2 h3 h4 h5 h6
  header hr main nav pre section table`);

/** The most blocks and breaks in a cell of data: in a table of one row, and in any other. */
const MOST_LINES_ALONE = 1;
const MOST_LINES = 12;

export function isCodeListing({ rows, width }: Grid): boolean {
  return width === 2 && rows.every(({ cells }) => isGutterCell(cells[0]));
}

function isGutterCell(cell: Cell | undefined): boolean {
  return !!cell?.box.element && isBesideCode(cell.box.element);
}

/** Whether the first row names the columns. A `<td>` may fill its corner, or a gap in it. */
export function hasHeader({ rows }: Grid): boolean {
  const first = rows.find(({ cells }) => cells.length > 0);
  if (!first) return false;
  const named = first.cells.filter(
    (cell, index) => cell.isHeading || (index > 0 && !isBlank(cell)),
  );
  return first.head !== null || (named.length > 0 && named.every((cell) => cell.isHeading));
}

function isBlank({ box }: Cell): boolean {
  return box.children.every((child) => child.type === 'text' && child.text.trim() === '');
}

export function isLayout(table: Element, grid: Grid): boolean {
  const role = keyword(table, 'role');
  if (role === 'presentation' || role === 'none' || grid.width === 0) return true;
  if (hasHeader(grid) && grid.rows.length > 1) return false;
  const cells = grid.rows.flatMap((row) => row.cells);
  const isLabelled = childNamed(table, 'caption') || cells.some((cell) => cell.isHeading);
  if (!isLabelled && grid.rows.every((row) => row.cells.length < 2)) return true;
  const mostLines = grid.rows.length === 1 ? MOST_LINES_ALONE : MOST_LINES;
  return cells.some(({ box }) =>
    holdsPage(box.element as Element, isLabelled ? Infinity : mostLines),
  );
}

/** The search ends at a nested table, so no node is looked at for more than one. */
function holdsPage(cell: Element, mostLines: number): boolean {
  let lines = 0;
  let isPage = false;
  visit(cell, {
    enter(node) {
      const name = htmlName(node);
      if (name === 'br' || BLOCKS.has(name)) lines++;
      isPage = lines > mostLines || STRUCTURE.has(name);
      return isPage ? 'stop' : undefined;
    },
  });
  return isPage;
}
