import { wordsOf } from './text.js';
import { type Block, Mark } from './types.js';

const AWAY = Mark.Navigation | Mark.Aside | Mark.Footer | Mark.Dialog;
const BONUS_BY_LEVEL = [0, 0.6, 0.3, 0.2, 0.15, 0.15, 0.15];
const MAX_LENGTH = 250;

/** The index of the block that shows the page's title: a high heading that says what the head does. */
export function findHeadline(blocks: Block[], titles: string[]): number {
  const titleWords = titles.map((title) => new Set(wordsOf(title)));
  let best = -1;
  let bestScore = 0.55;
  for (const [index, block] of blocks.entries()) {
    const isLink = block.linkLength === block.length;
    if (block.length > MAX_LENGTH || (block.level === 0 && isLink)) continue;
    let likeness = 0;
    for (const words of titleWords) likeness = Math.max(likeness, likenessTo(words, block.words));
    let score = likeness + (BONUS_BY_LEVEL[block.level] ?? 0);
    if (block.level === 0) score -= 0.15;
    // A heading that is a link is most often the site's logo.
    if (isLink) score -= 0.25;
    if (block.box.marks & AWAY) score -= 0.3;
    if (block.box.marks & (Mark.Main | Mark.Article)) score += 0.1;
    if (score > bestScore) {
      best = index;
      bestScore = score;
    }
  }
  return best;
}

/** From 0 to 1. */
function likenessTo(title: Set<number>, words: number[]): number {
  let shared = 0;
  for (const word of words) if (title.has(word)) shared++;
  return shared === 0 ? 0 : Math.min(1, (2 * shared) / (title.size + words.length));
}
