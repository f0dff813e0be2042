import { plural } from '../output.js';

/** A run that ends sooner than this needs no progress line. */
const DELAY_MS = 500;
const INTERVAL_MS = 100;
const ERASE_LINE = '\r\x1b[K';
const LF = '\n'.charCodeAt(0);

/** A line on the terminal that counts the pages of a long run. */
export class Progress {
  private readonly isWanted = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private nextDraw = Date.now() + DELAY_MS;
  private done = 0;
  private isShown = false;
  private isLineTaken = false;

  /** `total` is null if there are archives, whose pages are not counted beforehand. */
  constructor(private readonly total: number | null) {
    // A closed pipe ends the run at any moment.
    process.once('exit', () => this.clear());
  }

  advance(): void {
    this.done++;
    if (!this.isWanted || this.isLineTaken || this.done === this.total) return;
    if (Date.now() < this.nextDraw) return;
    this.nextDraw = Date.now() + INTERVAL_MS;
    this.isShown = true;
    const done = this.done.toLocaleString('en-US');
    const line =
      this.total === null || this.done > this.total
        ? plural(this.done, 'page')
        : `${done} of ${plural(this.total, 'file')}`;
    // The cursor goes back, so that a program further down the pipe writes over the line.
    process.stderr.write(`${ERASE_LINE}${line}\r`);
  }

  /** Makes room for results that are about to be written to the same terminal. */
  giveWayTo(results: Uint8Array): void {
    this.clear();
    this.isLineTaken = results.at(-1) !== LF;
  }

  clear(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE);
    this.isShown = false;
  }
}
