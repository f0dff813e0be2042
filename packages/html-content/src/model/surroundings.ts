// What the shape of a page says about a block: what it repeats, and how far it is from the headline.
import { Totals } from '../page/totals.js';
import type { Block, Box, Page } from '../page/types.js';
import type { Rows } from './rows.js';

/** Fewer boxes than this with one path are no list of cards. */
const MIN_CARDS = 3;

export class Surroundings {
  private readonly page: Page;
  private readonly text: Totals;
  private readonly prices: Totals;
  private readonly headings: Totals;
  /** How many blocks have a text, by its hash. */
  private readonly copies = new Map<number, number>();
  /** How many boxes of several blocks have a path. */
  private readonly alike = new Map<number, number>();
  /** For each box, the nearest that is one of many alike, such as a teaser, product or post. */
  private readonly cards: (Box | undefined)[];
  /** For each box, the nearest that holds the headline. */
  private readonly joints: (Box | undefined)[];

  constructor(page: Page) {
    const { blocks, boxes, headline } = page;
    this.page = page;
    this.text = new Totals(blocks.length);
    this.prices = new Totals(blocks.length);
    this.headings = new Totals(blocks.length);
    for (const { length, currencies, level, hash } of blocks) {
      this.text.add(length);
      this.prices.add(Number(currencies > 0));
      this.headings.add(Number(level > 0));
      this.copies.set(hash, (this.copies.get(hash) ?? 0) + 1);
    }
    for (const { first, end, path } of boxes) {
      if (end - first > 1) this.alike.set(path, (this.alike.get(path) ?? 0) + 1);
    }
    this.cards = new Array(boxes.length);
    this.joints = new Array(boxes.length);
    for (const box of boxes) {
      const { index, parent, first, end, path, tag } = box;
      if (!tag) continue;
      const isCard = end - first > 1 && (this.alike.get(path) ?? 0) >= MIN_CARDS;
      this.cards[index] = isCard ? box : this.cards[parent?.index ?? 0];
      this.joints[index] =
        first <= headline && headline < end ? box : this.joints[parent?.index ?? 0];
    }
  }

  write(rows: Rows, index: number): void {
    const { blocks, boxes, headline } = this.page;
    const { box, hash, length } = blocks[index] as Block;
    const root = boxes[0] as Box;
    rows.level(this.copies.get(hash) ?? 0);

    const card = this.cards[box.index] ?? root;
    const count = card.end - card.first;
    rows.amount(card === root ? 0 : (this.alike.get(card.path) ?? 0), 10);
    rows.amount(count, 8);
    rows.amount(this.text.in(card), 200);
    rows.share(length, this.text.in(card));
    rows.level(card.images);
    rows.share(this.prices.in(card), count);
    rows.share(blocks[card.first]?.linkLength ?? 0, blocks[card.first]?.length ?? 0);

    const joint = this.joints[box.index] ?? root;
    rows.share(this.text.in(joint), this.text.all);
    rows.level((blocks[headline]?.box.depth ?? joint.depth) - joint.depth);
    rows.level(box.depth - joint.depth);
    rows.amount(this.prices.between(headline, index), 5);
    rows.amount(this.headings.between(headline, index), 8);
    rows.share(this.text.between(0, index), this.text.all);
  }
}
