// Boosted decision trees. Every tree is complete, so a node's place gives its children's.

import type { Row } from './features.js';

const DEPTH = 6;
export const LEAVES = 1 << DEPTH;

/** A leaf of this size stands for 1 in log odds. */
export const LEAF_UNIT = 256;

/**
 * Each tree has `LEAVES` places in each array. Its root is at 1, and the children of the node at n
 * are at 2n and 2n + 1. A row goes to the second if its value in the column is above the threshold.
 */
export interface Forest {
  columns: Uint8Array;
  thresholds: Float32Array;
  leaves: Int8Array;
}

/** Later trees make small corrections, which cannot turn a sum that is this far from zero. */
const SETTLED = 3.5 * LEAF_UNIT;

/**
 * The log odds for a row, from those that it starts with. Each step down a tree waits for the one before, so
 * four trees are walked at once, which takes hardly longer. Their number must be a multiple of four.
 */
export function predict(forest: Forest, row: Row, start: number): number {
  const { leaves } = forest;
  let sum = (start * LEAF_UNIT) | 0;
  for (let a = 0; a < leaves.length && Math.abs(sum) < SETTLED; a += 4 * LEAVES) {
    const b = a + LEAVES;
    const c = b + LEAVES;
    const d = c + LEAVES;
    let inA = 1;
    let inB = 1;
    let inC = 1;
    let inD = 1;
    for (let level = 0; level < DEPTH; level++) {
      inA = childOf(forest, a, inA, row);
      inB = childOf(forest, b, inB, row);
      inC = childOf(forest, c, inC, row);
      inD = childOf(forest, d, inD, row);
    }
    sum += (leaves[a + inA - LEAVES] as number) + (leaves[b + inB - LEAVES] as number);
    sum += (leaves[c + inC - LEAVES] as number) + (leaves[d + inD - LEAVES] as number);
  }
  return sum / LEAF_UNIT;
}

function childOf({ columns, thresholds }: Forest, tree: number, node: number, row: Row): number {
  const value = row[columns[tree + node] as number] as number;
  // A sum takes the place of a branch, which the processor could not foresee.
  return 2 * node + +(value > (thresholds[tree + node] as number));
}
