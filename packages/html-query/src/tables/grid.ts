// https://html.spec.whatwg.org/#forming-a-table
import { type Element, LimitError } from '@x/html-ast';
import { attribute, htmlName } from '../elements.js';
import { nonNegativeInteger } from '../strings.js';
import { readableTextIn, surroundingsOf } from '../text/readable-text.js';

const MAX_COLSPAN = 1000;
const MAX_ROWSPAN = 65534;

/** A `<td>` or `<th>`. */
export interface Cell {
  text: string;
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
  rows: Element[];
  head: Element | null;
}

export function formGrid(table: Element, maxCells: number): Grid {
  const groups = rowGroups(table);
  const height = groups.reduce((sum, group) => sum + group.rows.length, 0);
  // Cells inherit from the table, so its first child stands for them all.
  const surroundings = surroundingsOf(table.children[0] ?? table);
  const grid: Grid = { rows: [], width: 0 };
  for (const { rows, head } of groups) {
    let above: Row['slots'] = [];
    for (const { children } of rows) {
      const row = grid.rows.length;
      const slots = above.map((cell) => (cell && cell.endRow > row ? cell : undefined));
      const cells: Cell[] = [];
      let column = 0;
      for (const element of children) {
        const name = htmlName(element);
        if (element.type !== 'element' || (name !== 'td' && name !== 'th')) continue;
        while (slots[column]) column++;
        const end = column + colspan(element);
        grid.width = Math.max(grid.width, end);
        if (grid.width * height > maxCells) {
          throw new LimitError('The table has too many cells', 'maxCells', maxCells);
        }
        const text = readableTextIn(element, surroundings).trim();
        const cell = {
          text,
          isHeading: name === 'th',
          row,
          column,
          endRow: row + rowspan(element),
        };
        cells.push(cell);
        // Where two cells overlap, the one that reaches further down has the slot.
        for (; column < end; column++) {
          if ((slots[column]?.endRow ?? 0) < cell.endRow) slots[column] = cell;
        }
      }
      grid.rows.push({ slots, cells, head });
      above = slots;
    }
  }
  return grid;
}

function colspan(cell: Element): number {
  return Math.min(nonNegativeInteger(attribute(cell, 'colspan')) || 1, MAX_COLSPAN);
}

function rowspan(cell: Element): number {
  const span = nonNegativeInteger(attribute(cell, 'rowspan')) ?? 1;
  return span === 0 ? Number.POSITIVE_INFINITY : Math.min(span, MAX_ROWSPAN);
}

/** In document order, but with footers last. Rows straight in the table make groups of their own. */
function rowGroups(table: Element): RowGroup[] {
  const groups: RowGroup[] = [];
  const footers: RowGroup[] = [];
  let loose: RowGroup | null = null;
  for (const child of table.children) {
    if (child.type !== 'element') continue;
    const name = htmlName(child);
    if (name === 'tr') {
      loose ??= { rows: [], head: null };
      if (loose.rows.push(child) === 1) groups.push(loose);
    } else if (name === 'thead' || name === 'tbody' || name === 'tfoot') {
      loose = null;
      const rows = child.children.filter((row): row is Element => htmlName(row) === 'tr');
      (name === 'tfoot' ? footers : groups).push({ rows, head: name === 'thead' ? child : null });
    }
  }
  return groups.concat(footers);
}
