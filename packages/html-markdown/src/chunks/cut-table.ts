import type { Span } from '@x/html-ast';
import { writeRow } from '../constructs/table.js';
import type { CellContent, Run } from '../writing/record.js';
import { Place } from '../writing/unsafe.js';
import { ProseCutter } from './cut-prose.js';
import { type Cutter, Grain, type Location } from './cutter.js';
import { cover, emptySpan, within } from './spans.js';

/** A cell with content, and where that is in the offsets of the table. */
interface Cell extends Span {
  row: number;
  column: number;
  prose: ProseCutter;
}

/** The part of a cell that is in a stretch, in the cell's own offsets. */
type Part = [cell: Cell, from: number, to: number];

/** Cuts a table. Each piece has the header, and a row that is cut keeps its columns. */
export class TableCutter implements Cutter {
  readonly size: number;
  readonly repeated = emptySpan();
  private readonly cells: Cell[] = [];
  private readonly rows: Span[] = [];
  /** The Markdown of each row. That of the header has the line under it too. */
  private readonly lines: string[];
  private readonly width: number;
  /** The rows that are no longer what their Markdown says. */
  private readonly changed = new Set<number>();

  constructor(markdown: string, width: number, rows: readonly CellContent[][]) {
    const [header, underline, ...body] = markdown.split('\n');
    this.lines = [`${header}\n${underline}`, ...body];
    this.width = width;
    let end = 0;
    for (const [row, cells] of rows.entries()) {
      const start = end;
      for (const { column, runs } of cells) {
        if (runs.length === 0) continue;
        const prose = new ProseCutter(runs, Place.Cell);
        this.cells.push({ row, column, prose, start: end, end: end + prose.size });
        end += prose.size;
        if (row === 0) for (const { source } of runs) cover(this.repeated, source);
      }
      this.rows.push({ start, end });
    }
    this.size = end;
  }

  cuts(from: number, to: number, grain: Grain): number[] {
    const parts = this.partsIn(from, to);
    if (grain > Grain.Cell) {
      // A line break in a cell is the end of a sentence.
      return parts.flatMap(([{ prose, start }, ...part]) =>
        prose.cuts(...part, grain).map((cut) => start + cut),
      );
    }
    // The header stays with the first row.
    const starts = parts.filter(([{ row }], index) => {
      const previous = parts[index - 1]?.[0];
      return previous && (grain === Grain.Cell || (row > 1 && row !== previous.row));
    });
    return starts.map(([{ start }]) => start);
  }

  write(from: number, to: number, isBare: boolean): string {
    const parts = this.partsIn(from, to);
    if (isBare) {
      const texts = parts.map(([{ prose }, ...part]) =>
        prose.write(...part, true, Place.Paragraph),
      );
      return texts.filter(Boolean).join('\n\n');
    }
    const rows = new Map<number, string | string[]>([[0, this.lines[0] as string]]);
    for (const [{ row, column, prose }, ...part] of parts) {
      const { start, end } = this.rows[row] as Span;
      if (row === 0 || (from <= start && end <= to && !this.changed.has(row))) {
        rows.set(row, this.lines[row] as string);
        continue;
      }
      const texts = (rows.get(row) ?? new Array(this.width).fill('')) as string[];
      texts[column] = prose.write(...part, false).replaceAll('|', '\\|');
      rows.set(row, texts);
    }
    return Array.from(rows.values(), (row) => (Array.isArray(row) ? writeRow(row) : row)).join(
      '\n',
    );
  }

  locate(from: number, to: number): Location {
    const span = emptySpan();
    const places = this.partsIn(from, to).map(([{ prose }, ...part]) => prose.locate(...part));
    for (const place of places) cover(span, place);
    return { ...span, node: places[0]?.node };
  }

  runsIn(from: number, to: number): Run[] {
    return this.partsIn(from, to).flatMap(([{ prose }, ...part]) => prose.runsIn(...part));
  }

  openLinks(from: number, to: number): boolean {
    return this.change(from, to, 'openLinks');
  }

  simplify(from: number, to: number): boolean {
    return this.change(from, to, 'simplify');
  }

  private change(from: number, to: number, method: 'openLinks' | 'simplify'): boolean {
    const changed = this.partsIn(from, to).filter(([{ prose }, ...part]) => prose[method](...part));
    for (const [{ row }] of changed) this.changed.add(row);
    return changed.length > 0;
  }

  private partsIn(from: number, to: number): Part[] {
    return within(this.cells, from, to).map((cell) => [
      cell,
      Math.max(from - cell.start, 0),
      Math.min(to, cell.end) - cell.start,
    ]);
  }
}
