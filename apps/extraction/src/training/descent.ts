import { WEIGHT_UNIT } from '@x/html-content/training';

/** Keeps the steps of a word small until there is some evidence about it. */
const CAUTION = 0.005;

/** AdaGrad: each weight takes smaller steps as the slopes that it has met add up. */
export class Descent {
  private readonly weights: Float32Array;
  private readonly rate: number;
  private readonly slopes: Float32Array;
  private readonly squares: Float32Array;
  private touched: number[] = [];

  constructor(weights: Float32Array, rate: number) {
    this.weights = weights;
    this.rate = rate * WEIGHT_UNIT;
    this.slopes = new Float32Array(weights.length);
    this.squares = new Float32Array(weights.length).fill(CAUTION);
  }

  add(slot: number, slope: number): void {
    if (this.slopes[slot] === 0) this.touched.push(slot);
    this.slopes[slot] = (this.slopes[slot] ?? 0) + slope;
  }

  step(): void {
    const { weights, slopes, squares } = this;
    for (const slot of this.touched) {
      const slope = slopes[slot] ?? 0;
      const square = (squares[slot] ?? 0) + slope * slope;
      weights[slot] = (weights[slot] ?? 0) - (this.rate * slope) / Math.sqrt(square);
      squares[slot] = square;
      slopes[slot] = 0;
    }
    this.touched = [];
  }
}
