// Gradient boosting with logistic loss. Each tree is grown from a sample of the rows and columns.
import type { Random } from '@x/test-support/random';
import { chanceOf, type Forest, LEAF_UNIT, LEAVES, leafOf, ROW_SIZE } from '../library.js';
import { growTree, type Sample } from './tree.js';

/** The blocks of many pages. */
export interface Table {
  cells: Uint8Array;
  targets: Float32Array;
  weights: Float32Array;
}

export interface Boosting {
  trees: number;
  /** How much of its correction each tree makes. */
  rate: number;
}

const SAMPLED_ROWS = 20_000;
const SAMPLED_COLUMNS = 0.35;

export function trainForest(table: Table, { trees, rate }: Boosting, random: Random): Forest {
  const forest: Forest = {
    columns: new Uint8Array(trees * LEAVES),
    thresholds: new Uint8Array(trees * LEAVES),
    leaves: new Int8Array(trees * LEAVES),
  };
  const { cells, targets } = table;
  const sums = new Int32Array(targets.length);
  const used = Array.from({ length: ROW_SIZE }, (_, column) => column).filter((column) =>
    targets.some((_, row) => cells[row * ROW_SIZE + column] !== cells[column]),
  );
  for (let start = 0; start < trees * LEAVES; start += LEAVES) {
    const columns = Uint8Array.from(used.filter(() => random.chance(SAMPLED_COLUMNS)));
    const tree = growTree(cells, sampleRows(table, sums, random), columns, rate);
    forest.columns.set(tree.columns, start);
    forest.thresholds.set(tree.thresholds, start);
    forest.leaves.set(tree.leaves, start);
    for (let row = 0; row < sums.length; row++) {
      sums[row] = (sums[row] as number) + leafOf(forest, start, cells, row * ROW_SIZE);
    }
  }
  return forest;
}

/** Picks rows in proportion to their error, and weights them up to stand for the others. */
function sampleRows({ targets, weights }: Table, sums: Int32Array, random: Random): Sample {
  const slopes = new Float32Array(sums.length);
  const curves = new Float32Array(sums.length);
  let total = 0;
  for (let row = 0; row < sums.length; row++) {
    const chance = chanceOf((sums[row] as number) / LEAF_UNIT);
    const slope = (weights[row] as number) * (chance - (targets[row] as number));
    const curve = (weights[row] as number) * chance * (1 - chance);
    slopes[row] = slope;
    curves[row] = curve;
    total += Math.abs(slope) + curve;
  }
  const step = total / SAMPLED_ROWS;
  const rows: number[] = [];
  for (let row = 0; row < sums.length; row++) {
    const chance = Math.min(1, (Math.abs(slopes[row] as number) + (curves[row] as number)) / step);
    if (!random.chance(chance)) continue;
    slopes[row] = (slopes[row] as number) / chance;
    curves[row] = (curves[row] as number) / chance;
    rows.push(row);
  }
  return { rows, slopes, curves };
}
