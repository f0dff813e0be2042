// Lists, tables, figures and quotations, which are kept whole or not at all.
import { words } from '@x/html-core/ascii';
import { purposeOf } from '@x/html-style/constructs';
import { Totals } from '../page/totals.js';
import { type Box, Mark, type Page } from '../page/types.js';

export const TABLE_PARTS = /* @__PURE__ */ words('caption colgroup col thead tbody tfoot tr td th');

/** The parts of a list or a table. */
export const ITEMS = /* @__PURE__ */ words('caption dd dt li tbody td tfoot th thead tr');

const STRUCTURES = /* @__PURE__ */ words('blockquote dl figure ol ul');

/** A picture with more lines than this is a card, and not a figure. */
const MAX_CAPTION_BLOCKS = 3;

export class Structures {
  private readonly page: Page;
  /** Counts the blocks that are captions. */
  private readonly captions: Totals;
  private readonly tables = new Map<Box, boolean>();

  constructor(page: Page) {
    this.page = page;
    this.captions = new Totals(page.blocks.length);
    for (const { box, level } of page.blocks) {
      this.captions.add(Number(level === 0 && (box.marks & (Mark.Figure | Mark.Caption)) !== 0));
    }
  }

  isStructure(box: Box): boolean {
    return STRUCTURES.has(box.tagName) || this.isTable(box) || this.isFigure(box);
  }

  /** Whether it is a table of data or code, and not one that lays a page out. */
  isTable(box: Box): boolean {
    if (box.tagName !== 'table') return false;
    const isTable =
      this.tables.get(box) ?? (!this.hasHeadlineInCell(box) && purposeOf(box.element) !== 'layout');
    this.tables.set(box, isTable);
    return isTable;
  }

  /** Whether it pairs names with values. */
  isData(box: Box): boolean {
    return box.tagName === 'dl' || this.isTable(box);
  }

  private hasHeadlineInCell({ first, end }: Box): boolean {
    const { blocks, headline } = this.page;
    const container = blocks[headline]?.box.container?.tagName;
    return first <= headline && headline < end && container !== 'caption' && container !== 'th';
  }

  /** Whether it is pictures with captions. A teaser's words are a heading, or only a link. */
  isFigure(box: Box): boolean {
    const { text, links } = this.page;
    const hasFew = box.end - box.first <= box.images * MAX_CAPTION_BLOCKS;
    return hasFew && this.isCaptions(box) && links.in(box) < text.in(box);
  }

  isCaptions(box: Box): boolean {
    return box.end > box.first && this.captions.in(box) === box.end - box.first;
  }
}
