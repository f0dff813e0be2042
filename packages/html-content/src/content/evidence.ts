// What counts as evidence that a subtree is furniture. The more it looks like a part of the text,
// the surer the model has to be, and some things are never furniture.
import { textOf } from '../page/text.js';
import { Totals } from '../page/totals.js';
import { type Block, type Box, Mark, type Page, Target } from '../page/types.js';
import { isNotice } from './notices.js';
import type { Run, Weighing } from './weighing.js';

/** Marks of what is never content, unless it is prose that the model believes in. */
export const FURNITURE =
  Mark.Navigation | Mark.Consent | Mark.Share | Mark.Related | Mark.Advert | Mark.Dialog;

/** Marks of what is seldom content. */
export const DOUBTFUL =
  FURNITURE |
  Mark.Aside |
  Mark.Footer |
  Mark.Comments |
  Mark.Byline |
  Mark.Signup |
  Mark.Menu |
  Mark.Sidebar;

/** A subtree's tag or name, its links, or only its score. */
export type Evidence = 'furniture' | 'links' | 'score';

/** A subtree, or one line of a box. */
export interface Suspect extends Run {
  parent: Box;
  /** The doubtful marks that it has. */
  doubts: number;
  /** Whether it is what a text is written in, such as a paragraph, and not a template's box. */
  isText: boolean;
  /** Whether it can only be kept or dropped as a whole. */
  isOne: boolean;
  hasImages: boolean;
}

/** The strength that each kind of suspect needs, to be kept. At 1 it is as likely as not. */
const BARS = {
  named: 1.7,
  box: 1,
  linksInText: 0.7,
  linksInManual: 0.2,
};

/** A block of this length is a sentence or more. */
export const PROSE_LENGTH = 60;
const PARAGRAPH_LENGTH = 150;
const LABEL_LENGTH = 16;

/** With so much likely text, a subtree is too large to be dropped for one sign. */
const LARGE = 500;

const MOSTLY = 0.7;

/** Paragraphs with this share of what is likely are the page's text. */
const TEXT_SHARE = 0.3;

const TEXT_TO_TEASERS = 3;

/** With a number in it, it would be the mark of a citation. */
const BUTTON = /^\s*\[[^\d\]]+\]\s*$/;
const BUTTONS = { min: 4, max: 12 };

export class Evidences {
  private readonly listings: Totals;
  private readonly controls: Totals;
  /** Counts the long, likely paragraphs that have no link. */
  private readonly paragraphs: Totals;
  /** For each box, the length of the likely paragraphs that are directly in it. */
  private readonly flow: Float32Array;
  /** The length of the likely paragraphs that have a path, and of all that are in no comment or post. */
  private readonly proseByPath = new Map<number, number>();
  private ownProse = 0;
  private lastOwnProse = -1;

  constructor(
    private readonly page: Page,
    private readonly weighing: Weighing,
    private readonly isManual: boolean,
  ) {
    const { blocks, boxes } = page;
    this.flow = new Float32Array(boxes.length);
    this.listings = new Totals(blocks.length);
    this.controls = new Totals(blocks.length);
    this.paragraphs = new Totals(blocks.length);
    for (let index = 0; index < blocks.length; index++) {
      const { box, length, level, links, controlLength } = blocks[index] as Block;
      this.listings.add(box.marks & Mark.Code ? length : 0);
      this.controls.add(controlLength);
      this.paragraphs.add(
        Number(length >= PARAGRAPH_LENGTH && links === 0 && weighing.isLikely(index)),
      );
      if (!weighing.isLikely(index)) continue;
      if (level === 0 && length >= PROSE_LENGTH) {
        this.proseByPath.set(box.path, (this.proseByPath.get(box.path) ?? 0) + length);
        if (!(box.marks & (Mark.Comments | Mark.Thread))) {
          this.ownProse += length;
          this.lastOwnProse = index;
        }
      }
      const group = groupOf(box, 1).index;
      this.flow[group] = (this.flow[group] as number) + (level > 0 ? PROSE_LENGTH : length);
    }
  }

  against(named: Suspect): Evidence | undefined {
    const suspect = this.isRemark(named) ? { ...named, doubts: 0 } : named;
    const { first, end, doubts, isOne } = suspect;
    const strength = this.weighing.strengthOf(suspect);
    const isExample = this.isListing(suspect) && !(doubts & Mark.Comments);
    if (isExample) return undefined;
    if (this.isPlainlyFurniture(suspect)) return 'furniture';
    if (this.isTeasers(suspect) || this.isButtonBar(suspect)) return 'links';
    if (strength >= BARS.named) return undefined;
    const links = this.weighing.linkShareOf(suspect);
    const length = this.page.text.between(first, end);
    const likely = this.weighing.likely.between(first, end);
    if (this.isAfterword(suspect)) return 'furniture';
    if (likely >= LARGE) return undefined;
    const isProse = likely > PROSE_LENGTH && length / (end - first) > PROSE_LENGTH && links < 0.3;
    const isPageFooter =
      doubts & Mark.Footer && !(suspect.parent.marks & (Mark.Main | Mark.Article));
    if (isPageFooter || (doubts & FURNITURE && !isProse)) return 'furniture';
    // What has likely text is judged part by part, if it can be.
    if (likely > 0 && !isOne) return undefined;
    if (links > MOSTLY && strength < this.barForLinks(suspect)) return 'links';
    if (likely > length / 3) return undefined;
    // A manual's asides are its tips and examples.
    const isDoubtful = doubts & ~(this.isManual ? Mark.Aside | Mark.Sidebar : 0);
    if (isDoubtful || this.isControls(suspect)) return 'furniture';
    return strength < this.barForScore(suspect) ? 'score' : undefined;
  }

  /** A box of links is kept or dropped as one, like a list. */
  isLinks(box: Box): boolean {
    const { weighing } = this;
    const isSmall = box.end - box.first > 1 && weighing.likely.in(box) < LARGE;
    return isSmall && weighing.linkShareOf(box) > MOSTLY && this.paragraphs.in(box) === 0;
  }

  /** Whether likely paragraphs stand beside it. */
  isAmongText({ first, end, parent }: Run & { parent: Box | null }): boolean {
    return !!parent && (this.flow[groupOf(parent, end - first).index] as number) >= PROSE_LENGTH;
  }

  isControls({ first, end }: Run): boolean {
    return this.controls.between(first, end) > this.page.text.between(first, end) / 2;
  }

  isListing({ first, end }: Run): boolean {
    return this.listings.between(first, end) > this.page.text.between(first, end) / 4;
  }

  /** One line in the midst of a manual that is named a comment is its author's, as on a deprecation. */
  private isRemark({ first, end, doubts }: Suspect): boolean {
    const isInText = this.isManual && end - first === 1 && first < this.lastOwnProse;
    return isInText && doubts === Mark.Comments;
  }

  /** One line that no score can save: a byline, an advert, "Next" and "Previous", a listing's "Copy" and the like. */
  private isPlainlyFurniture({ first, end, doubts }: Suspect): boolean {
    if (end - first > 1) return false;
    const { blocks, headline } = this.page;
    const { length, linkLength, controlLength, hasPager, box } = blocks[first] as Block;
    if (hasPager) return length - linkLength < PROSE_LENGTH / 2;
    if (isNotice(blocks[first] as Block)) return true;
    const isByline = doubts & Mark.Byline && headline !== -1 && first === headline + 1;
    if (isByline || doubts & Mark.Advert) return length < PROSE_LENGTH;
    if (controlLength < length || length > LABEL_LENGTH) return false;
    const group = groupOf(box, 1);
    return group.end - group.first <= 3 && this.listings.in(group) > 0;
  }

  /** Pictures with linked titles, in a box of their own between far longer paragraphs. */
  private isTeasers(suspect: Suspect): boolean {
    const { first, end, parent, hasImages } = suspect;
    if (!hasImages || this.isManual || this.weighing.linkShareOf(suspect) <= MOSTLY) return false;
    const beside = this.flow[groupOf(parent, end - first).index] as number;
    if (beside < TEXT_TO_TEASERS * this.page.text.between(first, end)) return false;
    const isTitle = ({ level, target }: Block) => level > 0 && target > Target.SamePage;
    // One product with a link to its shop is what a review is made of.
    const titles = this.page.blocks.slice(first, end).filter(isTitle);
    return titles.length > 1 || (end - first > 1 && titles[0]?.target === Target.Relative);
  }

  /** Cells such as "[ << ]", "[ Up ]" and "[Index]", of which one at least is a bare arrow. */
  private isButtonBar({ first, end }: Run): boolean {
    if (end - first < BUTTONS.min || end - first > BUTTONS.max) return false;
    if (this.page.links.between(first, end) === 0) return false;
    const cells = this.page.blocks.slice(first, end);
    const isButton = (cell: Block) => cell.length <= LABEL_LENGTH && BUTTON.test(textOf(cell));
    return cells.every(isButton) && cells.some((cell) => /\[\s*[<>]+\s*\]/.test(textOf(cell)));
  }

  private barForLinks({ isText, hasImages, doubts }: Suspect): number {
    if (doubts) return BARS.box;
    if (this.isManual) return BARS.linksInManual;
    return isText && !hasImages ? BARS.linksInText : BARS.box;
  }

  /** No score is low enough to drop a paragraph from among others, or anything from a manual. */
  private barForScore(suspect: Suspect): number {
    const isParagraph = (suspect.isText && this.isAmongText(suspect)) || this.isKinOfText(suspect);
    return this.isManual || isParagraph ? 0 : BARS.box;
  }

  /** Many templates wrap each paragraph and subheading of a text in a box of its own. */
  private isKinOfText({ first, end }: Run): boolean {
    const { level, linkLength } = this.page.blocks[first] as Block;
    const paragraph = this.page.blocks[level > 0 && linkLength === 0 ? end : first];
    return end - first === 1 && this.isMuch(this.proseByPath.get(paragraph?.box.path ?? -1) ?? 0);
  }

  /** Comments are a page's content only if it has little else. In a manual, they are those of its code. */
  private isAfterword({ first, doubts }: Suspect): boolean {
    const isAfter = !this.isManual && first > this.lastOwnProse;
    return isAfter && (doubts & Mark.Comments) !== 0 && this.isMuch(this.ownProse);
  }

  private isMuch(length: number): boolean {
    return length > Math.max(LARGE, this.weighing.likely.all * TEXT_SHARE);
  }
}

/** The nearest box with more than so many blocks. */
function groupOf(box: Box, count: number): Box {
  return box.end - box.first > count ? box : (box.outer ?? box);
}
