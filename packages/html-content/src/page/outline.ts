// Cuts a page into blocks, in one walk over what it shows.
import {
  type ChildNode,
  createElement,
  type Document,
  type Element,
  type Fragment,
  type Text,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { marksOfRole, Part, traitsOf } from './tags.js';
import { count, hasText, startsAnew } from './text.js';
import { type Block, type Box, type Leaf, Mark, type Media, Target } from './types.js';
import { isForScreenReaders, isPlain, type View, Visibility } from './visibility.js';

const LABELS = /* @__PURE__ */ words('a button label small span time');

export interface Outline {
  boxes: Box[];
  blocks: Block[];
  media: Media[];
}

/** An element whose children are being read. */
interface Frame {
  box: Box;
  view: View;
  children: readonly ChildNode[];
  next: number;
  isBlock: boolean;
  level: number;
  target: Target;
}

/** The first box stands for the root, and has an element of its own. */
export function outline(root: Document | Fragment, unfoldAll: boolean): Outline {
  const builder = new Builder(root, unfoldAll);
  builder.run();
  return { boxes: builder.boxes, blocks: builder.blocks, media: builder.media };
}

class Builder {
  readonly boxes: Box[] = [];
  readonly blocks: Block[] = [];
  readonly media: Media[] = [];
  private readonly frames: Frame[] = [];
  private readonly visibility: Visibility;
  /** The line being read. It becomes a block with its first text. */
  private leaves: Leaf[] = [];
  private block: Block | null = null;
  private afterBreak = false;
  private inNewLink = false;
  /** The least depth that the walk has been at since the block's first text. */
  private shallowest = 0;

  constructor(root: Document | Fragment, unfoldAll: boolean) {
    this.visibility = new Visibility(root, unfoldAll);
    const box = this.addBox(createElement('div'), null, 0, true);
    const view = this.visibility.root;
    this.frames.push({
      box,
      view,
      children: view.children,
      next: 0,
      isBlock: true,
      level: 0,
      target: Target.None,
    });
  }

  run(): void {
    const { frames } = this;
    while (frames.length > 0) {
      const frame = frames[frames.length - 1] as Frame;
      const child = frame.next < frame.children.length ? frame.children[frame.next++] : undefined;
      if (child === undefined) this.leave(frame);
      else if (child.type === 'text') this.addText(child, frame);
      else if (child.type === 'element') this.enter(child, frame);
    }
  }

  private enter(element: Element, outer: Frame): void {
    const traits = traitsOf(element);
    const { part } = traits;
    // A drawing outside a figure is nearly always an icon.
    if (part === Part.Ignored || (element.tagName === 'svg' && !(outer.box.marks & Mark.Figure)))
      return;
    let { marks } = traits;
    let view = this.visibility.plain;
    if (!traits.isOrdinary || !isPlain(element, outer.view)) {
      const shown = this.visibility.shown(element, outer.view);
      const folded = shown ?? this.visibility.folded(element, outer.view);
      if (!folded) return;
      if (!shown) marks |= Mark.Folded;
      view = folded;
    }
    if (part !== Part.Inline && part !== Part.Block) {
      if (view.visibility !== 'visible') return;
      if (part === Part.Field) outer.box.fields++;
      else if (part === Part.Break) this.addBreak(element, outer.box);
      else this.addEmbed(element, outer.box);
      return;
    }
    if (view === this.visibility.plain && part === Part.Inline && element.children.length === 0)
      return;
    if (isForScreenReaders(element)) return;

    let { target } = outer;
    for (const { name, value } of element.attributes) {
      if (name === 'role') marks |= marksOfRole(value);
      else if (name === 'href' && element.tagName === 'a') {
        marks |= Mark.Link;
        target = targetOf(value);
        this.inNewLink = true;
      }
    }
    const inCode = (outer.box.marks & Mark.Code) !== 0;
    // A button there copies the code or links to the heading, and is no part of either.
    if (marks & Mark.Control && (inCode || (outer.level > 0 && this.block))) return;
    if (outer.level > 0 && target === Target.SamePage && isSign(element)) return;
    // Highlighters put each line in a <div>, but the listing is one block.
    const isBlock = (part === Part.Block || view.display === 'block') && !inCode;
    if (isBlock) this.endLine();
    this.frames.push({
      box: this.addBox(element, outer.box, marks, isBlock),
      view,
      children: view === this.visibility.plain ? element.children : view.children,
      next: 0,
      isBlock,
      level: traits.level || outer.level,
      target,
    });
  }

  private leave({ box, isBlock }: Frame): void {
    this.frames.pop();
    if (isBlock) this.endLine();
    box.end = this.blocks.length;
    this.shallowest = Math.min(this.shallowest, box.depth - 1);
    if (box.parent) {
      box.parent.images += box.images;
      box.parent.fields += box.fields;
    }
  }

  private addBox(element: Element, parent: Box | null, marks: number, isBlock: boolean): Box {
    const box: Box = {
      element,
      parent,
      index: this.boxes.length,
      depth: this.frames.length,
      container: parent?.container ?? null,
      marks: marks | (parent?.marks ?? 0),
      first: this.blocks.length,
      end: 0,
      outer: null,
      tag: null,
      name: null,
      path: 0,
      images: 0,
      fields: 0,
    };
    if (isBlock) box.container = box;
    this.boxes.push(box);
    return box;
  }

  private addText(node: Text, { box, view, level, target }: Frame): void {
    if (view.visibility !== 'visible') return;
    if (!hasText(node.text)) {
      if (this.leaves.length > 0 || box.marks & Mark.Code)
        this.leaves.push({ node, box, isApart: false });
      return;
    }
    this.leaves.push({ node, box, isApart: this.isApart(node, box) });
    this.afterBreak = false;
    const block = this.block ?? this.startBlock(box, level);
    block.box = this.frames[this.shallowest]?.box ?? box;
    block.pieces++;
    const before = block.length;
    count(block, node.text);
    const added = block.length - before;
    if (box.marks & Mark.Emphasis) block.emphasisLength += added;
    if (box.marks & Mark.Control) block.controlLength += added;
    if (box.marks & Mark.Link) {
      if (this.inNewLink || block.links === 0) block.links++;
      this.inNewLink = false;
      block.linkLength += added;
      block.target = target;
    }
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
    this.shallowest = box.depth;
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
      controlLength: 0,
      emphasisLength: 0,
    };
    this.blocks.push(this.block);
    return this.block;
  }

  /** Two breaks in a row are how many pages end a paragraph. */
  private addBreak(node: Element, box: Box): void {
    const inCode = (box.marks & Mark.Code) !== 0;
    if (this.leaves.length > 0 || inCode) this.leaves.push({ node, box, isApart: false });
    if (this.afterBreak && !inCode) this.endLine();
    else this.afterBreak = true;
  }

  private addEmbed(node: Element, box: Box): void {
    const isRule = node.tagName === 'hr';
    if (isRule) this.endLine();
    else box.images++;
    this.leaves.push({ node, box, isApart: false });
    this.afterBreak = false;
    if (isRule) this.endLine();
  }

  private endLine(): void {
    this.afterBreak = false;
    if (this.leaves.length === 0) return;
    if (!this.block) this.media.push({ leaves: this.leaves, before: this.blocks.length });
    this.leaves = [];
    this.block = null;
  }
}

/** Such as the pilcrow that links to a heading. */
function isSign({ children: [only, other] }: Element): boolean {
  return !other && only?.type === 'text' && /^\s*[#¶§🔗]\s*$/u.test(only.text);
}

function isLabel({ element, parent }: Box): boolean {
  return (
    LABELS.has(element.tagName) &&
    parent?.element.tagName !== 'code' &&
    parent?.element.tagName !== 'sup'
  );
}

function targetOf(href: string): Target {
  if (href.startsWith('#') || href.startsWith('javascript:')) return Target.SamePage;
  return href.startsWith('http') ? Target.Absolute : Target.Relative;
}
