// Many pages have a text twice, for wide and narrow screens or for browsers without scripts, and let
// a style sheet show one of them.
import { type Block, type Box, Mark, type Page } from '../page/types.js';

const VARIANT = /hidden|hide|mobile|desktop|\bd-none/i;

/** A word or two may well be said again. */
const MIN_LENGTH = 40;

/** The blocks of each such box that only repeats what is kept before it. */
export function findTwins(page: Page, root: Box, kept: Uint8Array): number[] {
  const latest = latestOriginals(page, root, kept);
  const found: number[] = [];
  for (let index = root.index + 1; latest && index < root.after; index++) {
    const box = page.boxes[index] as Box;
    const repeats = (latest[index] as number) < box.first && page.text.in(box) >= MIN_LENGTH;
    if (!repeats || !box.tag || box.marks & (Mark.Item | Mark.Table | Mark.Code)) continue;
    if (box.tagName !== 'noscript' && !VARIANT.test(box.className)) continue;
    for (let block = box.first; block < box.end; block++) {
      // An inline box may hold only the start of its last block.
      if ((page.blocks[block] as Block).box.index >= index) found.push(block);
    }
    index = box.after - 1;
  }
  return found;
}

/** For each box, the last place at which one of its kept texts is first said. Null if no sentence is repeated. */
function latestOriginals({ blocks, boxes }: Page, root: Box, kept: Uint8Array): Int32Array | null {
  const firstByHash = new Map<number, number>();
  const latest = new Int32Array(boxes.length).fill(-1);
  let hasRepeats = false;
  for (let index = root.first; index < root.end; index++) {
    if (!kept[index]) continue;
    const { hash, length, box } = blocks[index] as Block;
    const first = firstByHash.get(hash) ?? index;
    const original = blocks[first]?.length === length ? first : index;
    firstByHash.set(hash, first);
    hasRepeats ||= original < index && length >= MIN_LENGTH;
    latest[box.index] = Math.max(latest[box.index] as number, original);
  }
  if (!hasRepeats) return null;
  for (let index = root.after - 1; index > root.index; index--) {
    const outer = ((boxes[index] as Box).parent as Box).index;
    latest[outer] = Math.max(latest[outer] as number, latest[index] as number);
  }
  return latest;
}
