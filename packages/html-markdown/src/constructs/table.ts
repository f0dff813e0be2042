// https://github.github.com/gfm/#tables-extension-
import { type Element, LimitError } from '@x/html-ast';
import { isHtml, keyword, parentElement } from '@x/html-core/nodes';
import { equationsIn, isHeaderRow, purposeOf } from '@x/html-style/constructs';
import { type Box, boxWith } from '@x/html-style/screen';
import { type Cell, formGrid, type Grid } from '@x/html-style/table-grid';
import { type Construct, endBlock, type Walker } from '../walker.js';
import { Block } from '../writing/blocks.js';
import type { InlineWriter } from '../writing/inline.js';
import type { Content } from '../writing/record.js';
import { Place } from '../writing/unsafe.js';
import { codeBlock } from './code-block.js';
import { writeEquations } from './math.js';

const EMPTY_CELL = '  |';

const UNDERLINES = /* @__PURE__ */ new Map([
  ['left', ':--'],
  ['center', ':-:'],
  ['right', '--:'],
]);

export const table: Construct = (element, box, context, walker) => {
  const { blocks, marks } = context;
  if (!blocks) return walker.enterBlock(box, context);
  const equations = box.visibility === 'visible' ? equationsIn(element) : [];
  if (equations.length > 0) return writeEquations(equations, box, context, walker);
  const purpose = purposeOf(element);
  if (purpose === 'code') return codeBlock(element, box, context, walker);
  const grid = purpose === 'data' ? gridOf(box, walker) : null;
  if (!grid?.width || holdsNotes(grid, walker)) return walker.enterBlock(box, context);

  // The walker takes the latest first: so the caption, then the cells, and then the table is written.
  endBlock(context);
  const lines = new Map<Cell, InlineWriter>();
  walker.enter(boxWith(box, []), context, () => {
    const { markdown, written } = writeGrid(grid, lines);
    if (markdown === '') return;
    const content = walker.recorder ? contentOf(written, grid.width, lines) : undefined;
    blocks.write(Block.Apart, markdown, content);
  });
  for (const cell of grid.rows.flatMap((row) => row.cells).reverse()) {
    const inner = walker.newLine(Place.Cell, marks);
    lines.set(cell, inner.line);
    walker.enter(cell.box, inner);
  }
  const captions = box.children.filter((child) => isHtml(child, 'caption'));
  walker.enter(boxWith(box, captions), context);
};

/** Footnotes may be the rows of a table. */
function holdsNotes({ rows }: Grid, walker: Walker): boolean {
  return rows.some(({ cells }) => {
    const row = cells[0]?.box.element?.parent;
    return row?.type === 'element' && walker.isClaimed(row);
  });
}

function gridOf(box: Box, { screen, settings, budget }: Walker): Grid {
  const grid = formGrid(screen, box, settings.maxCells);
  if (!grid) throw new LimitError('The table has too many cells', 'maxCells', settings.maxCells);
  for (const { cells } of grid.rows) budget.spend((grid.width - cells.length) * EMPTY_CELL.length);
  return grid;
}

/** A cell's content goes in the first slot that it spans. Rows without content are left out. */
function writeGrid(grid: Grid, lines: Map<Cell, InlineWriter>) {
  const rows: string[] = [];
  const written: Cell[][] = [];
  // Every table must have a header in Markdown, and a row of data is not to be taken for one.
  if (!hasHeader(grid)) {
    rows.push(`|${EMPTY_CELL.repeat(grid.width)}`);
    written.push([]);
  }
  let isEmpty = true;
  for (const { cells } of grid.rows) {
    const texts = new Array<string>(grid.width).fill('');
    for (const cell of cells) {
      texts[cell.column] = lines.get(cell)?.finish().replaceAll('|', '\\|') ?? '';
    }
    const hasContent = texts.some(Boolean);
    if (hasContent || (rows.length === 0 && cells.length > 0)) {
      rows.push(writeRow(texts));
      written.push(cells);
    }
    isEmpty &&= !hasContent;
  }
  rows.splice(1, 0, writeRow(alignments(grid).map((side) => UNDERLINES.get(side) ?? '---')));
  return { markdown: isEmpty ? '' : rows.join('\n'), written };
}

function contentOf(written: Cell[][], width: number, lines: Map<Cell, InlineWriter>): Content {
  const rows = written.map((cells) =>
    cells.map((cell) => ({ column: cell.column, runs: lines.get(cell)?.finishedRuns ?? [] })),
  );
  return { type: 'table', width, rows };
}

function hasHeader({ rows }: Grid): boolean {
  const first = rows.find(({ cells }) => cells.length > 0);
  return !!first && isHeaderRow(first.cells.map(({ box }) => box.element as Element));
}

export function writeRow(texts: string[]): string {
  return `| ${texts.join(' | ')} |`;
}

/** A column is aligned as all its cells of data are, or else as its heading is. */
function alignments({ rows, width }: Grid): string[] {
  const ofData = new Array<string | undefined>(width).fill(undefined);
  const ofHeading = new Array<string>(width).fill('');
  for (const { cells, slots, head } of rows) {
    for (const cell of cells) {
      const { column, box } = cell;
      if (slots[column + 1] === cell) continue;
      const side = alignmentOf(box.element as Element);
      if (cell.isHeading || head) ofHeading[column] ||= side;
      else ofData[column] = (ofData[column] ?? side) === side ? side : '';
    }
  }
  return ofHeading.map((side, column) => ofData[column] || side);
}

function alignmentOf(cell: Element): string {
  const styled = /text-align\s*:\s*([a-z]+)/.exec(keyword(cell, 'style') ?? '')?.[1];
  const row = parentElement(cell) ?? cell;
  return styled ?? keyword(cell, 'align') ?? keyword(row, 'align') ?? '';
}
