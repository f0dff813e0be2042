import { LimitError } from '@x/html-ast';
import type { Cell, Grid, Row } from '@x/html-style/table-grid';

/** Gives the readable text of a cell. */
export type TextOf = (cell: Cell) => string;

/** The rows that name the columns, and the rows that hold data. A title row is in neither. */
export interface Parts {
  header: Row[];
  body: Row[];
}

export function findHeader(grid: Grid, textOf: TextOf): Parts {
  const rows = grid.rows.filter(({ slots }) => slots.some(Boolean));
  const isBanner = (row: Row) => isLoneCell(row, grid.width);
  const firstFull = rows.findIndex((row) => !isBanner(row));
  if (firstFull === -1) return splitSingleColumn(rows);
  const rest = rows.slice(firstFull);
  const header = headerAmong(rest, textOf);
  const names = header.filter((row) => !isBanner(row));
  if (names.length === 0) {
    const firstData = rows.findIndex((row) => !isBanner(row) || !isMarked(row));
    return { header: [], body: rows.slice(firstData) };
  }
  const taken = new Set(header);
  return { header: names, body: rest.filter((row) => !taken.has(row)) };
}

/** A row of one cell in a wider table: a title, or the heading of a section. */
function isLoneCell({ slots, cells }: Row, width: number): boolean {
  const [cell] = cells;
  if (!cell || cells.length > 1 || (width > 1 && cell.endRow > cell.row + 1)) return false;
  return slots.every((other) => other === undefined || other === cell);
}

/** With one cell to a row, the header is the last marked row before the data. */
function splitSingleColumn(rows: Row[]): Parts {
  const firstData = rows.findIndex((row) => !isMarked(row));
  const end = firstData === -1 ? 1 : firstData;
  return { header: rows.slice(0, end).slice(-1), body: rows.slice(end) };
}

function isMarked({ head, cells }: Row): boolean {
  return head !== null || cells.every((cell) => cell.isHeading);
}

function headerAmong(rows: Row[], textOf: TextOf): Row[] {
  const head = rows.find((row) => row.head)?.head;
  const inHead = head ? rows.filter((row) => row.head === head) : [];
  if (inHead.length > 0 && inHead.length < rows.length) return inHead;
  const end = rows.findIndex((row, index) => !isHeadings(row, index === 0, textOf));
  if (end > 0 || (end === 0 && !head)) return rows.slice(0, end);
  // Where everything is marked as header, only spans can show that it goes on past the first row.
  const last = rows.findIndex((row) => !hasSpans(row));
  return rows.slice(0, last === -1 ? 1 : last + 1);
}

function hasSpans({ slots, cells }: Row): boolean {
  return cells.some((cell) => slots[cell.column + 1] === cell || cell.endRow > cell.row + 1);
}

/** Empty `<td>`s may pad a header, but one `<th>` before them heads a row whose data is missing. */
function isHeadings({ cells, slots }: Row, isFirst: boolean, textOf: TextOf): boolean {
  const headings = cells.filter((cell) => cell.isHeading);
  if (headings.length === 0 || cells.some((cell) => !cell.isHeading && textOf(cell))) return false;
  if (headings.length > 1 || headings[0] !== slots[0]) return true;
  return isFirst && cells.length === 1;
}

/** A different name for each column, made of the headings above it. */
export function columnNames(
  header: Row[],
  width: number,
  textOf: TextOf,
  maxCells: number,
): string[] {
  let repeated = 0;
  const names = Array.from({ length: width }, (_, column) => {
    const parts: string[] = [];
    for (const { slots } of header) {
      const cell = slots[column];
      const text = cell ? textOf(cell) : '';
      if (text === '' || text === parts.at(-1)) continue;
      parts.push(text);
      // Names are new strings, so a long heading over many columns multiplies the memory needed.
      if (cell?.column !== column) repeated += text.length;
      if (repeated > maxCells) {
        throw new LimitError('The headings repeat too many characters', 'maxCells', maxCells);
      }
    }
    return parts.join(' ').replace(/\s+/g, ' ');
  });
  return makeUnique(names);
}

/** A name that the page gives is never taken by one that is made up here. */
function makeUnique(names: string[]): string[] {
  const taken = new Set(names);
  const latestNumber = new Map<string, number>();
  return names.map((written, column) => {
    const name = written || `Column ${column + 1}`;
    let number = latestNumber.get(name) ?? 1;
    let unique = name;
    if (latestNumber.has(name) || written === '') {
      while (taken.has(unique)) unique = `${name} ${++number}`;
    }
    if (unique === name || latestNumber.has(name)) latestNumber.set(name, number);
    taken.add(unique);
    return unique;
  });
}
