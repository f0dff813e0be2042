const SLOTS = 4096;

/** Hashes of words, as one bit each. That is many times faster than a `Set`, and seldom wrong. */
export class WordSet {
  private readonly bits: number[] = new Array(SLOTS / 16).fill(0);
  readonly size: number = 0;

  constructor(words: number[]) {
    for (const word of words) {
      this.size += 1 - this.count(word);
      this.bits[(word % SLOTS) >> 4] = (this.bits[(word % SLOTS) >> 4] ?? 0) | (1 << (word & 15));
    }
  }

  /** 1 if it has the word, or else 0. */
  count(word: number): number {
    return ((this.bits[(word % SLOTS) >> 4] ?? 0) >> (word & 15)) & 1;
  }
}
