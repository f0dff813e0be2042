// Gathers the texts and pictures that a walk meets into lines, and measures them.
import type { ChildNode, Element, Text } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { isSetAsTitle } from './old-style.js';
import { count, hasText, startsAnew } from './text.js';
import { type Block, type Box, type Leaf, Mark, type Media, Target } from './types.js';

const LABELS = /* @__PURE__ */ words('a button label small span time');

/** Where a text stands. */
export interface Place {
  box: Box;
  /** 1 to 6 in a heading. */
  level: number;
  target: Target;
  isCode: boolean;
}

export class Lines {
  readonly blocks: Block[] = [];
  readonly media: Media[] = [];
  /** The line being read. It becomes a block with its first text. */
  private leaves: Leaf[] = [];
  private block: Block | null = null;
  private afterBreak = false;
  private inNewLink = false;
  /** The boxes that the walk has made so far. */
  private readonly boxes: readonly Box[];
  /** The innermost box that has been open since the block's first text. */
  private around: Box | null = null;

  constructor(boxes: readonly Box[]) {
    this.boxes = boxes;
  }

  get hasText(): boolean {
    return this.block !== null;
  }

  enterLink(): void {
    this.inNewLink = true;
  }

  leave(box: Box): void {
    if (this.around === box) this.around = box.parent;
  }

  addText(node: Text, { box, level, target, isCode }: Place): void {
    if (!hasText(node.text)) {
      if (this.leaves.length > 0 || box.marks & Mark.Code) this.add(node, box, false);
      return;
    }
    this.add(node, box, this.isApart(node, box));
    this.afterBreak = false;
    const block = this.block ?? this.startBlock(box, level);
    block.box = this.around ?? box;
    block.pieces++;
    const before = block.length;
    count(block, node.text);
    const added = block.length - before;
    if (isCode) block.codeLength += added;
    if (box.marks & Mark.Control) block.controlLength += added;
    if (box.marks & Mark.Link) {
      if (this.inNewLink || block.links === 0) block.links++;
      this.inNewLink = false;
      block.linkLength += added;
      block.target = target;
      if (box.marks & Mark.Pager) block.hasPager = true;
    }
  }

  /** Two breaks in a row are how many pages end a paragraph. One is enough after a title. */
  addBreak(node: Element, box: Box): void {
    const inCode = (box.marks & Mark.Code) !== 0;
    if (this.leaves.length > 0 || inCode) this.add(node, box, false);
    const isTitle = this.block?.level === 0 && isSetAsTitle(this.block);
    if ((this.afterBreak || isTitle) && !inCode) this.end();
    else this.afterBreak = true;
  }

  addEmbed(node: Element, box: Box): void {
    const isRule = node.tagName === 'hr' && !(box.marks & Mark.Code);
    if (isRule) this.end();
    this.add(node, box, false);
    this.afterBreak = false;
    if (isRule) this.end();
  }

  end(): void {
    this.afterBreak = false;
    if (this.leaves.length === 0) return;
    if (!this.block) this.media.push({ leaves: this.leaves, before: this.blocks.length });
    this.leaves = [];
    this.block = null;
  }

  private add(node: ChildNode, box: Box, isApart: boolean): void {
    this.leaves.push({ node, box, boxesBefore: this.boxes.length, isApart });
  }

  /** Labels and links are often written end to end, and given margins. */
  private isApart({ text }: Text, box: Box): boolean {
    const last = this.leaves.at(-1);
    if (!this.block || last?.node.type !== 'text' || last.box === box) return false;
    if (!startsAnew(this.block, text) || !hasText(last.node.text.slice(-1))) return false;
    return (
      last.node.text.length > 1 && !(box.marks & Mark.Code) && isLabel(last.box) && isLabel(box)
    );
  }

  private startBlock(box: Box, level: number): Block {
    this.around = box;
    this.block = {
      length: 0,
      capitals: 0,
      digits: 0,
      commas: 0,
      stops: 0,
      currencies: 0,
      symbols: 0,
      lastChar: 0,
      words: [],
      hash: 0,
      leaves: this.leaves,
      box,
      level,
      pieces: 0,
      links: 0,
      linkLength: 0,
      target: Target.None,
      hasPager: false,
      controlLength: 0,
      codeLength: 0,
    };
    this.blocks.push(this.block);
    return this.block;
  }
}

function isLabel({ element, parent }: Box): boolean {
  return LABELS.has(element.tagName) && parent?.tagName !== 'code' && parent?.tagName !== 'sup';
}
