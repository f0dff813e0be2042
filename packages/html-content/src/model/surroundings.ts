// What the shape of a page says about a block: what it repeats, and how far it is from the headline.
import { Totals } from '../page/totals.js';
import type { Block, Box, Page } from '../page/types.js';
import { Feature, type Row, share } from './features.js';

/** Fewer boxes than this with one path are no list of cards. */
const MIN_CARDS = 3;

export class Surroundings {
  private readonly page: Page;
  private readonly text: Totals;
  private readonly prices: Totals;
  /** Counts the blocks that are little but links. */
  private readonly links: Totals;
  /** For each text, by its hash, the first block that has it and how many do. */
  private readonly copies = new Map<number, { first: number; count: number }>();
  /** How many boxes of several blocks have a path. */
  private readonly alike = new Map<number, number>();
  /** For each box, the nearest that is one of many alike, such as a teaser, product or post. */
  private readonly cards: (Box | undefined)[];
  /** For each box, the nearest that holds the headline. */
  private readonly joints: (Box | undefined)[];

  constructor(page: Page) {
    const { blocks, boxes, headline } = page;
    this.page = page;
    this.text = page.text;
    this.prices = new Totals(blocks.length);
    this.links = new Totals(blocks.length);
    for (let index = 0; index < blocks.length; index++) {
      const { currencies, hash, length, linkLength } = blocks[index] as Block;
      this.prices.add(Number(currencies > 0));
      this.links.add(Number(linkLength > 0.8 * length));
      const copies = this.copies.get(hash);
      if (copies) copies.count++;
      else this.copies.set(hash, { first: index, count: 1 });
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

  describe(row: Row, index: number): void {
    const { blocks, boxes, headline } = this.page;
    const { box, hash, length } = blocks[index] as Block;
    const root = boxes[0] as Box;
    const copies = this.copies.get(hash);
    row[Feature.Copies] = copies?.count ?? 1;
    row[Feature.SinceCopy] = index - (copies?.first ?? index);

    const card = this.cards[box.index] ?? root;
    row[Feature.Cards] = card === root ? 0 : (this.alike.get(card.path) ?? 0);
    row[Feature.CardBlocks] = card.end - card.first;
    row[Feature.CardLength] = this.text.in(card);
    row[Feature.ShareOfCard] = share(length, this.text.in(card));
    row[Feature.CardImages] = card.images;
    row[Feature.CardPrices] = share(this.prices.in(card), card.end - card.first);

    const joint = this.joints[box.index] ?? root;
    row[Feature.JointShare] = this.text.in(joint) / this.text.all;
    row[Feature.HeadlineBelowJoint] = (blocks[headline]?.box.depth ?? joint.depth) - joint.depth;
    row[Feature.BelowJoint] = box.depth - joint.depth;
    row[Feature.LinksSinceHeadline] =
      index > headline
        ? this.links.between(headline + 1, index)
        : -1 - this.links.between(index + 1, headline);
    row[Feature.TextBefore] = this.text.between(0, index) / this.text.all;
  }
}
