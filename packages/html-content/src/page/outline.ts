// Cuts a page into blocks, in one walk over what it shows.
import {
  type ChildNode,
  createElement,
  type Document,
  type Element,
  type Fragment,
} from '@x/html-ast';
import { keyword } from '@x/html-core/nodes';
import {
  type Footnote,
  formulaOf,
  iconLabelOf,
  isCodeBlock,
  isFormulaTwin,
  isForScreenReaders,
  isPermalink,
  mayBeConstruct,
} from '@x/html-style/constructs';
import { boxWith } from '@x/html-style/screen';
import { Constructs } from './constructs.js';
import { Lines, type Place } from './lines.js';
import { isLabelling } from './names.js';
import { marksOfRole, Part, type Traits, traitsOf } from './tags.js';
import { type Block, type Box, Mark, type Media, Target } from './types.js';
import { isPlain, type View, Visibility } from './visibility.js';

export interface Outline {
  boxes: Box[];
  blocks: Block[];
  media: Media[];
  footnotes: Footnote[];
  /** Whether any element with something in it was passed over as hidden. */
  hidesSome: boolean;
}

/** An element whose children are being read. */
interface Frame extends Place {
  view: View;
  children: readonly ChildNode[];
  next: number;
  isBlock: boolean;
}

/** The first box stands for the root, and has an element of its own. */
export function outline(root: Document | Fragment, unfoldAll: boolean): Outline {
  return new Builder(root, unfoldAll).run();
}

class Builder {
  private readonly boxes: Box[] = [];
  private readonly lines = new Lines(this.boxes);
  private readonly frames: Frame[] = [];
  private readonly visibility: Visibility;
  private readonly constructs: Constructs;
  private hidesSome = false;

  constructor(root: Document | Fragment, unfoldAll: boolean) {
    this.visibility = new Visibility(root, unfoldAll);
    this.constructs = new Constructs(root);
    const view = this.visibility.root;
    this.frames.push({
      box: this.addBox(createElement('div'), null, 0, true),
      level: 0,
      target: Target.None,
      isCode: false,
      view,
      children: view.children,
      next: 0,
      isBlock: true,
    });
  }

  run(): Outline {
    const { frames, lines, boxes } = this;
    while (frames.length > 0) {
      const frame = frames[frames.length - 1] as Frame;
      const child = frame.next < frame.children.length ? frame.children[frame.next++] : undefined;
      if (child === undefined) this.leave(frame);
      else if (child.type === 'element') this.meet(child, frame);
      else if (child.type === 'text' && frame.view.visibility === 'visible') {
        lines.addText(child, frame);
      }
    }
    const footnotes = this.constructs.footnotes ?? [];
    return {
      boxes,
      blocks: lines.blocks,
      media: lines.media,
      footnotes,
      hidesSome: this.hidesSome,
    };
  }

  private meet(element: Element, outer: Frame): void {
    const traits = traitsOf(element);
    if (traits.part === Part.Ignored) {
      if (element.tagName === 'script' && formulaOf(element)) this.addEmbed(element, outer);
      return;
    }
    if (this.constructs.isLabel(element)) return;
    const { visibility } = this;
    const isAsItsTagSays = traits.isOrdinary && isPlain(element, outer.view);
    const shown = isAsItsTagSays ? visibility.plain : visibility.shown(element, outer.view);
    const view =
      shown ?? visibility.folded(element, outer.view, this.constructs.isPointedTo(element));
    if (view?.visibility !== 'visible') this.hidesSome ||= element.children.length > 0;
    if (!view) return;
    if (traits.part === Part.Inline || traits.part === Part.Block) {
      this.enter(element, traits, view, outer, shown ? 0 : Mark.Folded);
    } else if (view.visibility === 'visible') {
      this.addLeaf(element, traits.part, outer);
    }
  }

  private addLeaf(element: Element, part: Part, outer: Frame): void {
    const { box } = outer;
    if (part === Part.Break) this.lines.addBreak(element, box);
    else if (part === Part.Field) {
      box.fields++;
      const isTask = box.marks & Mark.Item && keyword(element, 'type') === 'checkbox';
      if (isTask && !(box.marks & Mark.Form)) this.lines.addEmbed(element, box);
    } else if (element.tagName !== 'svg' || isPicture(element, box)) this.addEmbed(element, outer);
  }

  private addEmbed(element: Element, { box }: Frame): void {
    if (element.tagName !== 'hr') box.images++;
    this.lines.addEmbed(element, box);
  }

  private enter(element: Element, traits: Traits, view: View, outer: Frame, folded: number): void {
    let marks = traits.marks | folded;
    let href: string | null = null;
    let className = '';
    let hasName = false;
    let isLabelled = false;
    for (const { name, value } of element.attributes) {
      if (name === 'class') className = value;
      else if (name === 'href') href = value;
      else if (name === 'name') hasName = true;
      else if (isLabelling(name)) {
        isLabelled = true;
        if (name === 'id') hasName = true;
        else if (name === 'role') marks |= marksOfRole(value);
        else if (name === 'rel' && /^(?:next|prev)/i.test(value)) marks |= Mark.Pager;
      }
    }
    const mayBeOne = element.tagName === 'mjx-container' || mayBeConstruct(element);
    if (mayBeOne && this.takeConstruct(element, outer)) return;
    if (element.tagName === 'span' && className !== '' && isForScreenReaders(element)) return;
    const inListing = (outer.box.marks & Mark.Code) !== 0;
    const isListing = mayBeOne && traits.part === Part.Block && isStyledAsListing(element, view);
    if (isListing) marks |= Mark.Code;
    // A button there copies the code or links to the heading, and is no part of either.
    if (marks & Mark.Control && (inListing || (outer.level > 0 && this.lines.hasText))) return;

    let children = view === this.visibility.plain ? element.children : view.children;
    let { target } = outer;
    if (href !== null && element.tagName === 'a') {
      marks |= Mark.Link;
      target = targetOf(href);
      this.lines.enterLink();
      if (href.includes('#') && isPermalink(element)) children = [];
      else if (href.includes('#')) this.constructs.noticeLink(element);
    }
    const isBlock = traits.part === Part.Block || view.display === 'block';
    if (children.length === 0 && !isBlock && !hasName && !inListing) return;
    // Highlighters put each line in a <div>, but the listing is one block.
    if (isBlock && !inListing) this.lines.end();
    const box = this.addBox(element, outer.box, marks, isBlock && !inListing);
    box.className = className;
    box.href = href;
    box.isLabelled = isLabelled;
    this.frames.push({
      box,
      level: traits.level || outer.level,
      target,
      isCode: outer.isCode || traits.isCode || isListing,
      view,
      children: this.constructs.withLabel(element, children),
      next: 0,
      isBlock: isBlock && !inListing,
    });
  }

  /** Whether the element is dealt with, so that its children are not to be read. */
  private takeConstruct(element: Element, outer: Frame): boolean {
    if (isFormulaTwin(element)) return true;
    if (formulaOf(element) || iconLabelOf(element) !== null) {
      const isBlock = traitsOf(element).part === Part.Block;
      if (isBlock) this.lines.end();
      this.lines.addEmbed(element, outer.box);
      if (isBlock) this.lines.end();
      return true;
    }
    this.constructs.noticeTabs(element);
    return false;
  }

  private leave({ box, isBlock }: Frame): void {
    this.frames.pop();
    if (isBlock) this.lines.end();
    this.lines.leave(box);
    box.end = this.lines.blocks.length;
    box.after = this.boxes.length;
    if (box.parent) {
      box.parent.images += box.images;
      box.parent.fields += box.fields;
    }
  }

  private addBox(element: Element, parent: Box | null, marks: number, isBlock: boolean): Box {
    const box: Box = {
      element,
      tagName: element.tagName,
      className: '',
      href: null,
      isLabelled: false,
      parent,
      index: this.boxes.length,
      after: 0,
      depth: this.frames.length,
      container: parent?.container ?? null,
      marks: marks | (parent?.marks ?? 0),
      first: this.lines.blocks.length,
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
}

/** A `<div>` with a box for each line, say. The view of a plain element does not tell that it is a block. */
function isStyledAsListing(element: Element, view: View): boolean {
  return isCodeBlock(element, Object.assign(boxWith(view, view.children), { display: 'block' }));
}

/** Most drawings are icons beside words that say the same. */
function isPicture(drawing: Element, { marks }: Box): boolean {
  if (marks & (Mark.Link | Mark.Control)) return false;
  return (marks & Mark.Figure) !== 0 || iconLabelOf(drawing) !== null;
}

function targetOf(href: string): Target {
  if (href.startsWith('#') || href.startsWith('javascript:')) return Target.SamePage;
  return href.startsWith('http') ? Target.Absolute : Target.Relative;
}
