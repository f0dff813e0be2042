// What a page shows a reader near its headline, where bylines and dates are.
import { textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { fold, textOfBlock, tidy } from './strings.js';

/** What is said in these is about other pages, or by other people. */
const ELSEWHERE = Mark.Navigation | Mark.Related | Mark.Consent | Mark.Dialog | Mark.Advert;
const ASIDE = Mark.Aside | Mark.Sidebar | Mark.Comments | Mark.Footer | Mark.Caption;

const PARAGRAPH_LENGTH = 160;

/** A distance of a few lines. */
const CLOSE = 5;

/** A label is among the first so many nodes of its line. */
const MAX_LEAVES = 30;

/** A short block, and how likely its place makes it to be about this page, from 0 to 1. */
export interface Line {
  block: Block;
  text: string;
  nearness: number;
}

export class Shown {
  readonly page: Page;
  readonly lines: Line[] = [];
  private readonly nearnesses: Float32Array;
  private folded: string | undefined;

  constructor(page: Page) {
    this.page = page;
    const { blocks } = this.page;
    this.nearnesses = measureNearness(this.page);
    for (const [index, block] of blocks.entries()) {
      const nearness = this.nearnesses[index] ?? 0;
      if (nearness > 0 && block.length < PARAGRAPH_LENGTH && index !== this.page.headline) {
        this.lines.push({ block, text: textOfBlock(block), nearness });
      }
    }
  }

  nearnessOf(box: Box): number {
    return this.nearnesses[blockOf(box)] ?? 0;
  }

  isInProse(box: Box): boolean {
    return (this.page.blocks[blockOf(box)]?.length ?? 0) >= PARAGRAPH_LENGTH;
  }

  /** The text before a box in its line, which may be its label. */
  textBefore(box: Box): string {
    const leaves = this.page.blocks[blockOf(box)]?.leaves.slice(0, MAX_LEAVES) ?? [];
    const end = this.isInProse(box) ? 0 : leaves.findIndex((leaf) => leaf.box.index >= box.index);
    return tidy(textOf({ leaves: leaves.slice(0, Math.max(0, end)) }));
  }

  /** Whether a line has these words. */
  has(text: string): boolean {
    this.folded ??= ` ${this.lines.map((line) => fold(line.text)).join(' ')} `;
    return this.folded.includes(` ${fold(text)} `);
  }
}

/**
 * The weight of a plain statement, such as "Written by", which counts even at the end of a long text.
 * A nearer one still counts for more.
 */
export function asStatement(nearness: number, { marks }: Box): number {
  return nearness === 0 || marks & (Mark.Comments | Mark.Caption)
    ? nearness
    : 0.33 + 0.67 * nearness;
}

/** An inline element in the middle of a block is counted after the start of that block. */
function blockOf(box: Box): number {
  return box.end > box.first || box.container === box ? box.first : box.first - 1;
}

/** It falls with each line and, faster, with each paragraph between a block and the headline. */
function measureNearness({ blocks, headline }: Page): Float32Array {
  const anchor = headline === -1 ? Math.max(0, blocks.findIndex(isParagraph)) : headline;
  const nearnesses = new Float32Array(blocks.length);
  const own = blocks[anchor]?.box.marks ?? 0;
  for (const direction of [1, -1]) {
    let distance = 0;
    for (let index = anchor; blocks[index]; index += direction) {
      const block = blocks[index] as Block;
      const isClose = direction === 1 && distance <= CLOSE;
      nearnesses[index] = trustIn(block.box.marks & ~own, isClose) / (1 + distance / 20);
      distance += (isParagraph(block) ? 4 : 1) * (direction === 1 ? 1 : 2);
    }
  }
  return nearnesses;
}

/** Close below the headline, a byline often shares a box with buttons or adverts. */
function trustIn(marks: number, isClose: boolean): number {
  if (marks & ELSEWHERE) return isClose && !(marks & Mark.Related) ? 0.5 : 0;
  if (marks & ASIDE) return isClose && !(marks & Mark.Comments) ? 0.7 : 0.5;
  return 1;
}

function isParagraph({ length, linkLength, box }: Block): boolean {
  return length - linkLength >= PARAGRAPH_LENGTH && !(box.marks & (ELSEWHERE | ASIDE));
}
