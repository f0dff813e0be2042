import type { Document, Fragment } from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { readHead } from './head.js';
import { findHeadline } from './headline.js';
import { Names } from './names.js';
import { type Outline, outline } from './outline.js';
import { mix, wordsOf } from './text.js';
import { Totals } from './totals.js';
import { type Block, type Box, Mark, type Page } from './types.js';
import { WordSet } from './word-set.js';

/** A page that shows less text than this may be waiting for a script to show the rest. */
const NEARLY_BLANK = 500;

export function readPage(root: Document | Fragment): Page {
  const { boxes, blocks, media } = outlineOfShown(root);
  const head = readHead(root);
  const titleWords = new WordSet(head.titles.flatMap(wordsOf));
  const summaryWords = new WordSet(wordsOf(head.description));
  const headline = findHeadline(blocks, head);
  const names = new Names();
  nameBoxes({ boxes, blocks, media }, headline, names);
  return {
    boxes,
    blocks,
    media,
    names: names.all(),
    titleWords,
    summaryWords,
    headline,
    type: head.type,
  };
}

function outlineOfShown(root: Document | Fragment): Outline {
  const shown = outline(root, false);
  const shownLength = lengthOf(shown.blocks);
  if (shownLength >= NEARLY_BLANK) return shown;
  const whole = outline(root, true);
  return lengthOf(whole.blocks) > NEARLY_BLANK + 5 * shownLength ? whole : shown;
}

function lengthOf(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + block.length - block.linkLength, 0);
}

/** Gives each box that holds a whole block or a lone image its names, and the marks that come of them. */
function nameBoxes({ boxes, blocks, media }: Outline, headline: number, names: Names): void {
  const giveTags = (from: Box) => {
    for (let box: Box | null = from; box && !box.tag; box = box.parent) {
      box.tag = names.ofTag(box.element);
    }
  };
  const text = new Totals(blocks.length);
  for (const { box, length, linkLength } of blocks) {
    text.add(length - linkLength);
    giveTags(box);
  }
  for (const { leaves } of media) for (const { box } of leaves) giveTags(box);

  for (const box of boxes) {
    const { parent, tag, element } = box;
    if (!parent || !tag) continue;
    box.outer = parent.end - parent.first > box.end - box.first ? parent : parent.outer;
    box.marks |= parent.marks;
    box.path = mix(mix(parent.name?.words[0] ?? 0, box.depth), tag.words[0] ?? 0);
    const name = names.ofAttributes(element, isNamedAfterHeading(box, blocks));
    // The names of a wrapper around the whole page describe its layout, not its text.
    const share = text.in(box) / (text.all + 1);
    const holdsHeadline = box.first <= headline && headline < box.end;
    if (share > 0.97 && (holdsHeadline || text.all >= NEARLY_BLANK)) continue;
    box.name = name;
    box.path = mix(box.path, box.name?.words[0] ?? 0);
    if (!holdsHeadline || share < 0.3) box.marks |= tag.marks | (box.name?.marks ?? 0);
  }
}

/** Whether its id repeats the words of its heading, which may well be "Cookies" or "Sharing". */
function isNamedAfterHeading({ element, marks, first }: Box, blocks: Block[]): boolean {
  if (marks & Mark.Heading) return true;
  const heading = blocks[first];
  const id = heading?.level ? attribute(element, 'id') : null;
  // These two mean what they say, even under a heading that says the same.
  if (!heading || !id || /^comments$|related/.test(id)) return false;
  return wordsOf(id.replace(/[-_]/g, ' ')).every((word) => heading.words.includes(word));
}
