import { type Element, LimitError, type Node } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { Screen } from '@x/html-style/screen';
import { type Cell, formGrid, type Grid, type Row } from '@x/html-style/table-grid';
import { type NestedTexts, Reader } from '../text/reader.js';
import { columnNames, findHeader, type Parts, type TextOf } from './header.js';
import type { Settings } from './options.js';

/** Every record repeats the names of the columns. Up to this length, `maxCells` bounds that. */
const ORDINARY_NAME_LENGTH = 100;

/** What `readTable` gives. */
export interface Table {
  /** The text of every row, title and header included. All rows have the same length. */
  grid: string[][];
  /** A name for each column. None is empty, and no two are the same. */
  columns: string[];
  /** Each row of data, keyed by the names in `columns`. */
  records: Record<string, string>[];
}

/** Reads tables of one tree, outer ones first. They share the allowance for repeated text. */
export class TableReader {
  private readonly screen: Screen;
  private readonly nestedTexts: NestedTexts = new Map();
  private readonly reader: Reader;
  private repeated = 0;

  constructor(
    root: Node,
    private readonly settings: Settings,
  ) {
    this.screen = new Screen(root, settings);
    this.reader = new Reader(this.screen, settings.alt, this.nestedTexts);
  }

  read(table: Element): Table {
    const { screen } = this;
    const { maxCells, repeatSpans } = this.settings;
    const grid = formGrid(screen, screen.rootBox(table), maxCells);
    if (!grid) throw new LimitError('The table has too many cells', 'maxCells', maxCells);
    const { rows, width } = grid;
    const textOf = this.readCells(rows, this.nestedTexts.has(table));
    const { header, body } = this.split(grid, textOf);
    const columns = columnNames(header, width, textOf, maxCells);
    for (const name of columns) {
      this.repeat(Math.max(name.length - ORDINARY_NAME_LENGTH, 0) * body.length);
    }
    const textAt = (cell: Cell | undefined, row: number, column: number): string => {
      if (cell === undefined) return '';
      if (cell.row === row && cell.column === column) return textOf(cell);
      const text = repeatSpans ? textOf(cell) : '';
      this.repeat(text.length);
      return text;
    };
    const texts = new Map(
      rows.map((row, at) => [
        row,
        columns.map((_, column) => textAt(row.slots[column], at, column)),
      ]),
    );
    const records = body.map((row) => toRecord(columns, texts.get(row) as string[]));
    return { grid: [...texts.values()], columns, records };
  }

  private readCells(rows: Row[], isNested: boolean): TextOf {
    const texts = new Map<Cell, string>();
    for (const { cells } of rows) {
      for (const cell of cells) {
        const text = this.reader.read(cell.box);
        if (isNested || this.nestedTexts.has(cell.box.element)) this.repeat(text.length);
        texts.set(cell, detached(text.trim()));
      }
    }
    return (cell) => texts.get(cell) as string;
  }

  private split(grid: Grid, textOf: TextOf): Parts {
    const { headerRows } = this.settings;
    if (headerRows === undefined) return findHeader(grid, textOf);
    const body = grid.rows.slice(headerRows).filter(({ slots }) => slots.some(Boolean));
    return { header: grid.rows.slice(0, headerRows), body };
  }

  private repeat(length: number): void {
    const { maxRepeatedLength } = this.settings;
    this.repeated += length;
    if (this.repeated > maxRepeatedLength) {
      const problem = 'Spans, headings or nested tables repeat too much text';
      throw new LimitError(problem, 'maxRepeatedLength', maxRepeatedLength);
    }
  }
}

/** Unlike assignment, `fromEntries` makes an ordinary property of a column called `__proto__`. */
function toRecord(columns: string[], texts: string[]): Record<string, string> {
  return Object.fromEntries(columns.map((name, column) => [name, texts[column] as string]));
}
