// The slots of a table as they are on the screen. https://html.spec.whatwg.org/#forming-a-table
import { attribute, type Element, htmlName } from '@x/html-core/nodes';
import { nonNegativeInteger } from '@x/html-core/numbers';
import type { Box, Screen } from './screen.js';

const MAX_COLSPAN = 1000;
const MAX_ROWSPAN = 65534;

/** A `<td>` or `<th>`. */
export interface Cell {
  box: Box;
  isHeading: boolean;
  /** Where its top left corner is. */
  row: number;
  column: number;
  /** The first row below it, unless its row group ends sooner. */
  endRow: number;
}

export interface Row {
  /** The cell that covers each column. It may end early or have gaps. */
  slots: (Cell | undefined)[];
  /** The cells that start in this row. */
  cells: Cell[];
  /** The `<thead>` that it is in. */
  head: Element | null;
}

export interface Grid {
  rows: Row[];
  width: number;
}

interface RowGroup {
  rows: Box[];
  head: Element | null;
}

/**
 * Places the cells of a `<table>`, without its hidden rows, cells and columns. Gives null, early,
 * if rows times columns is more than `maxCells`.
 */
export function formGrid(screen: Screen, table: Box, maxCells: number): Grid | null {
  const groups = rowGroups(screen, table);
  const height = groups.reduce((sum, group) => sum + group.rows.length, 0);
  const grid: Grid = { rows: [], width: 0 };
  const unseenRows = new Set<number>();
  for (const { rows, head } of groups) {
    let above: Row['slots'] = [];
    for (const rowBox of rows) {
      const row = grid.rows.length;
      const slots = above.map((cell) => (cell && cell.endRow > row ? cell : undefined));
      const cells: Cell[] = [];
      let column = 0;
      for (const box of partsOf(screen, rowBox, ['td', 'th'])) {
        while (slots[column]) column++;
        const end = column + span(box, 'colspan');
        grid.width = Math.max(grid.width, end);
        if (grid.width * height > maxCells) return null;
        const isHeading = htmlName(box.element) === 'th';
        const cell = { box, isHeading, row, column, endRow: row + rowspan(box) };
        cells.push(cell);
        // Where two cells overlap, the one that reaches further down has the slot.
        for (; column < end; column++) {
          if ((slots[column]?.endRow ?? 0) < cell.endRow) slots[column] = cell;
        }
      }
      if (rowBox.visibility === 'collapse' || isInvisible(screen, rowBox)) unseenRows.add(row);
      grid.rows.push({ slots, cells, head });
      above = slots;
    }
  }
  const unseenColumns = collapsedColumns(screen, table, grid.width);
  return unseenRows.size + unseenColumns.size > 0 ? without(grid, unseenRows, unseenColumns) : grid;
}

/** The boxes of the children that have one of these names. */
function partsOf(screen: Screen, parent: Box, names: string[]): Box[] {
  const parts: Box[] = [];
  for (const child of parent.children) {
    const isPart = child.type === 'element' && names.includes(htmlName(child));
    const box = isPart && screen.boxOf(child, parent);
    if (box) parts.push(box);
  }
  return parts;
}

function span({ element }: Box, name: string): number {
  return Math.min(nonNegativeInteger(element && attribute(element, name)) || 1, MAX_COLSPAN);
}

function rowspan({ element }: Box): number {
  const rows = nonNegativeInteger(element && attribute(element, 'rowspan')) ?? 1;
  return rows === 0 ? Number.POSITIVE_INFINITY : Math.min(rows, MAX_ROWSPAN);
}

/** In document order, but with footers last. Rows straight in the table make groups of their own. */
function rowGroups(screen: Screen, table: Box): RowGroup[] {
  const groups: RowGroup[] = [];
  const footers: RowGroup[] = [];
  let loose: RowGroup | null = null;
  for (const part of partsOf(screen, table, ['tr', 'thead', 'tbody', 'tfoot'])) {
    const name = htmlName(part.element);
    if (name === 'tr') {
      loose ??= { rows: [], head: null };
      if (loose.rows.push(part) === 1) groups.push(loose);
    } else {
      loose = null;
      const head = name === 'thead' ? part.element : null;
      (name === 'tfoot' ? footers : groups).push({ rows: partsOf(screen, part, ['tr']), head });
    }
  }
  return groups.concat(footers);
}

/** Whether nothing in a row is visible. One that holds a table is kept, and so not searched again. */
function isInvisible(screen: Screen, row: Box): boolean {
  const pending = [row];
  for (let box = pending.pop(); box; box = pending.pop()) {
    if (box.visibility === 'visible' || htmlName(box.element) === 'table') return false;
    for (const child of box.children) {
      const inner = child.type === 'element' && screen.boxOf(child, box);
      if (inner) pending.push(inner);
    }
  }
  return true;
}

/** `visibility: collapse` is the one style by which a `<col>` hides its cells. */
function collapsedColumns(screen: Screen, table: Box, width: number): Set<number> {
  const collapsed = new Set<number>();
  let column = 0;
  for (const group of partsOf(screen, table, ['colgroup', 'col'])) {
    const members = partsOf(screen, group, ['col']);
    for (const box of members.length > 0 ? members : [group]) {
      for (const end = Math.min(column + span(box, 'span'), width); column < end; column++) {
        if (box.visibility === 'collapse') collapsed.add(column);
      }
    }
  }
  return collapsed;
}

/** Takes out rows and columns that spans have counted, and moves each cell to what is left of it. */
function without(grid: Grid, unseenRows: Set<number>, unseenColumns: Set<number>): Grid {
  const placed = new Set<Cell>();
  const rows = grid.rows.filter((_, row) => !unseenRows.has(row));
  for (const [index, row] of rows.entries()) {
    row.slots = Array.from(row.slots).filter((_, column) => !unseenColumns.has(column));
    row.cells = [];
    for (const [column, cell] of row.slots.entries()) {
      if (!cell) continue;
      cell.endRow = index + 1;
      if (placed.has(cell)) continue;
      placed.add(cell);
      row.cells.push(Object.assign(cell, { row: index, column }));
    }
  }
  return { rows, width: grid.width - unseenColumns.size };
}
