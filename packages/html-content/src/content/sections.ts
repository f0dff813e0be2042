// The last sections of a manual. A table of contents may cut them off from its introduction, and the
// model thinks little of whatever follows so many links.
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { DOUBTFUL, PROSE_LENGTH } from './evidence.js';

/** The blocks of the sections about code that follow the kept text, in its box or beside that. */
export function findLaterSections(page: Page, root: Box, kept: Uint8Array): number[] {
  const around = root.outer ?? root;
  const last = kept.lastIndexOf(1);
  const unwanted = (DOUBTFUL | Mark.Control) & ~root.marks;
  const found: number[] = [];
  for (let index = root.index + 1; index < around.after; index++) {
    const box = page.boxes[index] as Box;
    if (box.first <= last) continue;
    index = box.after - 1;
    if (box.marks & unwanted || !isSectionOnCode(box, page)) continue;
    for (let at = box.first; at < box.end; at++) {
      if (!((page.blocks[at] as Block).box.marks & unwanted)) found.push(at);
    }
  }
  return found;
}

/** A heading, and under it both prose and code. */
function isSectionOnCode(box: Box, { blocks, text, links }: Page): boolean {
  if (box.fields > 0 || links.in(box) > text.in(box) / 2) return false;
  const [heading, ...body] = blocks.slice(box.first, box.end);
  return (
    !!heading?.level &&
    body.some(({ length, linkLength }) => length - linkLength >= PROSE_LENGTH) &&
    body.some(({ codeLength }) => codeLength > 0)
  );
}
