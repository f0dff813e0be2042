// Boosted decision trees. Every tree is complete, so a node's place gives its children's.

export const DEPTH = 6;
export const LEAVES = 1 << DEPTH;

/** A leaf of this size stands for 1 in log odds. */
export const LEAF_UNIT = 256;

/**
 * Each tree has `LEAVES` places in each array. Its root is at 1, and the children of the node at n
 * are at 2n and 2n + 1. A row goes to the second if its value in the column is above the threshold.
 */
export interface Forest {
  columns: Uint8Array;
  thresholds: Uint8Array;
  leaves: Int8Array;
}

/** Later trees make small corrections, which cannot turn a sum that is this far from zero. */
const SETTLED = 4 * LEAF_UNIT;

/** The log odds for the row that starts at `row`. */
export function predict(forest: Forest, cells: Uint8Array, row: number): number {
  let sum = 0;
  for (let tree = 0; tree < forest.leaves.length && Math.abs(sum) < SETTLED; tree += LEAVES) {
    sum += leafOf(forest, tree, cells, row);
  }
  return sum / LEAF_UNIT;
}

/** What the tree that starts at `tree` adds for a row. */
export function leafOf(
  { columns, thresholds, leaves }: Forest,
  tree: number,
  cells: Uint8Array,
  row: number,
): number {
  let node = 1;
  for (let level = 0; level < DEPTH; level++) {
    const value = cells[row + (columns[tree + node] as number)] as number;
    // The sign bit takes the place of a branch, which the processor could not foresee.
    node = 2 * node + (((thresholds[tree + node] as number) - value) >>> 31);
  }
  return leaves[tree + node - LEAVES] as number;
}
