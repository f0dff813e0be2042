import type { Document, Fragment } from '@x/html-ast';
import { attribute } from '@x/html-core/nodes';
import { readHead } from './head.js';
import { findHeadline } from './headline.js';
import { Names } from './names.js';
import { type Outline, outline } from './outline.js';
import { mix, wordsOf } from './text.js';
import { Totals } from './totals.js';
import { type Block, type Box, Mark, type Page } from './types.js';
import { NEARLY_BLANK } from './visibility.js';
import { WordSet } from './word-set.js';

const PARAGRAPH_LENGTH = 150;
const SENTENCE_LENGTH = 40;
const MAX_ID_LENGTH = 80;

export function readPage(root: Document | Fragment): Page {
  const shown = outlineOfShown(root);
  const { boxes, blocks, media, footnotes } = shown;
  const head = readHead(root);
  const titleWords = new WordSet(head.titles.flatMap(wordsOf));
  const summaryWords = new WordSet(wordsOf(head.description));
  const headline = findHeadline(blocks, head);
  const [text, links] = [new Totals(blocks.length), new Totals(blocks.length)];
  for (const { length, linkLength } of blocks) {
    text.add(length);
    links.add(linkLength);
  }
  const names = new Names();
  nameBoxes(shown, headline, names);
  return {
    root,
    boxes,
    blocks,
    media,
    footnotes,
    names: names.all(),
    text,
    links,
    titleWords,
    summaryWords,
    headline,
    type: head.type,
    host: head.host,
  };
}

function outlineOfShown(root: Document | Fragment): Outline {
  const shown = outline(root, false);
  const shownLength = lengthOf(shown.blocks);
  if (shownLength >= NEARLY_BLANK || !shown.hidesSome) return shown;
  const whole = outline(root, true);
  return lengthOf(whole.blocks) > PARAGRAPH_LENGTH + 5 * shownLength ? whole : shown;
}

function lengthOf(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + block.length - block.linkLength, 0);
}

/** Gives each box that holds a whole block or a lone image its names, and the marks that come of them. */
function nameBoxes({ boxes, blocks, media }: Outline, headline: number, names: Names): void {
  const giveTags = (from: Box) => {
    for (let box: Box | null = from; box && !box.tag; box = box.parent) {
      box.tag = names.ofTag(box.tagName);
    }
  };
  const text = new Totals(blocks.length);
  for (const { box, length, linkLength } of blocks) {
    text.add(length - linkLength);
    giveTags(box);
  }
  for (const { leaves } of media) for (const { box } of leaves) giveTags(box);

  for (const box of boxes) {
    const { parent, tag } = box;
    if (!parent || !tag) continue;
    box.outer = parent.end - parent.first > box.end - box.first ? parent : parent.outer;
    box.marks |= parent.marks;
    box.path = mix(mix(parent.name?.words[0] ?? 0, box.depth), tag.words[0] ?? 0);
    const name = names.ofAttributes(box, box.isLabelled && isNamedAfterText(box, blocks, text));
    // The names of a wrapper around the whole page describe its layout, not its text.
    const share = text.in(box) / (text.all + 1);
    const holdsHeadline = box.first <= headline && headline < box.end;
    if (share > 0.97 && (holdsHeadline || text.all >= NEARLY_BLANK)) continue;
    box.name = name;
    box.path = mix(box.path, box.name?.words[0] ?? 0);
    if (!holdsHeadline || share < 0.3) box.marks |= tag.marks | (box.name?.marks ?? 0);
  }
}

/** Whether its id is made from its text, which may well be "Cookies" or "Related work". */
function isNamedAfterText(box: Box, blocks: Block[], unlinked: Totals): boolean {
  const { element, marks, first, end } = box;
  if (marks & Mark.Heading) return true;
  const heading = blocks[first];
  const id = heading?.level ? attribute(element, 'id') : null;
  if (!heading || !id) return false;
  const isProse = unlinked.between(first + 1, end) >= SENTENCE_LENGTH * (end - first - 1);
  if (isProse && /^[a-z]+$/i.test(id) && isSectionOfText(box, blocks)) return true;
  // These two mean what they say, even under a heading that says the same.
  const isLinks =
    !isProse && blocks.slice(first, Math.min(end, first + 4)).some(({ links }) => links > 0);
  if (id === 'comments' || (isLinks && id.includes('related'))) return false;
  // Generators add a prefix or a number.
  const words = wordsOf(id.slice(0, MAX_ID_LENGTH).replace(/[-_]/g, ' '));
  const others = words.filter((word) => !heading.words.includes(word));
  return others.length <= Math.min(1, words.length / 2);
}

/** A heading and paragraphs, with none of the boxes and forms that a template would add. */
function isSectionOfText(box: Box, blocks: Block[]): boolean {
  const { element, first, end, fields } = box;
  const isSection = element.tagName === 'section' || attribute(element, 'class') === 'section';
  if (!isSection || fields > 0 || end - first < 2) return false;
  return [first + 1, end - 1].every((index) => {
    const container = blocks[index]?.box.container;
    return container?.tagName === 'p' && container.parent === box;
  });
}
