// Many pages have a text twice, for wide and narrow screens or for browsers without scripts, and let
// a style sheet show one of them.
import { type Block, type Box, Mark, type Page } from '../page/types.js';

const VARIANT = /(?<!overflow-(?:[xy]-)?)hidden|hide|mobile|desktop|\bd-none/i;

/** A word or two may well be said again. */
const MIN_LENGTH = 40;

/** How many lines of furniture a copy may end with. */
const MAX_DROPPED = 10;

/**
 * The blocks of each such box that repeats what is kept right before it. After another heading or
 * sentence, the same words are said again on purpose.
 */
export function findTwins(page: Page, root: Box, kept: Uint8Array): number[] {
  const { blocks, boxes, text } = page;
  const found: number[] = [];
  /** The kept blocks before the box. */
  const said: Block[] = [];
  let next = root.first;
  for (let index = root.index + 1; index < root.after; index++) {
    const box = boxes[index] as Box;
    for (; next < box.first; next++) if (kept[next]) said.push(blocks[next] as Block);
    if (!box.tag || box.marks & (Mark.Item | Mark.Table | Mark.Code)) continue;
    if (text.in(box) < MIN_LENGTH || !endsAlike(page, box, kept, said) || !isVariant(box)) continue;
    const own = blocks.slice(box.first, box.end).filter((_, at) => kept[box.first + at]);
    if (own.every((block, at) => isSame(block, said.at(at - own.length)))) {
      for (; next < box.end; next++) found.push(next);
    }
    index = box.after - 1;
  }
  return found;
}

/** A quick test, which nearly every box fails. */
function endsAlike(
  { blocks }: Page,
  { first, end }: Box,
  kept: Uint8Array,
  said: Block[],
): boolean {
  let last = end - 1;
  while (last > Math.max(first, end - MAX_DROPPED) && !kept[last]) last--;
  return isSame(blocks[last] as Block, said.at(-1));
}

function isVariant({ tagName, className }: Box): boolean {
  return tagName === 'noscript' || VARIANT.test(className);
}

function isSame({ hash, length }: Block, other: Block | undefined): boolean {
  return hash === other?.hash && length === other.length;
}
