// Where the content is: its two ends, and the box around them.
import { textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { NEARLY_BLANK } from '../page/visibility.js';
import type { Run, Weighing } from './weighing.js';

/** The run from the first likely block to the last. */
export interface Extent extends Run {
  /** The smallest box around it. */
  core: Box;
  /** The box that all content is in. It also holds the headline, if that is near. */
  root: Box;
  /** Whether it is a text about code. Those have little furniture, and every line of them counts. */
  isManual: boolean;
}

/** What lies between the ends can still be left out, so it only weighs against a stray line. */
const GAP_WEIGHT = 0.05;

/** How many blocks, such as a byline, may stand between the headline and the text. */
const HEADLINE_REACH = 12;

const MANUAL_CODE_SHARE = 0.01;

/** `Bed::dig`, `dig()` or `dig_bed (`. */
const FUNCTION_NAME = /[a-z>]::~?[a-z]|[a-z\d]\(\)|_[a-z\d]+ ?\(/i;
const MIN_FUNCTION_LINES = 3;
const FUNCTION_LINE_SHARE = 0.05;

/** Null if no block is likely. */
export function findExtent(page: Page, weighing: Weighing): Extent | null {
  const { blocks, headline } = page;
  const { first, end } = bestRun(page, weighing);
  if (end === 0) return null;
  const isHeaded = headline !== -1 && headline < first && first - headline <= HEADLINE_REACH;
  const core = boxAround((blocks[first] as Block).box, first, end);
  if (isOnlyFooter(page, core)) return null;
  const root = boxAround(core, isHeaded ? headline : first, end);

  let [all, code, posts] = [0, 0, 0];
  for (let index = first; index < end; index++) {
    if (!weighing.isLikely(index)) continue;
    const { length, codeLength, box } = blocks[index] as Block;
    all += length;
    code += codeLength;
    if (box.marks & (Mark.Thread | Mark.Comments) & ~core.marks) posts += length;
  }
  const isManual =
    posts < all / 3 && (code > all * MANUAL_CODE_SHARE || namesFunctions(blocks.slice(first, end)));
  return { first, end, core, root, isManual };
}

/** Many references of an API set their signatures as plain text. */
function namesFunctions(blocks: Block[]): boolean {
  const { length } = blocks.filter(
    (block) => block.symbols > 1 && FUNCTION_NAME.test(textOf(block)),
  );
  return length >= Math.max(MIN_FUNCTION_LINES, blocks.length * FUNCTION_LINE_SHARE);
}

/** The shell of a page that a script fills has nothing likelier. An unclosed footer holds far more. */
function isOnlyFooter({ text, links }: Page, core: Box): boolean {
  const isLong = text.in(core) - links.in(core) >= NEARLY_BLANK;
  if (isLong || core.marks & (Mark.Main | Mark.Article)) return false;
  let box: Box | null = core;
  while (box && box.tagName !== 'footer') box = box.parent;
  return box !== null;
}

function bestRun({ blocks, headline }: Page, { chances, threshold }: Weighing): Run {
  let best = { first: 0, end: 0 };
  let [first, gain, bestGain] = [0, -1, -1];
  for (let index = 0; index < blocks.length; index++) {
    if (index === headline) continue;
    const margin = (chances[index] as number) - threshold;
    if (gain < 0) [first, gain] = [index, 0];
    gain += (blocks[index] as Block).length * margin * (margin < 0 ? GAP_WEIGHT : 1);
    if (margin >= 0 && gain >= bestGain) [best, bestGain] = [{ first, end: index + 1 }, gain];
  }
  return best;
}

/** The nearest box that holds a run, and is more than one paragraph. */
function boxAround(inner: Box, first: number, end: number): Box {
  let box = inner;
  while (box.parent && (box.first > first || box.end < end || box.end - box.first < 2)) {
    box = box.parent;
  }
  return box;
}
