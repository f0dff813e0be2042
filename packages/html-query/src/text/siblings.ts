// What comes between the children of a box: a tab after each cell but the last of its row, and a
// newline after each row but the last of its table. Where a style leaves a part of a table without
// its parent, a browser makes one up. https://drafts.csswg.org/css-tables/#fixup-algorithm
import { isBlank } from '@x/html-core/ascii';
import type { Box, Display } from '@x/html-style/screen';
import type { Writer } from './writer.js';

const NO_GAP = -1;

export function isTablePart(display: Display): boolean {
  return display === 'cell' || display === 'row' || isOutsideRows(display);
}

function isOutsideRows(display: Display): boolean {
  return display === 'row-group' || display === 'caption' || display === 'column';
}

/** The children of one box, as far as they have been written. */
export class Siblings {
  /** Where the separator after the latest cell would go. */
  private cellGap = NO_GAP;
  /** The same for rows, which the row groups of a table share. */
  private readonly rows: { gap: number };
  private last: Display | 'text' | null = null;

  constructor(
    private readonly writer: Writer,
    readonly parent: Box,
    outer: Siblings | null,
  ) {
    const isShared = parent.display === 'row-group' && outer?.parent.display !== 'row-group';
    this.rows = outer && isShared ? outer.rows : { gap: NO_GAP };
  }

  /** Whitespace is not laid out between the parts of a table, nor between flex or grid items. */
  skips(text: string, { whitespace }: Box): boolean {
    const { last } = this;
    if (last === 'text') return false;
    const followsPart = last !== null && whitespace === 'collapse' && isTablePart(last);
    return (followsPart || this.parent.layout !== 'flow') && isBlank(text);
  }

  before(child: Display | 'text'): void {
    this.last = child;
    if (this.cellGap === NO_GAP && this.rows.gap === NO_GAP) return;
    const { display, layout } = this.parent;
    const isPart = child !== 'text' && isTablePart(child);
    if (display === 'row') {
      this.endCell(true);
      if (child !== 'row-group') this.endRow(child === 'row');
    } else if (child !== 'text' && isOutsideRows(child) && display !== 'row-group') {
      this.endCell(false);
    } else {
      const goesOn = isPart || layout === 'table';
      this.endCell(goesOn && child !== 'row');
      this.endRow(goesOn);
    }
  }

  after({ display, visibility }: Box): void {
    if (visibility !== 'visible') return;
    if (display === 'cell') this.cellGap = this.writer.reserve();
    if (display === 'row') this.rows.gap = this.writer.reserve();
  }

  private endCell(isFollowed: boolean): void {
    if (isFollowed && this.cellGap !== NO_GAP) this.writer.fill(this.cellGap, '\t');
    this.cellGap = NO_GAP;
  }

  private endRow(isFollowed: boolean): void {
    if (isFollowed && this.rows.gap !== NO_GAP) this.writer.fill(this.rows.gap, '\n');
    this.rows.gap = NO_GAP;
  }
}
