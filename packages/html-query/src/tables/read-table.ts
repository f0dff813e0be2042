import type { Element } from '@x/html-ast';
import { htmlName } from '../elements.js';
import { wrongType } from '../guards.js';
import { formGrid, type Row } from './grid.js';
import { columnNames, findHeader } from './header.js';

const DEFAULT_MAX_CELLS = 2_500_000;

/** Options of `readTable`. */
export interface TableOptions {
  /** Whether a cell's text fills every slot that it spans, or only the first. The default is true. */
  repeatSpans?: boolean;
  /** How many rows at the top name the columns; 0 for none. By default the markup decides. */
  headerRows?: number;
  limits?: {
    /** The most rows times columns. The default is 2,500,000, and `Infinity` turns it off. */
    maxCells?: number;
  };
}

/** What `readTable` gives. */
export interface Table {
  /** The text of every row, title and header included. All rows have the same length. */
  grid: string[][];
  /** A name for each column. None is empty, and no two are the same. */
  columns: string[];
  /** Each row of data, keyed by the names in `columns`. */
  records: Record<string, string>[];
}

/** Reads a `<table>` as a grid of readable text, and as records keyed by its header. */
export function readTable(table: Element, options: TableOptions = {}): Table {
  if (htmlName(table) !== 'table') throw wrongType('a <table> element', table);
  const { repeatSpans, headerRows, maxCells } = checkOptions(options);
  const grid = formGrid(table, maxCells);
  const { rows, width } = grid;
  const { header, body } =
    headerRows === undefined
      ? findHeader(grid)
      : {
          header: rows.slice(0, headerRows),
          body: rows.slice(headerRows).filter(({ slots }) => slots.some(Boolean)),
        };
  const columns = columnNames(header, width, maxCells);
  const textAt = (row: Row, column: number): string => {
    const cell = row.slots[column];
    if (cell === undefined) return '';
    return repeatSpans || (cell.column === column && rows[cell.row] === row) ? cell.text : '';
  };
  return {
    grid: rows.map((row) => columns.map((_, column) => textAt(row, column))),
    columns,
    // Unlike assignment, fromEntries makes an ordinary property of a column called __proto__.
    records: body.map((row) =>
      Object.fromEntries(columns.map((name, column) => [name, textAt(row, column)])),
    ),
  };
}

function checkOptions({ repeatSpans = true, headerRows, limits }: TableOptions) {
  const maxCells = limits?.maxCells ?? DEFAULT_MAX_CELLS;
  if (typeof repeatSpans !== 'boolean') {
    throw new TypeError('options.repeatSpans must be true or false.');
  }
  if (headerRows !== undefined && !(Number.isInteger(headerRows) && headerRows >= 0)) {
    throw new TypeError('options.headerRows must be a whole number from 0.');
  }
  if (typeof maxCells !== 'number' || !(maxCells >= 0)) {
    throw new TypeError('options.limits.maxCells must be a number from 0 to Infinity.');
  }
  return { repeatSpans, headerRows, maxCells };
}
