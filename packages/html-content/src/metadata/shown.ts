// What a page shows a reader near its headline, where bylines and dates are.
import type { Document, Fragment } from '@x/html-ast';
import { readPage } from '../page/read-page.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { fold, textOfBlock } from './strings.js';

/** What is said in these is about other pages, or by other people. */
const ELSEWHERE = Mark.Navigation | Mark.Related | Mark.Consent | Mark.Dialog | Mark.Advert;
const ASIDE = Mark.Aside | Mark.Sidebar | Mark.Comments | Mark.Footer | Mark.Caption;

const PARAGRAPH_LENGTH = 160;

/** A short block, and how likely its place makes it to be about this page, from 0 to 1. */
export interface Line {
  block: Block;
  index: number;
  text: string;
  nearness: number;
}

export class Shown {
  readonly page: Page;
  readonly lines: Line[] = [];
  private readonly nearnesses: Float32Array;
  private folded: string | undefined;

  constructor(root: Document | Fragment) {
    this.page = readPage(root);
    const { blocks } = this.page;
    this.nearnesses = measureNearness(this.page);
    for (const [index, block] of blocks.entries()) {
      const nearness = this.nearnesses[index] ?? 0;
      if (nearness > 0 && block.length < PARAGRAPH_LENGTH && index !== this.page.headline) {
        this.lines.push({ block, index, text: textOfBlock(block), nearness });
      }
    }
  }

  nearnessOf(box: Box): number {
    if (box.marks & ELSEWHERE) return 0;
    // An inline element in the middle of a block is counted after the start of that block.
    const startsBlock = box.end > box.first;
    return this.nearnesses[startsBlock || box.container === box ? box.first : box.first - 1] ?? 0;
  }

  /** Whether a line has these words. */
  has(text: string): boolean {
    this.folded ??= ` ${this.lines.map((line) => fold(line.text)).join(' ')} `;
    return this.folded.includes(` ${fold(text)} `);
  }
}

/** It falls with each line and, faster, with each paragraph between a block and the headline. */
function measureNearness({ blocks, headline }: Page): Float32Array {
  const isParagraph = ({ length, linkLength, box }: Block) =>
    length - linkLength >= PARAGRAPH_LENGTH && !(box.marks & (ELSEWHERE | ASIDE));
  const anchor = headline === -1 ? Math.max(0, blocks.findIndex(isParagraph)) : headline;
  const nearnesses = new Float32Array(blocks.length);
  const own = blocks[anchor]?.box.marks ?? 0;
  for (const direction of [1, -1]) {
    let distance = 0;
    for (let index = anchor; blocks[index]; index += direction) {
      const block = blocks[index] as Block;
      const marks = block.box.marks & ~own;
      const nearness = (marks & ELSEWHERE ? 0 : marks & ASIDE ? 0.5 : 1) / (1 + distance / 20);
      nearnesses[index] = nearness;
      distance += (isParagraph(block) ? 4 : 1) * (direction === 1 ? 1 : 3);
      if (direction === -1 && distance > 40) break;
    }
  }
  return nearnesses;
}
