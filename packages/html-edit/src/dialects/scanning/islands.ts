// Razor and Astro let markup stand inside code. The code goes on where its element ends.
import type { Tag } from './markup.js';

/** One element that stands directly in code. */
export class Island {
  private name: string | undefined;
  private depth = 0;

  /** Takes each tag from the element's first on, and says whether it was the last. */
  endsWith({ name, isEnd, isEmpty }: Pick<Tag, 'name' | 'isEnd' | 'isEmpty'>): boolean {
    this.name ??= name.toLowerCase();
    if (name.toLowerCase() === this.name && !isEmpty) this.depth += isEnd ? -1 : 1;
    return this.depth <= 0;
  }
}
