// The parts of a page that speak of something else. Their names and dates are not the page's.
import type { Attribute } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { type Block, type Box, Mark, type Page, Target } from '../page/types.js';
import type { Subjects } from './subjects.js';

const CODE = /* @__PURE__ */ words('code kbd samp tt var');
const OTHER_ITEM = /\/\w{0,30}(?:Article|BlogPosting|Book|Event|Movie|Review|VideoObject)\/?$/;
const REFERENCES = /biblio|citation|(?:^|\s)references(?:\s|$)|footnote|endnote/i;
const TESTIMONIAL = /testimonial|(?:^|\s)blockquote(?:\s|$)/i;

/** A teaser has no more blocks than this. */
const MAX_TEASER_BLOCKS = 12;

/** For each block, 1 if it is in another work, a list of references, a testimonial or a teaser. */
export function blocksElsewhere(page: Page, { things }: Subjects): Uint8Array {
  const own = new Set(things.map(({ element }) => element));
  const flags = new Uint8Array(page.blocks.length);
  let done = 0;
  for (const box of page.boxes) {
    if (box.end <= Math.max(box.first, done) || holdsHeadline(box, page) || !isCited(box)) continue;
    if (own.has(box.element)) continue;
    flags.fill(1, box.first, box.end);
    done = box.end;
  }
  for (const { first, end } of teasersOf(page)) flags.fill(1, first, end);
  return flags;
}

/** Whether any of a line is code, as in a signature or an example. */
export function hasCode({ leaves }: Block): boolean {
  return leaves.some(({ box }) => isCode(box) || isCode(box.parent));
}

function isCode(box: Box | null): boolean {
  return box !== null && CODE.has(box.tagName);
}

function holdsHeadline({ first, end }: Box, { headline, blocks }: Page): boolean {
  return headline === -1 ? end - first > blocks.length / 2 : first <= headline && headline < end;
}

function isCited({ element, tagName, className, isLabelled, first, end }: Box): boolean {
  // Designs have such classes too, but for a line or two.
  const isList = end - first > 4 || tagName === 'ol' || tagName === 'li';
  if (className && (TESTIMONIAL.test(className) || (isList && REFERENCES.test(className))))
    return true;
  return isLabelled && element.attributes.some(tellsOfOther);
}

function tellsOfOther({ name, value }: Attribute): boolean {
  if (name === 'itemtype') return OTHER_ITEM.test(value);
  if (name === 'itemprop' && (value === 'comment' || value === 'review')) return true;
  return (name === 'role' || name === 'itemprop') && REFERENCES.test(value);
}

/** Small boxes of one shape, each under a heading that leads to another page. */
function teasersOf(page: Page): Box[] {
  const cards = new Map<number, Box[]>();
  for (let index = 0; index < page.blocks.length; index++) {
    const block = page.blocks[index] as Block;
    if (index === page.headline || !isLinkedHeading(block)) continue;
    let card = block.box;
    for (let box = card.outer; box && isCard(box, index, page); box = box.outer) card = box;
    if (card.end - card.first === 1) continue;
    if (!cards.get(block.box.path)?.push(card)) cards.set(block.box.path, [card]);
  }
  return [...cards.values()].filter((alike) => alike.length > 1).flat();
}

function isLinkedHeading({
  level,
  length,
  linkLength,
  target,
  words,
  leaves,
  box,
}: Block): boolean {
  if (level === 0 || linkLength < length || target === Target.SamePage) return false;
  // The heading of a post in a thread, or of an author's card, is a link too.
  if (words.length < 4 || box.marks & (Mark.Thread | Mark.Byline)) return false;
  return !leaves.some((leaf) => leaf.box.href?.includes('#'));
}

function isCard(box: Box, heading: number, page: Page): boolean {
  if (box.end - box.first > MAX_TEASER_BLOCKS || holdsHeadline(box, page)) return false;
  const level = page.blocks[heading]?.level;
  return (
    page.blocks.slice(box.first, box.end).filter((block) => block.level === level).length === 1
  );
}
