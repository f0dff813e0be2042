// Grows one tree, finding each split from histograms of the loss's first and second derivatives.
import { FEATURE_COUNT, LEAF_UNIT, LEAVES } from '@x/html-content/training';
import { LEVELS } from './levels.js';

/** One tree of a forest, with levels for its thresholds. */
export interface Tree {
  columns: Uint8Array;
  thresholds: Uint8Array;
  leaves: Int8Array;
}

export interface Sample {
  rows: number[];
  /** The two derivatives, by row. */
  slopes: Float32Array;
  curves: Float32Array;
}

/** Added to each leaf's curvature. A page weighs about 1, so no leaf is fitted to one page. */
const SMOOTHING = 1;
const MIN_CURVE = 0.25;

/** For each column and level, the sum of the slopes and then the sum of the curves. */
type Histogram = Float64Array;

export function growTree(
  cells: Uint8Array,
  sample: Sample,
  columns: Uint8Array,
  rate: number,
): Tree {
  const tree: Tree = {
    columns: new Uint8Array(LEAVES),
    // No value is above this, so a node that is not split sends every row to its first child.
    thresholds: new Uint8Array(LEAVES).fill(LEVELS - 1),
    leaves: new Int8Array(LEAVES),
  };

  function grow(node: number, rows: number[], histogram: Histogram): void {
    const split = node < LEAVES ? bestSplit(histogram) : null;
    if (!split) {
      const [slope, curve] = totalsOf(histogram);
      const value = Math.round((-slope / (curve + SMOOTHING)) * rate * LEAF_UNIT);
      let leaf = node;
      while (leaf < LEAVES) leaf *= 2;
      tree.leaves[leaf - LEAVES] = Math.max(-127, Math.min(127, value));
      return;
    }
    const column = columns[split.place] as number;
    tree.columns[node] = column;
    tree.thresholds[node] = split.threshold;
    const low: number[] = [];
    const high: number[] = [];
    for (const row of rows)
      ((cells[row * FEATURE_COUNT + column] as number) > split.threshold ? high : low).push(row);
    // Only the smaller side is counted. The other is what is left of the parent.
    const fewer = low.length < high.length ? low : high;
    const counted = histogramOf(cells, { ...sample, rows: fewer }, columns);
    for (let i = 0; i < counted.length; i++)
      histogram[i] = (histogram[i] as number) - (counted[i] as number);
    grow(2 * node, low, fewer === low ? counted : histogram);
    grow(2 * node + 1, high, fewer === low ? histogram : counted);
  }

  grow(1, sample.rows, histogramOf(cells, sample, columns));
  return tree;
}

/** What a tree adds for a row of the cells. */
export function leafOf(
  { columns, thresholds, leaves }: Tree,
  cells: Uint8Array,
  row: number,
): number {
  let node = 1;
  while (node < LEAVES) {
    const level = cells[row * FEATURE_COUNT + (columns[node] as number)] as number;
    node = 2 * node + (((thresholds[node] as number) - level) >>> 31);
  }
  return leaves[node - LEAVES] as number;
}

function histogramOf(
  cells: Uint8Array,
  { rows, slopes, curves }: Sample,
  columns: Uint8Array,
): Histogram {
  const histogram = new Float64Array(columns.length * LEVELS * 2);
  for (const row of rows) {
    const slope = slopes[row] as number;
    const curve = curves[row] as number;
    const start = row * FEATURE_COUNT;
    for (let place = 0; place < columns.length; place++) {
      const at = 2 * (place * LEVELS + (cells[start + (columns[place] as number)] as number));
      histogram[at] = (histogram[at] as number) + slope;
      histogram[at + 1] = (histogram[at + 1] as number) + curve;
    }
  }
  return histogram;
}

function totalsOf(histogram: Histogram): [slope: number, curve: number] {
  let [slope, curve] = [0, 0];
  for (let level = 0; level < LEVELS; level++) {
    slope += histogram[2 * level] ?? 0;
    curve += histogram[2 * level + 1] ?? 0;
  }
  return [slope, curve];
}

function bestSplit(histogram: Histogram): { place: number; threshold: number } | null {
  const [allSlope, allCurve] = totalsOf(histogram);
  let best = null;
  let bestGain = gainOf(allSlope, allCurve);
  for (let place = 0; place * LEVELS * 2 < histogram.length; place++) {
    let [slope, curve] = [0, 0];
    for (let threshold = 0; threshold < LEVELS - 1; threshold++) {
      const at = 2 * (place * LEVELS + threshold);
      slope += histogram[at] as number;
      curve += histogram[at + 1] as number;
      if (curve < MIN_CURVE || allCurve - curve < MIN_CURVE) continue;
      const gain = gainOf(slope, curve) + gainOf(allSlope - slope, allCurve - curve);
      if (gain > bestGain) {
        best = { place, threshold };
        bestGain = gain;
      }
    }
  }
  return best;
}

function gainOf(slope: number, curve: number): number {
  return (slope * slope) / (curve + SMOOTHING);
}
