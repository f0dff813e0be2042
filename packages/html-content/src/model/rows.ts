/** Room for this many features of a block. */
export const ROW_SIZE = 163;

/** A feature is a whole number below this. */
export const LEVELS = 64;

const TOP = LEVELS - 1;

/** The features of a page's blocks, a row for each. A feature is known by its place in the row. */
export class Rows {
  readonly cells: Uint8Array;
  private at = 0;

  constructor(count: number) {
    this.cells = new Uint8Array(count * ROW_SIZE);
  }

  seek(row: number, column: number): void {
    this.at = row * ROW_SIZE + column;
  }

  copy(cells: Uint8Array): void {
    this.cells.set(cells, this.at);
    this.at += cells.length;
  }

  /** A small whole number. */
  level(value: number): void {
    this.cells[this.at++] = Math.min(TOP, value);
  }

  /** A part of a whole. */
  share(part: number, whole = 1): void {
    this.cells[this.at++] =
      part >= whole ? (whole > 0 ? TOP : 0) : Math.ceil((part / whole) * (TOP - 1));
  }

  /** An amount without an upper bound. It is told apart most finely near `typical`. */
  amount(value: number, typical: number): void {
    this.cells[this.at++] = Math.ceil((TOP * value) / (value + typical));
  }

  /** A number of either sign. */
  signed(value: number, typical: number): void {
    this.cells[this.at++] = (LEVELS / 2) * (1 + value / (Math.abs(value) + typical));
  }
}
