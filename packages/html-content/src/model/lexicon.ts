// The first, rough score of each block: a sum of weights for its words and for the names around it.
import { mix } from '../page/text.js';
import type { Block, Page } from '../page/types.js';

/** Words are known by their hash alone. Few slots are in use, so few unknown words land on one. */
export const SLOTS = 1 << 19;

/** A weight of this size stands for 1 in log odds. */
export const WEIGHT_UNIT = 48;

export type Lexicon = Int8Array | Float32Array;

/** Log odds that a block is content. */
export interface WordScores {
  /** For each box, by its own names. */
  ofBox: Float32Array;
  /** For each box, by its own names and its ancestors'. */
  ofPath: Float32Array;
  /** For each block, by its words. */
  ofText: Float32Array;
  /** For each block, by its path, its words and its shape together. */
  ofBlock: Float32Array;
}

export function scoreWords({ names, boxes, blocks }: Page, lexicon: Lexicon): WordScores {
  for (const name of names) name.score = weigh(name.words, lexicon);
  const ofBox = new Float32Array(boxes.length);
  const ofPath = new Float32Array(boxes.length);
  for (const { index, parent, tag, name } of boxes) {
    if (!parent || !tag) continue;
    const score = tag.score + (name?.score ?? 0);
    ofBox[index] = score;
    ofPath[index] = score + (ofPath[parent.index] ?? 0);
  }
  const ofText = new Float32Array(blocks.length);
  const ofBlock = new Float32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const text = weigh(block.words, lexicon);
    const shape = (lexicon[slotOf(shapeOf(block))] ?? 0) / WEIGHT_UNIT;
    ofText[index] = text;
    ofBlock[index] = text + shape + (ofPath[block.box.index] ?? 0);
  }
  return { ofBox, ofPath, ofText, ofBlock };
}

export function slotOf(word: number): number {
  return word & (SLOTS - 1);
}

/** How much each word of a list counts. */
export function shareOfWord(words: number[]): number {
  return 1 / Math.sqrt(words.length || 1);
}

/** A made-up word for the block's size, and for how much of it is links. */
export function shapeOf({ length, linkLength }: Block): number {
  return mix(mix(2, Math.clz32(length)), Math.ceil((2.5 * linkLength) / length));
}

function weigh(words: number[], lexicon: Lexicon): number {
  let sum = 0;
  for (const word of words) sum += lexicon[slotOf(word)] ?? 0;
  return (sum * shareOfWord(words)) / WEIGHT_UNIT;
}
