// Gradient boosting with logistic loss. Each tree is grown from a sample of the rows and columns.

import {
  chanceOf,
  FEATURE_COUNT,
  type Forest,
  LEAF_UNIT,
  LEAVES,
  type Row,
} from '@x/html-content/training';
import type { Random } from '@x/test-support/random';
import { toLevels } from './levels.js';
import { growTree, leafOf, type Sample } from './tree.js';

/** The blocks of many pages. */
export interface Table {
  rows: Row[];
  /** The log odds that the trees are to correct. */
  starts: Float32Array;
  targets: Float32Array;
  weights: Float32Array;
}

export interface Boosting {
  trees: number;
  /** How much of its correction each tree makes. */
  rate: number;
}

const SAMPLED_ROWS = 20_000;
const SAMPLED_COLUMNS = 0.15;

export function trainForest(table: Table, { trees, rate }: Boosting, random: Random): Forest {
  const forest: Forest = {
    columns: new Uint8Array(trees * LEAVES),
    thresholds: new Float32Array(trees * LEAVES),
    leaves: new Int8Array(trees * LEAVES),
  };
  const { cells, cuts } = toLevels(table.rows);
  const sums = Int32Array.from(table.starts, (odds) => odds * LEAF_UNIT);
  const all = new Uint8Array(FEATURE_COUNT).map((_, column) => column);
  for (let start = 0; start < trees * LEAVES; start += LEAVES) {
    const columns = all.filter(() => random.chance(SAMPLED_COLUMNS));
    const tree = growTree(cells, sampleRows(table, sums, random), columns, rate);
    for (const [node, column] of tree.columns.entries()) {
      forest.columns[start + node] = column;
      forest.thresholds[start + node] = cuts[column]?.[tree.thresholds[node] as number] as number;
    }
    forest.leaves.set(tree.leaves, start);
    for (let row = 0; row < sums.length; row++) {
      sums[row] = (sums[row] as number) + leafOf(tree, cells, row);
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
