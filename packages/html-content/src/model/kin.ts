// The blocks with one path are kin: most often the paragraphs of a text, or the items of a list.
import type { Block, Page } from '../page/types.js';
import { Feature, type Row, share } from './features.js';

interface Family {
  first: number;
  last: number;
  count: number;
  text: number;
  /** Its text, weighted by the chance that it is content. */
  content: number;
}

export class Kin {
  private readonly families: Family[];
  /** For each block, its family. */
  private readonly ofBlock: Family[] = [];
  /** The family with the most content. */
  private body: Family | undefined;
  private content = 0;

  constructor(private readonly page: Page) {
    const byPath = new Map<number, Family>();
    for (let index = 0; index < page.blocks.length; index++) {
      const { box, length } = page.blocks[index] as Block;
      let family = byPath.get(box.path);
      if (!family) {
        family = { first: index, last: index, count: 0, text: 0, content: 0 };
        byPath.set(box.path, family);
      }
      family.last = index;
      family.count++;
      family.text += length;
      this.ofBlock.push(family);
    }
    this.families = [...byPath.values()];
  }

  /** Takes the chances of a new round. */
  weigh(chances: Float32Array): void {
    for (const family of this.families) family.content = 0;
    for (let index = 0; index < chances.length; index++) {
      const { length } = this.page.blocks[index] as Block;
      (this.ofBlock[index] as Family).content += length * (chances[index] as number);
    }
    this.content = 0;
    this.body = this.families[0];
    for (const family of this.families) {
      this.content += family.content;
      if (family.content > (this.body as Family).content) this.body = family;
    }
  }

  describe(row: Row, index: number): void {
    const { text, headline } = this.page;
    const kin = this.ofBlock[index] as Family;
    const body = this.body as Family;
    row[Feature.KinBlocks] = kin.count;
    row[Feature.KinBlockLength] = kin.text / kin.count;
    row[Feature.KinDensity] = kin.content / kin.text;
    row[Feature.KinPart] = share(kin.content, this.content);
    row[Feature.KinShare] = kin.text / text.all;
    row[Feature.KinSpread] = (kin.last - kin.first + 1) / kin.count;
    row[Feature.KinToBody] = share(kin.content, body.content);
    row[Feature.BodyPart] = share(body.content, this.content);
    row[Feature.BodyBlockLength] = body.text / body.count;
    row[Feature.BodyFromHeadline] = body.first - headline;
    row[Feature.TextFromBody] =
      index < body.first
        ? -text.between(index, body.first)
        : Math.max(0, text.between(body.last + 1, index + 1));
  }
}
