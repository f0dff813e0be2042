import type { Page } from '../page/types.js';
import { describeBlocks } from './block-features.js';
import { Context } from './context-features.js';
import { FEATURE_COUNT, type Row } from './features.js';
import { type Forest, predict } from './forest.js';
import { Kin } from './kin.js';
import { type Lexicon, scoreWords, type WordScores } from './lexicon.js';
import { describePage } from './page-features.js';

export interface Model {
  lexicon: Lexicon;
  /** One for each round. */
  forests: Forest[];
}

/** A block with less of a chance than this is not looked at again. Most menus go this way. */
const HOPELESS = 0.01;

/** A round starts from a part of the last one's odds, and so is done with a sure block sooner. */
const CARRIED = 0.5;

/** For each block, the chance that it is content. */
export function scoreBlocks(page: Page, { lexicon, forests }: Model): Float32Array {
  const scoring = new Scoring(page, lexicon);
  for (const forest of forests) {
    scoring.describe();
    scoring.apply(forest);
  }
  return scoring.chances;
}

/** Scores are refined in rounds: each looks at how the last one scored a block's surroundings. */
export class Scoring {
  /** The features of each block that is still to be decided. */
  readonly rows: (Row | null)[];
  readonly chances: Float32Array;
  private readonly page: Page;
  private readonly words: WordScores;
  private readonly kin: Kin;
  /** The log odds of the last round of trees. */
  private readonly odds: Float32Array;

  constructor(page: Page, lexicon: Lexicon) {
    this.page = page;
    this.words = scoreWords(page, lexicon);
    this.odds = new Float32Array(page.blocks.length);
    this.kin = new Kin(page);
    this.chances = this.words.ofBlock.map(chanceOf);
    this.rows = rowsFor(this.chances, describePage(page, lexicon));
    describeBlocks(this.rows, page, this.words);
  }

  /** Brings the rows up to date with the scores. */
  describe(): void {
    const { rows, kin } = this;
    kin.weigh(this.chances);
    const context = new Context(this.page, this.words, this.chances);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (!row) continue;
      context.describe(row, index);
      kin.describe(row, index);
    }
  }

  /** The log odds that the next round's trees add to. */
  startOf(index: number): number {
    return CARRIED * (this.odds[index] as number);
  }

  apply(forest: Forest): void {
    const { rows, chances } = this;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (!row) continue;
      const odds = predict(forest, row, this.startOf(index));
      this.odds[index] = odds;
      const chance = chanceOf(odds);
      chances[index] = chance;
      if (chance < HOPELESS) rows[index] = null;
    }
  }
}

/** A copy of the page's row for each block that has a hope. They share one buffer. */
function rowsFor(chances: Float32Array, ofPage: Row): (Row | null)[] {
  const count = chances.reduce((sum, chance) => sum + Number(chance >= HOPELESS), 0);
  const cells = new Float32Array(count * FEATURE_COUNT);
  const rows: (Row | null)[] = [];
  let end = 0;
  for (const chance of chances) {
    const row = chance >= HOPELESS ? cells.subarray(end, end + FEATURE_COUNT) : null;
    row?.set(ofPage);
    end += row?.length ?? 0;
    rows.push(row);
  }
  return rows;
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
