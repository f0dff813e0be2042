// Which branch of which block each place of a template is in.
import type { Span } from '@x/html-ast';
import { countBelow } from '@x/html-core/offsets';
import { BRANCHES, CLOSES, type Code, OPENS } from '../dialects/dialect.js';

export class Blocks {
  /** Whether each block has both its ends. If not, some code does what we cannot tell. */
  readonly pairUp: boolean;
  private readonly ends: number[];
  /** A number for the branch that the page is in, before all code and after each piece. */
  private readonly branches = [0];

  constructor(code: readonly Code[]) {
    this.ends = code.map(({ end }) => end);
    const open = [0];
    let count = 0;
    for (const { kind, steps } of code) {
      // Code that is not followed may do anything.
      for (const step of kind === 'unknown' ? BRANCHES : steps) {
        if (step === CLOSES) open.pop();
        if (step === OPENS || open.length === 0) open.push(++count);
      }
      this.branches.push(open.at(-1) as number);
    }
    this.pairUp = open.length === 1 && open[0] === 0;
  }

  /** Whether a span closes every block that it opens, and no other. */
  isBalanced({ start, end }: Span): boolean {
    return this.branchAt(start) === this.branchAt(end);
  }

  private branchAt(offset: number): number | undefined {
    return this.branches[countBelow(this.ends, offset + 1)];
  }
}
