// The model's chances, summed over any box or run of blocks.
import { share } from '../model/features.js';
import { Totals } from '../page/totals.js';
import type { Block, Page } from '../page/types.js';

/** Some blocks in a row, such as those of a box. */
export interface Run {
  first: number;
  end: number;
}

const MIN_THRESHOLD = 0.02;

export class Weighing {
  readonly chances: Float32Array;
  /** A block with this chance is likely to be content. */
  readonly threshold: number;
  /** The length of each block, times its chance. */
  readonly content: Totals;
  /** The length of each likely block. */
  readonly likely: Totals;
  private readonly page: Page;

  constructor(page: Page, chances: Float32Array) {
    const { blocks } = page;
    this.page = page;
    this.chances = chances;
    this.threshold = bestThreshold(page, chances);
    this.content = new Totals(blocks.length);
    this.likely = new Totals(blocks.length);
    for (let index = 0; index < blocks.length; index++) {
      const { length } = blocks[index] as Block;
      this.content.add(length * (chances[index] as number));
      this.likely.add(this.isLikely(index) ? length : 0);
    }
  }

  isLikely(index: number): boolean {
    return (this.chances[index] ?? 0) >= this.threshold;
  }

  /** The mean chance of its text, where 1 is the threshold. */
  strengthOf({ first, end }: Run): number {
    return (
      share(this.content.between(first, end), this.page.text.between(first, end)) / this.threshold
    );
  }

  linkShareOf({ first, end }: Run): number {
    return share(this.page.links.between(first, end), this.page.text.between(first, end));
  }
}

/**
 * The chance above which a block raises the F1 that can be expected, which is half of that F1.
 * So the bar is lower on a page where nothing is certain.
 */
function bestThreshold({ blocks, headline }: Page, chances: Float32Array): number {
  let threshold = 0;
  for (let round = 0; round < 4; round++) {
    let [content, kept, keptContent] = [0, 0, 0];
    for (let index = 0; index < blocks.length; index++) {
      if (index === headline) continue;
      const { length } = blocks[index] as Block;
      const chance = chances[index] ?? 0;
      content += length * chance;
      if (chance < threshold) continue;
      kept += length;
      keptContent += length * chance;
    }
    threshold = Math.max(MIN_THRESHOLD, share(keptContent, kept + content));
  }
  return threshold;
}
