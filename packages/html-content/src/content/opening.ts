// What is between the headline and the text. It is often in a header, apart from the text.
import { endsSentence } from '../page/text.js';
import { type Block, Mark, type Page } from '../page/types.js';
import type { WordSet } from '../page/word-set.js';
import { DOUBTFUL } from './evidence.js';
import type { Structures } from './structures.js';
import type { Run, Weighing } from './weighing.js';

/** A headline that is more blocks than this above the text may be another's. */
const MAX_GAP = 60;

const LEAD_LENGTH = 60;
const LEAD_LINK_SHARE = 0.3;
const NO_LEAD = DOUBTFUL | Mark.Control | Mark.Item | Mark.Figure | Mark.Caption;

/** The strength that a summary needs: anywhere above the text, and right under the headline. */
const BARS = { sentence: 0.2, underHeadline: 0.05 };

/** A line with this many digits is about a date. */
const DATE_DIGITS = 6;

/** A line with this share of its words in the page's description says the same. */
const SAME_WORDS = 0.8;
const MIN_TITLE_WORDS = 4;

/** The summary under the headline. */
export function findLead(page: Page, weighing: Weighing, kept: Uint8Array): number[] {
  const { blocks, summaryWords } = page;
  const { first, end } = openingOf(page, kept);
  const found: number[] = [];
  for (let index = first; index < end; index++) {
    const [block, text] = [blocks[index] as Block, blocks[end] as Block];
    const { box, length, linkLength, level, digits } = block;
    if (
      length < LEAD_LENGTH ||
      linkLength > length * LEAD_LINK_SHARE ||
      box.marks & NO_LEAD & ~text.box.marks
    )
      continue;
    const strength = weighing.strengthOf({ first: index, end: index + 1 });
    const isLead =
      (repeats(block, summaryWords) && !repeats(text, summaryWords)) ||
      (index === first && digits < DATE_DIGITS && strength > BARS.underHeadline) ||
      ((endsSentence(block) || level > 0) && strength > BARS.sentence);
    if (isLead) found.push(index);
  }
  return found;
}

/** The captions of the figures that the text starts with, as opposed to those of the page's header. */
export function findLeadCaptions(page: Page, structures: Structures, kept: Uint8Array): number[] {
  const { blocks } = page;
  const { first, end } = openingOf(page, kept);
  const found: number[] = [];
  for (let index = first; index < end; index++) {
    const text = (blocks[end] as Block).box;
    const around = text.end - text.first > 1 ? text : text.outer;
    let { box } = blocks[index] as Block;
    if (box.marks & DOUBTFUL & ~text.marks) continue;
    while (box.parent && box.parent !== around && structures.isCaptions(box.parent))
      box = box.parent;
    if (box.outer === around && structures.isFigure(box)) found.push(index);
  }
  return found;
}

/** A page may have its headline twice, as for wide and narrow screens. */
export function findRepeatedHeadlines(page: Page, kept: Uint8Array): number[] {
  const { blocks, headline } = page;
  const { hash } = blocks[headline] as Block;
  const found: number[] = [];
  for (let index = kept.indexOf(1); index !== -1; index = kept.indexOf(1, index + 1)) {
    const block = blocks[index] as Block;
    if (block.level === 0 && block.length >= LEAD_LENGTH) break;
    const isCopy = block.level > 0 && block.hash === hash && block.words.length >= MIN_TITLE_WORDS;
    if (isCopy && index !== headline) found.push(index);
  }
  return found;
}

/** The blocks from the headline to the first kept one after it. */
function openingOf({ headline }: Page, kept: Uint8Array): Run {
  const end = headline === -1 ? -1 : kept.indexOf(1, headline + 1);
  return { first: headline + 1, end: end - headline > MAX_GAP ? -1 : end };
}

function repeats({ words }: Block, known: WordSet): boolean {
  return words.filter((word) => known.count(word) > 0).length > SAME_WORDS * words.length;
}
