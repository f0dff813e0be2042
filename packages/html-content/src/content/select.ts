// Decides on each block. First it finds where the content is, and then it keeps all that is there
// but furniture.
import { type Block, Mark, type Page } from '../page/types.js';
import { findAuthors, findPrice, findSubtitle } from './companions.js';
import { findEnds } from './ends.js';
import { DOUBTFUL, type Evidence, FURNITURE } from './evidence.js';
import { type Extent, findExtent } from './extent.js';
import { Furniture } from './furniture.js';
import { isNotice } from './notices.js';
import { findLead, findLeadCaptions, findRepeatedHeadlines } from './opening.js';
import { findAnnounced, findAnswers, findHeaded, findLinked, findNotes } from './references.js';
import { findLaterSections } from './sections.js';
import type { Structures } from './structures.js';
import { findTeasers } from './teasers.js';
import { findTwins } from './twins.js';
import { Weighing } from './weighing.js';

/** What settled a block. */
export type Reason =
  | ('inside' | 'outside' | 'structure' | 'heading' | 'headline')
  | ('referenced' | 'price' | 'author' | 'only-text' | 'repeat' | 'teaser')
  | Evidence;

export interface Selection {
  /** 1 for each block that is kept. */
  kept: Uint8Array;
  reasons: Reason[];
}

/** After more text than this, a heading is one of the text's own, which the title only repeats. */
const MAX_BEFORE_HEADLINE = 500;

export function select(
  page: Page,
  chances: Float32Array,
  structures: Structures,
  withHeadline: boolean,
): Selection {
  const weighing = new Weighing(page, chances);
  const extent = findExtent(page, weighing);
  const selector = new Selector(page, weighing);
  const { kept } = selector;
  if (extent) {
    const furniture = new Furniture(page, weighing, structures, extent);
    selector.keepBetweenEnds(extent, furniture);
    selector.keep(findAnswers(page, kept), 'referenced');
    selector.keep(findAuthors(page, extent.root, kept), 'author');
    selector.keep(findAnnounced(page, weighing, kept), 'referenced');
    selector.keep(findHeaded(page, weighing, kept), 'referenced');
    selector.keep(findLinked(page, kept), 'referenced');
    if (extent.isManual) selector.keep(findLaterSections(page, extent.root, kept), 'inside');
    else selector.drop(findTeasers(page, furniture, kept), 'teaser');
    selector.dropEmptyHeadings(extent, furniture);
    selector.drop(findTwins(page, extent.root, kept), 'repeat');
    selector.keep(findLeadCaptions(page, structures, kept), 'structure');
    selector.keep(findLead(page, weighing, kept), 'inside');
    if (extent.isManual) selector.keep(findSubtitle(page), 'inside');
  }
  selector.keep(findPrice(page), 'price');
  selector.keep(findNotes(page, kept), 'referenced');
  selector.decideHeadline(withHeadline);
  selector.keepOnlyText();
  return selector;
}

class Selector implements Selection {
  readonly kept: Uint8Array;
  readonly reasons: Reason[];

  constructor(
    private readonly page: Page,
    private readonly weighing: Weighing,
  ) {
    this.kept = new Uint8Array(page.blocks.length);
    this.reasons = new Array<Reason>(page.blocks.length).fill('outside');
  }

  keepBetweenEnds(extent: Extent, furniture: Furniture): void {
    const { first, end } = findEnds(this.page, this.weighing, extent, furniture);
    for (let index = extent.root.first; index < extent.root.end; index++) {
      const evidence = furniture.evidence[index];
      if (evidence) this.reasons[index] = evidence;
      else if (first <= index && index < end) {
        const isPart = !this.weighing.isLikely(index) && furniture.structureOf(this.block(index));
        this.set(index, true, isPart ? 'structure' : 'inside');
      }
    }
  }

  /** An unlikely heading goes with the furniture that it heads, unless a manual's section goes on after that. */
  dropEmptyHeadings({ root, isManual }: Extent, furniture: Furniture): void {
    let next = root.end;
    for (let index = root.end - 1; index >= root.first; index--) {
      const block = this.block(index);
      if (this.kept[index + 1]) next = index + 1;
      if (block.level === 0 || this.kept[index + 1] || this.weighing.isLikely(index)) continue;
      const section = block.box.outer;
      const goesOn = section?.first === index && next < section.end && this.block(next).level === 0;
      if (!furniture.structureOf(block) && !(isManual && goesOn)) this.set(index, false, 'heading');
    }
  }

  decideHeadline(isWanted: boolean): void {
    const { headline } = this.page;
    if (headline === -1) return;
    let before = 0;
    for (let index = 0; index < headline; index++) {
      if (this.kept[index]) before += this.block(index).length;
    }
    if (this.kept[headline] && before > MAX_BEFORE_HEADLINE) return;
    this.drop(findRepeatedHeadlines(this.page, this.kept), 'headline');
    this.kept[headline] = Number(isWanted);
    this.reasons[headline] = 'headline';
  }

  /** Where nothing scores well, takes any text but furniture, and the headline only if that is all. */
  keepOnlyText(): void {
    const { blocks, headline } = this.page;
    if (this.kept.some((isKept, index) => isKept && index !== headline)) return;
    const textWithout = (marks: number) =>
      [...blocks.keys()].filter((index) => {
        const { box, length, linkLength } = this.block(index);
        const isText = linkLength < length && !isNotice(this.block(index));
        return isText && index !== headline && !(box.marks & marks);
      });
    const choices = [textWithout(DOUBTFUL), textWithout(FURNITURE | Mark.Footer)];
    const last = headline === -1 ? [] : [headline];
    this.keep(choices.find(({ length }) => length > 0) ?? last, 'only-text');
  }

  keep(indexes: number[], reason: Reason): void {
    for (const index of indexes) this.set(index, true, reason);
  }

  drop(indexes: number[], reason: Reason): void {
    for (const index of indexes) this.set(index, false, reason);
  }

  private block(index: number): Block {
    return this.page.blocks[index] as Block;
  }

  private set(index: number, isKept: boolean, reason: Reason): void {
    if (this.kept[index] === Number(isKept)) return;
    this.kept[index] = Number(isKept);
    this.reasons[index] = reason;
  }
}
