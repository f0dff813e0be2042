// In a table that lays a page out, the story has one cell of a row. The others are side columns.
import { attribute } from '@x/html-core/nodes';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import type { Structures } from './structures.js';
import type { Weighing } from './weighing.js';

/** With less text than this under it, a headline has its story elsewhere. */
const STORY_LENGTH = 80;
const MIN_LINES = 2;

/** The cells beside the story's own, and beside each cell around that. */
export function findSideColumns(
  page: Page,
  weighing: Weighing,
  structures: Structures,
  root: Box,
): Set<Box> {
  const columns = new Set<Box>();
  for (let index = root.index; index < root.after; index++) {
    const row = page.boxes[index] as Box;
    const isPassed = !isMostOfPage(row, weighing) || columns.has(row);
    if (isPassed) index = row.after - 1;
    if (isPassed || row.tagName !== 'tr') continue;
    const table = row.parent?.tagName === 'table' ? row.parent : row.parent?.parent;
    const cells = table && !structures.isTable(table) ? cellsOf(row, page) : [];
    const story =
      cells.find((cell) => isHeaded(cell, page, weighing)) ??
      cells.find((cell) => isMostOfPage(cell, weighing));
    if (!story || story.end - story.first < MIN_LINES) continue;
    for (const cell of cells)
      if (cell !== story && !continues(cell, story, page)) columns.add(cell);
  }
  return columns;
}

function isMostOfPage(box: Box, { likely }: Weighing): boolean {
  return likely.in(box) > likely.all / 2;
}

function cellsOf(row: Box, { boxes }: Page): Box[] {
  const cells: Box[] = [];
  for (let cell = boxes[row.index + 1]; cell?.parent === row; cell = boxes[cell.after]) {
    if (cell.end > cell.first) cells.push(cell);
  }
  return cells;
}

function isHeaded({ first, end }: Box, { headline }: Page, { likely }: Weighing): boolean {
  return (
    first <= headline && likely.between(headline + 1, Math.max(end, headline + 1)) >= STORY_LENGTH
  );
}

/** Whether a cell may be more of the story: it has more plain prose, or it looks the same and is prose. */
function continues(cell: Box, story: Box, { blocks, text, links }: Page): boolean {
  if ((blocks[cell.first] as Block).box.marks & (Mark.Code | Mark.Thread)) return true;
  const plain = blocks
    .slice(cell.first, cell.end)
    .reduce((sum, block) => sum + (block.links === 0 ? block.length : 0), 0);
  const looksAlike = ['bgcolor', 'class', 'width'].every(
    (name) => attribute(cell.element, name) === attribute(story.element, name),
  );
  const isProse = cell.fields === 0 && links.in(cell) < text.in(cell) / 10;
  return plain > text.in(story) || (looksAlike && isProse);
}
