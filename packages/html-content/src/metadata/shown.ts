// What a page shows a reader near its headline, where bylines and dates are.
import { tidy } from '../markup/strings.js';
import { textOf, textOfLeaf, wordsOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { blocksElsewhere, hasCode } from './elsewhere.js';
import type { Subjects } from './subjects.js';

/** What is said in these is about other pages, or by other people. */
const ELSEWHERE = Mark.Navigation | Mark.Related | Mark.Consent | Mark.Dialog | Mark.Advert;
const QUOTED = Mark.Code | Mark.Quote;
const ASIDE = Mark.Aside | Mark.Sidebar | Mark.Comments | Mark.Footer | Mark.Caption;

const PARAGRAPH_LENGTH = 160;

/** A distance of a few lines. */
const CLOSE = 5;

/** The nearness of a line that stands where a byline would. */
export const BY_HEADLINE = 0.7;

/** A label is among the first so many nodes of its line. */
const MAX_LEAVES = 30;

/** A short block, and how likely its place makes it to be about this page, from 0 to 1. */
export class Line {
  readonly block: Block;
  /** The index of the block. */
  readonly index: number;
  readonly nearness: number;
  private known: string | undefined;

  constructor(block: Block, index: number, nearness: number) {
    this.index = index;
    this.block = block;
    this.nearness = nearness;
  }

  /** Empty for a line with code. Making it is slow, so look at the block's counts and words first. */
  get text(): string {
    this.known ??= hasCode(this.block) ? '' : tidy(spacedText(this.block));
    return this.known;
  }
}

export class Shown {
  readonly page: Page;
  readonly lines: Line[] = [];
  private readonly nearnesses: Float32Array;
  private readonly code = new Map<Block, boolean>();

  constructor(page: Page, subjects: Subjects) {
    this.page = page;
    this.nearnesses = measureNearness(page, blocksElsewhere(page, subjects));
    for (let index = 0; index < page.blocks.length; index++) {
      const block = page.blocks[index] as Block;
      const nearness = this.nearnesses[index] ?? 0;
      if (nearness > 0 && block.length < PARAGRAPH_LENGTH && index !== page.headline) {
        this.lines.push(new Line(block, index, nearness));
      }
    }
  }

  /** How the first paragraph below the headline starts, if it is close to that. */
  get opening(): string {
    const { blocks, headline } = this.page;
    const first = blocks.slice(headline + 1, headline + 1 + CLOSE).find(isParagraph);
    return first && first.digits >= 5 && !(first.box.marks & QUOTED)
      ? tidy(textOf(first).slice(0, 200))
      : '';
  }

  /** Whether a box is in a line with code. */
  isNearCode(box: Box): boolean {
    const block = this.page.blocks[blockOf(box)];
    if (block && !this.code.has(block)) this.code.set(block, hasCode(block));
    return block !== undefined && this.code.get(block) === true;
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
    const wanted = wordsOf(text);
    return this.lines.some(({ block }) => wanted.every((word) => block.words.includes(word)));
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

/** Numbers in different elements are kept apart, as a year is from the "5 min read" beside it. */
function spacedText({ leaves }: Block): string {
  let [text, last] = ['', ''];
  for (const leaf of leaves) {
    const piece = textOfLeaf(leaf);
    text += /^\d/.test(piece) && /\d{4}$/.test(last.slice(-4)) ? ` ${piece}` : piece;
    last = piece;
  }
  return text;
}

/** An inline element in the middle of a block is counted after the start of that block. */
export function blockOf(box: Box): number {
  return box.end > box.first || box.container === box ? box.first : box.first - 1;
}

/** It falls with each line and, faster, with each paragraph between a block and the headline. */
function measureNearness({ blocks, headline }: Page, elsewhere: Uint8Array): Float32Array {
  const anchor = headline === -1 ? Math.max(0, blocks.findIndex(isParagraph)) : headline;
  const nearnesses = new Float32Array(blocks.length);
  const own = blocks[anchor]?.box.marks ?? 0;
  for (const direction of [1, -1]) {
    let distance = 0;
    let isPastText = false;
    for (let index = anchor; blocks[index]; index += direction) {
      const block = blocks[index] as Block;
      const isClose = direction === 1 && distance <= CLOSE;
      const marks = block.box.marks & ~own;
      // A thread may consist of comments. After a text of the page's own, they are other people's.
      const isOthers = elsewhere[index] || (isPastText && marks & Mark.Comments);
      const trust = isOthers ? 0 : trustIn(marks, isClose);
      isPastText ||= isParagraph(block);
      nearnesses[index] = trust / (1 + distance / 20);
      distance += (isParagraph(block) ? 4 : 1) * (direction === 1 ? 1 : 2);
    }
  }
  return nearnesses;
}

/** Close below the headline, a byline often shares a box with buttons or adverts. */
function trustIn(marks: number, isClose: boolean): number {
  if (marks & QUOTED) return 0;
  if (marks & ELSEWHERE) return isClose && !(marks & Mark.Related) ? 0.5 : 0;
  if (marks & ASIDE) return isClose && !(marks & Mark.Comments) ? 0.7 : 0.5;
  return 1;
}

function isParagraph({ length, linkLength, box }: Block): boolean {
  return length - linkLength >= PARAGRAPH_LENGTH && !(box.marks & (ELSEWHERE | ASIDE));
}
