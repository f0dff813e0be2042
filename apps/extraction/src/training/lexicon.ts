// Logistic regression over words and names, with one step for each page.

import {
  chanceOf,
  GENRES,
  type Name,
  SLOTS,
  scoreGenres,
  scoreWords,
  shapeOf,
  shareOfWord,
  slotOf,
  vocabularyOf,
} from '@x/html-content/training';
import { Random } from '@x/test-support/random';
import { Descent } from './descent.js';
import type { Example } from './examples.js';

/** A word must be on this many sites to get a weight, so that none stands for one site. */
const MIN_SITES = 8;
const MAX_BLOCK_WORDS = 9000;
const MAX_GENRE_WORDS = 1500;
const EPOCHS = 4;

export function trainLexicon(examples: Example[], seed: number): Int8Array {
  const originals = examples.filter(({ isVariant }) => !isVariant);
  const vocabularies = new Map(originals.map((example) => [example, vocabularyOf(example.page)]));
  const blockWords = commonSlots(originals, wordListsOf, MAX_BLOCK_WORDS);
  const genreWords = commonSlots(
    originals,
    (example) => [vocabularies.get(example) ?? []],
    MAX_GENRE_WORDS,
  );
  const lexicon = new Float32Array(SLOTS);
  const ofBlocks = new Descent(lexicon, 0.1);
  const ofGenres = new Descent(lexicon, 0.3);
  const random = new Random(seed, 'lexicon');
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = originals.map((example) => ({ example, rank: random.below(2 ** 30) }));
    for (const { example } of order.sort((a, b) => a.rank - b.rank)) {
      spreadErrors(example, lexicon, (words, error) => {
        const slope = error * shareOfWord(words);
        for (const word of words) if (blockWords[slotOf(word)]) ofBlocks.add(slotOf(word), slope);
      });
      ofBlocks.step();

      const vocabulary = vocabularies.get(example) ?? [];
      const odds = scoreGenres(vocabulary, lexicon);
      for (const [place, genre] of GENRES.entries()) {
        const slope =
          (chanceOf(odds[genre]) - Number(genre === example.genre)) * shareOfWord(vocabulary);
        for (const word of vocabulary)
          if (genreWords[slotOf(word)]) ofGenres.add(slotOf(word + place), slope);
      }
      ofGenres.step();
    }
  }
  return Int8Array.from(lexicon.map((weight) => Math.max(-127, Math.min(127, Math.round(weight)))));
}

/** Tells each list of words of the summed error of the blocks that it helped to score. */
function spreadErrors(
  { page, targets, weights }: Example,
  lexicon: Float32Array,
  blame: (words: number[], error: number) => void,
): void {
  const { ofBlock } = scoreWords(page, lexicon);
  const byBox = new Float32Array(page.boxes.length);
  for (const [index, block] of page.blocks.entries()) {
    const error = (weights[index] ?? 0) * (chanceOf(ofBlock[index] ?? 0) - (targets[index] ?? 0));
    if (error === 0) continue;
    blame(block.words, error);
    blame([shapeOf(block)], error);
    byBox[block.box.index] = (byBox[block.box.index] ?? 0) + error;
  }
  const byName = new Map<Name, number>();
  for (const { index, parent, tag, name } of page.boxes.toReversed()) {
    const error = byBox[index];
    if (!parent || !tag || !error) continue;
    byBox[parent.index] = (byBox[parent.index] ?? 0) + error;
    byName.set(tag, (byName.get(tag) ?? 0) + error);
    if (name) byName.set(name, (byName.get(name) ?? 0) + error);
  }
  for (const [{ words }, error] of byName) blame(words, error);
}

/** 1 for the slots of the words that are on the most sites. */
function commonSlots(
  examples: Example[],
  listsOf: (example: Example) => number[][],
  most: number,
): Uint8Array {
  const counts = new Uint16Array(SLOTS);
  const lastSite = new Uint16Array(SLOTS);
  let [site, number] = ['', 0];
  for (const example of examples.toSorted(
    (a, b) => Number(a.site > b.site) - Number(a.site < b.site),
  )) {
    if (example.site !== site) [site, number] = [example.site, number + 1];
    for (const words of listsOf(example)) {
      for (const word of words) {
        const slot = slotOf(word);
        if (lastSite[slot] !== number) counts[slot] = (counts[slot] ?? 0) + 1;
        lastSite[slot] = number;
      }
    }
  }
  const least = Math.max(MIN_SITES, (counts.toSorted().at(-most) ?? 0) + 1);
  return new Uint8Array(counts.map((count) => Number(count >= least)));
}

function wordListsOf({ page, weights }: Example): number[][] {
  const labelled = page.blocks.filter((_, index) => weights[index]);
  return [...[...page.names, ...labelled].map(({ words }) => words), labelled.map(shapeOf)];
}
