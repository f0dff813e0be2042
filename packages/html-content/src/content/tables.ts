import { words } from '@x/html-core/ascii';
import { htmlName, keyword } from '@x/html-core/nodes';
import type { Box, Page } from '../page/types.js';

export const TABLE_PARTS = /* @__PURE__ */ words('caption colgroup col thead tbody tfoot tr td th');

/** A table of data, as opposed to one that lays a page out. */
export interface DataTable {
  box: Box;
  /** Its rows, cells and so on, in order. */
  parts: Box[];
}

/** Cells of data hold a paragraph or two. One that holds more is a column of the page. */
const MAX_BLOCKS_IN_CELL = 4;
const MAX_LENGTH_OF_CELL = 600;

export function findDataTables({ boxes, blocks }: Page): DataTable[] {
  const tables: DataTable[] = [];
  let table: DataTable | undefined;
  for (const box of boxes) {
    const name = htmlName(box.element);
    if (table && box.depth <= table.box.depth) {
      tables.push(table);
      table = undefined;
    }
    // A table with another inside it is layout, so the inner one takes its place.
    if (name === 'table') table = { box, parts: [] };
    else if (table && TABLE_PARTS.has(name)) table.parts.push(box);
  }
  if (table) tables.push(table);

  const isSmall = ({ first, end }: Box) =>
    end - first <= MAX_BLOCKS_IN_CELL &&
    blocks.slice(first, end).every(({ length }) => length <= MAX_LENGTH_OF_CELL);
  return tables.filter(({ box, parts }) => {
    const role = keyword(box.element, 'role');
    if (role === 'presentation' || role === 'none') return false;
    const named = (name: string) => parts.filter(({ element }) => element.tagName === name);
    if (named('th').length > 0) return true;
    const cells = named('td');
    const inColumns = cells.filter((cell, index) => cell.parent === cells[index - 1]?.parent);
    return new Set(inColumns.map(({ parent }) => parent)).size > 1 && cells.every(isSmall);
  });
}
