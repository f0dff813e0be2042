// Trees are grown from histograms, so each feature's values are first sorted into a few levels.
import { FEATURE_COUNT, type Row } from '@x/html-content/training';

export const LEVELS = 32;

/** About so many rows are looked at to place the cuts. */
const SAMPLED_ROWS = 5000;

export interface Levelled {
  /** The level of each feature, row after row. */
  cells: Uint8Array;
  /** For each feature, the highest value of each level. */
  cuts: Float32Array[];
}

export function toLevels(rows: Row[]): Levelled {
  const sample = rows.filter((_, index) => index % Math.ceil(rows.length / SAMPLED_ROWS) === 0);
  const cuts = Array.from({ length: FEATURE_COUNT }, (_, feature) =>
    cutsOf(Float32Array.from(sample, (row) => row[feature] as number)),
  );
  const cells = new Uint8Array(rows.length * FEATURE_COUNT);
  for (const [index, row] of rows.entries()) {
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      const own = cuts[feature] as Float32Array;
      const value = row[feature] as number;
      let level = 0;
      for (let step = LEVELS / 2; step > 0; step >>= 1) {
        level += step * +(value > (own[level + step - 1] as number));
      }
      cells[index * FEATURE_COUNT + feature] = level;
    }
  }
  return { cells, cuts };
}

/** Quantiles, each cut to the two bytes that are stored of it. Levels that are not needed stay empty. */
function cutsOf(values: Float32Array): Float32Array {
  const bits = new Uint32Array(values.sort().buffer).map((number) => number & 0xffff0000);
  const sorted = new Float32Array(bits.buffer);
  const quantiles = new Set(
    Array.from(
      { length: LEVELS - 1 },
      (_, level) => sorted[Math.floor(((level + 1) * sorted.length) / LEVELS)] ?? 0,
    ),
  );
  const cuts = new Float32Array(LEVELS).fill(Number.POSITIVE_INFINITY);
  cuts.set([...quantiles]);
  return cuts;
}
