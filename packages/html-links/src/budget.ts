import { LimitError } from '@x/html-ast';
import { checkLimit } from '@x/html-core/limits';
import type { LinkOptions } from './types.js';

/** The limits of one call, which a page shares with the documents inside it. */
export class Budget {
  private readonly maxSrcdocDepth: number;
  private readonly maxLinks: number;
  private readonly maxResolvedLength: number;
  private links = 0;
  private resolvedLength = 0;

  constructor(limits: LinkOptions['limits']) {
    this.maxSrcdocDepth = checkLimit('maxSrcdocDepth', limits?.maxSrcdocDepth ?? 10);
    this.maxLinks = checkLimit('maxLinks', limits?.maxLinks ?? 2_000_000);
    this.maxResolvedLength = checkLimit('maxResolvedLength', limits?.maxResolvedLength ?? 2 ** 28);
  }

  /** Each level parses its text again, so without a limit the time is not linear. */
  checkDepth(depth: number): void {
    if (depth <= this.maxSrcdocDepth) return;
    throw new LimitError(
      'Too many srcdoc frames are nested',
      'maxSrcdocDepth',
      this.maxSrcdocDepth,
    );
  }

  countLink(): void {
    if (++this.links <= this.maxLinks) return;
    throw new LimitError('The page has too many links', 'maxLinks', this.maxLinks);
  }

  /** The base is read again for every link, and most links repeat it. */
  countBase(length: number): void {
    this.resolvedLength += length;
    if (this.resolvedLength <= this.maxResolvedLength) return;
    throw new LimitError(
      'The base URL is repeated in too many links',
      'maxResolvedLength',
      this.maxResolvedLength,
    );
  }
}
