import type { Counts } from '@x/warc';
import { plural, tell } from '../output.js';

/** `failed` pages came out of their archive, but the command could not finish them. */
type Count = keyof Counts | 'failed';

const REASONS: Record<Exclude<Count, 'records' | 'pages'>, string> = {
  otherStatus: 'by HTTP status (see --status)',
  notHtml: 'not HTML',
  revisits: 'revisited',
  notResponses: 'without a response',
  damaged: 'damaged',
  tooLarge: 'too large',
  unsupported: 'not supported',
  failed: 'failed',
};

/** What became of the records of all the archives of a run. */
export class ArchiveTally {
  private readonly counts = new Map<string, number>();

  add(counts: Partial<Record<Count, number>>): void {
    for (const [name, count] of Object.entries(counts))
      this.counts.set(name, this.of(name) + count);
  }

  /** Moves a page to those that were left out. */
  takeBack(cause: string | undefined): void {
    this.add({ pages: -1, [cause === 'not-html' ? 'notHtml' : 'failed']: 1 });
  }

  tell(): void {
    if (this.of('records') === 0) return;
    const read = `Read ${plural(this.of('pages'), 'page')} from ${plural(this.of('records'), 'record')}.`;
    const leftOut = Object.entries(REASONS)
      .filter(([name]) => this.of(name) > 0)
      .map(([name, reason]) => `${this.of(name).toLocaleString('en-US')} ${reason}`);
    tell(leftOut.length === 0 ? read : `${read} Left out: ${leftOut.join(', ')}.`);
  }

  private of(name: string): number {
    return this.counts.get(name) ?? 0;
  }
}
