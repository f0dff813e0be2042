import type { Box } from './types.js';

/** Gives the sum of a value over any run of blocks, such as those of a box, in one subtraction. */
export class Totals {
  private readonly before: Float64Array;
  private count = 0;
  all = 0;

  constructor(blocks: number) {
    this.before = new Float64Array(blocks + 1);
  }

  /** Takes the value of the next block. */
  add(value: number): void {
    this.all += value;
    this.before[++this.count] = this.all;
  }

  between(first: number, end: number): number {
    const { before, count } = this;
    return (before[Math.min(end, count)] ?? 0) - (before[Math.max(first, 0)] ?? 0);
  }

  in(box: Box): number {
    return (this.before[box.end] ?? 0) - (this.before[box.first] ?? 0);
  }
}
