import { createHash } from 'node:crypto';

/** Random choices that are the same on every run with the same seed. */
export class Random {
  #state: number;

  /** The parts are hashed together, so `(seed, 1)` and `(seed, 2)` give unrelated sequences. */
  constructor(...seed: (number | string)[]) {
    // Xorshift never leaves a state of zero.
    this.#state = createHash('md5').update(seed.join(' ')).digest().readInt32LE() || 1;
  }

  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.below(2 ** 30) < probability * 2 ** 30;
  }

  /** One of the items, of which there must be at least one. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** The text cut anywhere, even inside a surrogate pair, into chunks of 0 to `longest` units. */
  chunks(text: string, longest: number): string[] {
    const chunks: string[] = [];
    for (let start = 0; start < text.length; ) {
      const end = start + this.between(0, longest);
      chunks.push(text.slice(start, end));
      start = end;
    }
    return chunks;
  }
}
