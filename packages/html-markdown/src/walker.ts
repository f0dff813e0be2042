import type { ChildNode, Element, Node } from '@x/html-ast';
import { isBlank, isWhitespace } from '@x/html-core/ascii';
import { codeAt } from '@x/html-core/engine';
import { type Emphasis, formulaOf, mayHoldTex, TexInText } from '@x/html-style/constructs';
import { type Box, boxWith, Screen } from '@x/html-style/screen';
import type { Footnotes } from './constructs/footnote.js';
import type { Settings } from './options.js';
import { Block, BlockWriter, type List } from './writing/blocks.js';
import { Budget } from './writing/budget.js';
import { InlineWriter } from './writing/inline.js';
import type { Listing } from './writing/listing.js';
import { type Mark, withMark } from './writing/marks.js';
import type { Recorder } from './writing/record.js';
import { Place } from './writing/unsafe.js';

/** Where content goes, as the elements around it have decided. */
export interface Context {
  line: InlineWriter;
  /** Null in a heading or a table's cell, where everything has to go on the one line. */
  blocks: BlockWriter | null;
  /** The emphasis and links that cover it, outermost first. */
  marks: readonly Mark[];
  /** The list that an `<li>` would be an item of. */
  list: List | null;
  /** In a code block, this takes the text instead. */
  listing: Listing | null;
}

/** Writes one kind of element. Its content is left out unless it calls `enter` or `enterBlock`. */
export type Construct = (element: Element, box: Box, context: Context, walker: Walker) => void;

/** Writes a node in place of the usual way. An earlier construct has made it a part of its own. */
export type Claim = (outer: Box, context: Context) => void;

/** What the walker hands nodes to. */
export interface Writers {
  element: Construct;
  textWithTex: (text: string, box: Box, context: Context, walker: Walker) => void;
  Footnotes: new (walker: Walker) => Footnotes;
}

/** A box whose children are being written. */
interface Frame {
  box: Box;
  next: number;
  context: Context;
  isBlock: boolean;
  leave: (() => void) | undefined;
}

/** Goes once through what is on the screen, with a stack of its own so that any depth works. */
export class Walker {
  readonly root: Node;
  readonly settings: Settings;
  readonly screen: Screen;
  readonly budget: Budget;
  readonly construct: Construct;
  readonly footnotes: Footnotes;
  readonly tex: TexInText;
  readonly recorder: Recorder | null;
  /** What each `style` attribute so far does to text. */
  readonly styles = new Map<string, Emphasis>();
  /** The URL of the image written last. */
  lastImage = '';
  private readonly textWithTex: Writers['textWithTex'];
  private readonly frames: Frame[] = [];
  private readonly claims = new Map<ChildNode, Claim>();

  constructor(root: Node, settings: Settings, writers: Writers, recorder: Recorder | null) {
    this.recorder = recorder;
    this.root = root;
    this.settings = settings;
    this.screen = new Screen(root, { openDetails: true });
    this.budget = new Budget(settings.maxRepeatedLength);
    this.construct = writers.element;
    this.textWithTex = writers.textWithTex;
    this.footnotes = new writers.Footnotes(this);
    this.tex = new TexInText(root);
  }

  /** While a construct runs, and until it enters a box: the box around its element. */
  get outerBox(): Box | undefined {
    return this.frames.at(-1)?.box;
  }

  /** Writes what is in a box, and then the notes that it has marks for. */
  run(top: Box): BlockWriter[] {
    const context = this.newDocument([]);
    if (top.element) this.construct(top.element, top, context, this);
    else this.enter(top, context);
    this.drain();
    endBlock(context);
    while (this.footnotes.writeWaiting(top)) this.drain();
    return [context.blocks, ...this.footnotes.definitions.flatMap(({ blocks }) => blocks ?? [])];
  }

  private drain(): void {
    const { frames, claims } = this;
    while (frames.length > 0) {
      const frame = frames[frames.length - 1] as Frame;
      const { box, context } = frame;
      if (frame.next === box.children.length) {
        frames.pop();
        if (frame.isBlock) endBlock(context);
        if (this.recorder && box.element) this.recorder.source = box.element;
        frame.leave?.();
        continue;
      }
      const child = box.children[frame.next++] as ChildNode;
      const claim = claims.size > 0 ? claims.get(child) : undefined;
      if (claim) {
        claims.delete(child);
        claim(box, context);
      } else {
        this.write(child, box, context);
      }
    }
  }

  /** Writes a child of `outer` in the usual way. */
  write(node: ChildNode, outer: Box, context: Context): void {
    if (node.type === 'element') {
      const box = this.screen.boxOf(node, outer);
      if (box) {
        this.recorder?.visit(node, context.listing !== null);
        this.construct(node, box, context, this);
      } else if (node.tagName === 'script' && !context.listing && formulaOf(node)) {
        this.recorder?.visit(node, false);
        this.construct(node, Object.assign(boxWith(outer, []), { element: node }), context, this);
      }
    } else if (node.type === 'text' && outer.visibility === 'visible') {
      this.recorder?.visit(node, context.listing !== null);
      const { text } = node;
      if (context.listing) writeText(text, outer, context);
      // Most texts of a page are only the layout of its source.
      else if (
        outer.whitespace === 'collapse' &&
        text !== '' &&
        isWhitespace(codeAt(text, 0)) &&
        isBlank(text)
      )
        context.line.space(context.marks);
      else if (mayHoldTex(text)) this.textWithTex(text, outer, context, this);
      else writeText(text, outer, context);
    }
  }

  /** Has a later node written in another way, once, even if it is hidden. */
  claim(node: ChildNode, claim: Claim): void {
    this.claims.set(node, claim);
  }

  isClaimed(node: ChildNode): boolean {
    return this.claims.has(node);
  }

  /** The siblings that come next, up to a number of them. */
  upcoming(most: number): readonly ChildNode[] {
    const frame = this.frames.at(-1);
    return frame ? frame.box.children.slice(frame.next, frame.next + most) : [];
  }

  /** Passes over the siblings that come next, as far as they are these. */
  skip(nodes: readonly ChildNode[]): void {
    const frame = this.frames.at(-1);
    for (const node of nodes) {
      if (frame?.box.children[frame.next] !== node) continue;
      frame.next++;
      this.recorder?.include(node);
    }
  }

  /** Has the children of a box written next, and then calls `leave`. The last box entered is first. */
  enter(box: Box, context: Context, leave?: () => void): void {
    this.frames.push({ box, next: 0, context, isBlock: false, leave });
  }

  /** The same, for content that is apart from what comes before and after it. */
  enterBlock(box: Box, context: Context, leave?: () => void): void {
    endBlock(context);
    this.frames.push({ box, next: 0, context, isBlock: true, leave });
  }

  /** A context that collects blocks of its own. */
  newDocument(marks: readonly Mark[]): Context & { blocks: BlockWriter } {
    const line = new InlineWriter(Place.Paragraph, this.budget, this.recorder);
    const blocks = new BlockWriter(this.budget, this.recorder);
    return { line, blocks, marks, list: null, listing: null };
  }

  /** A context that collects one line of its own. */
  newLine(places: Place, marks: readonly Mark[]): Context {
    const line = new InlineWriter(places, this.budget, this.recorder);
    return { line, blocks: null, marks, list: null, listing: null };
  }
}

// These name each field. V8 copies a spread more slowly, and gives it a shape that slows all readers.

export function inMark(context: Context, mark: Mark): Context {
  return inMarks(context, withMark(context.marks, mark));
}

export function inMarks({ line, blocks, list, listing }: Context, marks: readonly Mark[]): Context {
  return { line, blocks, marks, list, listing };
}

export function inListing({ line, blocks, marks, list }: Context, listing: Listing): Context {
  return { line, blocks, marks, list, listing };
}

export function inList({ line, blocks, marks, listing }: Context, list: List | null): Context {
  return { line, blocks, marks, list, listing };
}

/** Ends the paragraph so far. Where there can be no paragraphs, it parts the text as best it can. */
export function endBlock({ line, blocks, marks }: Context): void {
  if (blocks) {
    const paragraph = line.finish();
    if (paragraph !== '')
      blocks.write(Block.Paragraph, paragraph, { type: 'paragraph', runs: line.finishedRuns });
  } else if (line.places & Place.Heading) {
    line.space(marks);
  } else if (line.breaks === 0) {
    line.break(marks);
  }
}

/** Two breaks in a row are how many pages end a paragraph. */
export function breakLine(context: Context): void {
  if (context.blocks && context.line.breaks > 0) endBlock(context);
  else context.line.break(context.marks);
}

export function writeText(text: string, { whitespace }: Box, context: Context): void {
  const { line, marks, listing } = context;
  if (listing) {
    listing.text(text, whitespace);
  } else if (whitespace === 'collapse') {
    line.text(text, marks);
  } else {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) breakLine(context);
      line.text(part, marks);
    }
  }
}
