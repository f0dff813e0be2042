// Decides on each block: by its score first, and then by the rules that keep a text in one piece.
import { textOf } from '../page/text.js';
import { Totals } from '../page/totals.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import type { DataTable } from './tables.js';

/** What settled a block. */
export type Reason =
  'score' | 'furniture' | 'table' | 'structure' | 'heading' | 'headline' | 'only-text';

export interface Selection {
  /** 1 for each block that is kept. */
  kept: Uint8Array;
  reasons: Reason[];
}

/** Marks of what is never content, unless the model is nearly sure that the mark misleads. */
export const FURNITURE =
  Mark.Navigation | Mark.Consent | Mark.Share | Mark.Related | Mark.Advert | Mark.Dialog;

/** Marks of what is seldom content. The rules do not bring it back. */
export const DOUBTFUL =
  FURNITURE |
  Mark.Aside |
  Mark.Footer |
  Mark.Comments |
  Mark.Byline |
  Mark.Signup |
  Mark.Menu |
  Mark.Sidebar |
  Mark.Control;

const COPYRIGHT = /^\s*(?:©|copyright\W+(?:c\W+)?\d{4})/i;

const NEARLY_SURE = 0.8;
const LIKELY_ENOUGH = 0.3;
const PLAUSIBLE = 0.1;

export function select(
  page: Page,
  chances: Float32Array,
  tables: DataTable[],
  withHeadline: boolean,
): Selection {
  const selector = new Selector(page, chances);
  selector.dropFurniture();
  for (const { box } of tables) selector.decideAsOne(box);
  selector.keepStructure();
  selector.keepHeadings();
  selector.decideHeadline(withHeadline);
  selector.keepOnlyText();
  return selector;
}

class Selector implements Selection {
  readonly kept: Uint8Array;
  readonly reasons: Reason[];
  private readonly blocks: Block[];
  private readonly headline: number;
  private readonly chances: Float32Array;
  private readonly threshold: number;

  constructor({ blocks, headline }: Page, chances: Float32Array) {
    this.blocks = blocks;
    this.headline = headline;
    this.chances = chances;
    this.threshold = bestThreshold(blocks, chances);
    this.kept = new Uint8Array(blocks.length);
    this.reasons = new Array<Reason>(blocks.length).fill('score');
    for (let index = 0; index < blocks.length; index++) {
      this.kept[index] = Number(this.chance(index) >= this.threshold);
    }
  }

  dropFurniture(): void {
    for (const [index, { box }] of this.blocks.entries()) {
      const isByline = box.marks & Mark.Byline && index === this.headline + 1;
      const isPageFooter = (box.marks & (Mark.Footer | Mark.Main | Mark.Article)) === Mark.Footer;
      const isMarked = (box.marks & FURNITURE || isPageFooter) && this.chance(index) < NEARLY_SURE;
      if (isByline || isMarked || this.isUnmarkedFurniture(index))
        this.set(index, false, 'furniture');
    }
  }

  decideAsOne({ first, end }: Box): void {
    let [length, content] = [0, 0];
    for (let index = first; index < end; index++) {
      length += this.blocks[index]?.length ?? 0;
      content += (this.blocks[index]?.length ?? 0) * this.chance(index);
    }
    for (let index = first; index < end; index++)
      this.set(index, content >= length * this.threshold, 'table');
  }

  /** Code, lists, quotes and figures belong to the text that they stand in. */
  keepStructure(): void {
    const { blocks } = this;
    const [all, kept] = [new Totals(blocks.length), new Totals(blocks.length)];
    for (const [index, { length }] of blocks.entries()) {
      all.add(length);
      kept.add(this.kept[index] ? length : 0);
    }
    for (const [index, block] of blocks.entries()) {
      const { box } = block;
      const structure = Mark.Code | Mark.Item | Mark.Quote | Mark.Figure | Mark.Table;
      if (this.kept[index] || !(box.marks & structure) || box.marks & DOUBTFUL) continue;
      if (this.chance(index) < PLAUSIBLE || this.reasons[index] === 'furniture') continue;
      let around = box.outer;
      for (let step = 0; step < 3 && around && kept.in(around) === 0; step++) around = around.outer;
      if (
        around &&
        kept.in(around) > all.in(around) / 2 &&
        kept.between(around.first, index) > 0 &&
        (block.linkLength < block.length * 0.8 || kept.between(index, around.end) > 0)
      )
        this.set(index, true, 'structure');
    }
  }

  /** A heading stays with what it heads, and the other way round. */
  keepHeadings(): void {
    const { blocks, kept } = this;
    for (let index = blocks.length - 1; index > this.headline; index--) {
      const { level, box } = blocks[index] as Block;
      if (level > 0 && kept[index + 1] && !(box.marks & DOUBTFUL) && this.chance(index) > PLAUSIBLE)
        this.set(index, true, 'heading');
    }
    for (let index = this.headline + 2; index < blocks.length; index++) {
      const { level, box } = blocks[index - 1] as Block;
      const isHeaded = kept[index - 1] && (level > 0 || box.element.tagName === 'summary');
      const block = blocks[index] as Block;
      const isProse = block.linkLength === 0 && !(block.box.marks & DOUBTFUL);
      if (isHeaded && isProse && this.chance(index) > LIKELY_ENOUGH)
        this.set(index, true, 'heading');
    }
  }

  decideHeadline(isWanted: boolean): void {
    if (this.headline !== -1) this.set(this.headline, isWanted, 'headline');
  }

  keepOnlyText(): void {
    if (this.kept.includes(1)) return;
    for (const [index, { box, length, linkLength }] of this.blocks.entries()) {
      if (!(box.marks & DOUBTFUL) && linkLength < length) this.set(index, true, 'only-text');
    }
  }

  /** A row of links above the headline, or a notice of copyright at the very end. */
  private isUnmarkedFurniture(index: number): boolean {
    const block = this.blocks[index] as Block;
    if (index < this.headline) return block.links > 2 && block.linkLength > block.length * 0.8;
    return index > 0 && index === this.blocks.length - 1 && COPYRIGHT.test(textOf(block));
  }

  private chance(index: number): number {
    return this.chances[index] ?? 0;
  }

  private set(index: number, isKept: boolean, reason: Reason): void {
    if (this.kept[index] === Number(isKept)) return;
    this.kept[index] = Number(isKept);
    this.reasons[index] = reason;
  }
}

/**
 * The chance above which a block raises the F1 that can be expected, which is half of that F1.
 * So the bar is lower on a page where nothing is certain.
 */
function bestThreshold(blocks: Block[], chances: Float32Array): number {
  let threshold = 0;
  for (let round = 0; round < 4; round++) {
    let [content, kept, keptContent] = [0, 0, 0];
    for (let index = 0; index < blocks.length; index++) {
      const { length } = blocks[index] as Block;
      const chance = chances[index] ?? 0;
      content += length * chance;
      if (chance < threshold) continue;
      kept += length;
      keptContent += length * chance;
    }
    threshold = keptContent / (kept + content);
  }
  return threshold;
}
