import type { Page } from '../page/types.js';
import { writeBlockFeatures } from './block-features.js';
import { writeContextFeatures } from './context-features.js';
import { type Forest, predict } from './forest.js';
import { scoreGenres, vocabularyOf } from './genres.js';
import { type Lexicon, scoreWords, type WordScores } from './lexicon.js';
import { ROW_SIZE, Rows } from './rows.js';

export interface Model {
  lexicon: Lexicon;
  /** One for each round. */
  forests: Forest[];
}

/** A block with less of a chance than this is not looked at again. Most menus go this way. */
const HOPELESS = 0.01;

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
  readonly rows: Rows;
  readonly chances: Float32Array;
  /** 1 for each block that is still to be decided. */
  readonly open: Uint8Array;
  private readonly page: Page;
  private readonly words: WordScores;

  constructor(page: Page, lexicon: Lexicon) {
    this.page = page;
    this.words = scoreWords(page, lexicon);
    this.rows = new Rows(page.blocks.length);
    this.chances = new Float32Array(page.blocks.length);
    this.open = new Uint8Array(page.blocks.length);
    for (let index = 0; index < this.open.length; index++) {
      this.set(index, this.words.ofBlock[index] ?? 0);
    }
    const genres = scoreGenres(vocabularyOf(page), lexicon);
    writeBlockFeatures(this.rows, page, this.words, genres, this.open);
  }

  /** Brings the rows up to date with the scores. */
  describe(): void {
    writeContextFeatures(this.rows, this.page, this.words, this.chances, this.open);
  }

  apply(forest: Forest): void {
    const { open, rows } = this;
    for (let index = 0; index < open.length; index++) {
      if (open[index]) this.set(index, predict(forest, rows.cells, index * ROW_SIZE));
    }
  }

  private set(index: number, logOdds: number): void {
    const chance = chanceOf(logOdds);
    this.chances[index] = chance;
    this.open[index] = Number(chance >= HOPELESS);
  }
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
