// What kind of page it is, going by the names in it. Comments are content on a forum, and links on
// a listing, but neither is in an article.
import { mix } from '../page/text.js';
import type { Page } from '../page/types.js';
import { type Lexicon, shareOfWord, slotOf, WEIGHT_UNIT } from './lexicon.js';

export const GENRES = ['article', 'forum', 'product', 'collection', 'listing', 'service'] as const;

export type Genre = (typeof GENRES)[number];

/** The words of a page's names, each once. They are hashed again, to have slots of their own. */
export function vocabularyOf({ names }: Page): number[] {
  const vocabulary = new Set<number>();
  for (const { words } of names) for (const word of words) vocabulary.add(mix(word, 3));
  return [...vocabulary];
}

/** The log odds of each genre. A word's weights for them are in adjacent slots. */
export function scoreGenres(vocabulary: number[], lexicon: Lexicon): Record<Genre, number> {
  const odds = GENRES.map((genre, place) => {
    let sum = 0;
    for (const word of vocabulary) sum += lexicon[slotOf(word + place)] ?? 0;
    return [genre, (sum * shareOfWord(vocabulary)) / WEIGHT_UNIT];
  });
  return Object.fromEntries(odds);
}
