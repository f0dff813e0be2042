// Where the content starts and ends: at its likely blocks, or beyond them if the text goes on.
import { textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import type { Extent } from './extent.js';
import type { Furniture } from './furniture.js';
import type { Run, Weighing } from './weighing.js';

/** The strength that a block needs to be taken for more of the text. */
const BARS = { before: 1, after: 0.7, inManual: 0.05 };

const MENU_LINK_SHARE = 0.8;
const MIN_MENU_LINKS = 4;

/** How much text, such as the day's date, a page may have above its menu. */
const MASTHEAD_LENGTH = 100;

const STORY_LENGTH = 300;
const READERS = /^\s*readers?['’]?\s+comments\W*$/i;
const COPYRIGHT = /^\s*(?:©|copyright\W{1,5}(?:c\W{1,5})?\d{4})/i;

export function findEnds(
  page: Page,
  weighing: Weighing,
  extent: Extent,
  furniture: Furniture,
): Run {
  const { blocks, headline } = page;
  const { root, isManual } = extent;

  /** An end never falls inside a list, a table or the like. */
  function farSideOf(index: number, step: number): number {
    const { first, end } = furniture.structureOf(blocks[index] as Block) ?? {
      first: index,
      end: index + 1,
    };
    return step > 0 ? end - 1 : first;
  }

  function reach(from: number, step: 1 | -1, bar: number): number {
    let last = farSideOf(from, step);
    for (let index = last + step; root.first <= index && index < root.end; index += step) {
      if (index === headline) break;
      const block = blocks[index] as Block;
      const isHeading = block.level > 0;
      // A heading is taken along with what it heads.
      if (furniture.evidence[index] || (isHeading && step > 0)) continue;
      const isHeaded = step > 0 && !!blocks[index - 1]?.level && weighing.isLikely(index - 1);
      const isSure =
        isHeaded ||
        (isHeading && index === last - 1) ||
        block.box.marks & Mark.Code ||
        furniture.isInNote(block) ||
        furniture.isInData(block) ||
        (step > 0 && furniture.isInGallery(block));
      if (isSure || weighing.strengthOf({ first: index, end: index + 1 }) >= bar) {
        last = farSideOf(index, step);
        index = last;
      } else if (!(block.box.marks & (Mark.Figure | Mark.Caption))) break;
    }
    return last;
  }

  let first = reach(extent.first, -1, isManual ? BARS.inManual : BARS.before);
  const last = beforeComments(
    page,
    first,
    reach(extent.end - 1, 1, isManual ? BARS.inManual : BARS.after),
  );
  // Above the headline, links are a menu or a trail, even where they repeat the title's words.
  while (first < Math.min(headline, last)) {
    const end = farSideOf(first, 1) + 1;
    const isLinks = weighing.linkShareOf({ first, end }) > MENU_LINK_SHARE;
    if (end > Math.min(headline, last) || !(isLinks || furniture.evidence[first])) break;
    first = end;
  }
  first = pastSideMenu(page, furniture, { first, end: last });
  const closing = blocks[last] as Block;
  const isNotice =
    last > first &&
    !furniture.structureOf(closing) &&
    !(closing.box.marks & Mark.Code) &&
    (isBar(closing) ? !isManual : last === blocks.length - 1 && COPYRIGHT.test(textOf(closing)));
  return { first, end: isNotice ? last : last + 1 };
}

/** Where the text ends, if only a line announces the comments that follow it. */
function beforeComments({ blocks, text }: Page, first: number, last: number): number {
  for (let index = first + 1; index <= last; index++) {
    const block = blocks[index] as Block;
    const isLabel = block.words.length === 2 && block.links === 0 && !(block.box.marks & Mark.Item);
    if (isLabel && text.between(first, index) > STORY_LENGTH && READERS.test(textOf(block)))
      return index - 1;
  }
  return last;
}

/** Where the text starts, if a cell of links stands before it in a table that lays the page out. */
function pastSideMenu({ blocks, text }: Page, furniture: Furniture, { first, end }: Run): number {
  for (let index = first; index < end && text.between(first, index) < MASTHEAD_LENGTH; index++) {
    const block = blocks[index] as Block;
    const cell = block.box.container as Box;
    const isCell = cell.tagName === 'td' && cell.end === index + 1;
    const isMenu = block.links >= MIN_MENU_LINKS && block.linkLength === block.length;
    if (isCell && isMenu && !furniture.structureOf(block)) return index + 1;
  }
  return first;
}

/** Links with nothing but bars between them, such as "Print | Email". */
function isBar(block: Block): boolean {
  const { length, linkLength, links } = block;
  return links > 1 && length - linkLength < links && textOf(block).split('|').length === links;
}
