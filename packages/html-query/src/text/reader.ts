// https://html.spec.whatwg.org/#rendered-text-collection-steps
import type { Element } from '@x/html-ast';
import { attribute, htmlName, keyword } from '@x/html-core/nodes';
import { mayBeTypeset } from '@x/html-style/constructs';
import type { Box, Display, Screen } from '@x/html-style/screen';
import { formulaOnce } from './formula.js';
import { isTablePart, Siblings } from './siblings.js';
import { type Line, type Passage, Writer } from './writer.js';

/** A box whose children are being written. */
interface Frame {
  box: Box;
  next: number;
  children: Siblings;
  /** The line that it interrupts, to be taken up again after it. */
  outerLine: Line | null;
  /** Where its text starts, if that is to be remembered. */
  start: number | null;
}

/** The text of nested tables and their cells, which every table around them includes. */
export type NestedTexts = Map<Element | null, { visibility: Box['visibility']; passage: Passage }>;

/** Turns boxes into text. */
export class Reader {
  private readonly writer = new Writer();

  constructor(
    private readonly screen: Screen,
    private readonly alt: boolean,
    private readonly nestedTexts?: NestedTexts,
  ) {}

  /** The text in a box, as if that were a block of its own. */
  read(box: Box): string {
    const { writer } = this;
    const { element } = box;
    const root = (element && mayBeTypeset(element) && formulaOnce(element, box, box)) || box;
    const children = new Siblings(writer, root, null);
    const top: Frame = { box: root, next: 0, children, outerLine: null, start: null };
    this.fill(top);
    const frames = [top];
    for (let frame = frames[0]; frame; frame = frames.at(-1)) {
      const { box, children } = frame;
      const child = box.children[frame.next++];
      if (child === undefined) {
        frames.pop();
        const outer = frames.at(-1);
        if (outer) this.close(frame, outer.children);
      } else if (child.type === 'text') {
        if (children.skips(child.text, box)) continue;
        children.before('text');
        writer.text(isSvgText(box) ? child.text.replace(/[\t\n\r]/g, ' ') : child.text, box);
      } else if (child.type === 'element') {
        const shown = this.screen.boxOf(child, box);
        const inner = mayBeTypeset(child) ? formulaOnce(child, shown, box) : shown;
        if (inner) frames.push(this.open(inner, children));
      }
    }
    return writer.cut(0)[1];
  }

  private open(box: Box, siblings: Siblings): Frame {
    const { writer } = this;
    const { display } = box;
    const frame: Frame = { box, next: 0, children: siblings, outerLine: null, start: null };
    if (display === 'contents') return frame;
    siblings.before(display);
    frame.children = new Siblings(writer, box, siblings);
    // A table that is made up inside an inline box is inline too.
    const isInline =
      display === 'inline-block' || (isTablePart(display) && staysInLine(siblings.parent.display));
    if (isInline || display === 'quoted') writer.inline('');
    if (isInline || display === 'float') frame.outerLine = writer.suspendLine();
    else if (display === 'break') writer.lineBreak(box.visibility === 'visible');
    else if (display === 'word-break') writer.wordBreak();
    else if (!staysInLine(display)) writer.endLine();
    writer.requireBreaks(breaksAround(box));
    if (this.nestedTexts && isReusable(box)) frame.start = writer.reserve();
    this.fill(frame);
    return frame;
  }

  /** Writes what stands in for the children of a box, if anything does. */
  private fill(frame: Frame): void {
    const { box } = frame;
    const known = this.nestedTexts?.get(box.element);
    if (known?.visibility === box.visibility) {
      this.writer.paste(known.passage);
      frame.next = box.children.length;
    } else if (this.alt && box.element && isImage(box.element)) {
      this.writer.text(attribute(box.element, 'alt') ?? '', { ...box, whitespace: 'collapse' });
    }
  }

  private close({ box, outerLine, start }: Frame, siblings: Siblings): void {
    const { writer } = this;
    const { element, display, visibility } = box;
    if (start !== null) {
      const passage = writer.cut(start);
      this.nestedTexts?.set(element, { visibility, passage });
      writer.paste(passage);
    }
    if (outerLine) writer.resumeLine(outerLine);
    else if (display === 'quoted') writer.inline('');
    else if (!staysInLine(display)) writer.endLine();
    siblings.after(box);
    writer.requireBreaks(breaksAround(box));
  }
}

function staysInLine(display: Display): boolean {
  return (
    display === 'inline' ||
    display === 'contents' ||
    display === 'quoted' ||
    display === 'word-break'
  );
}

/** A table or cell with lines of its own has the same text wherever the reading starts. */
function isReusable({ element, display }: Box): boolean {
  const name = htmlName(element);
  if (name !== 'table' && name !== 'td' && name !== 'th') return false;
  return ['cell', 'block', 'inline-block', 'float'].includes(display);
}

function breaksAround({ element, display, visibility }: Box): number {
  if (visibility !== 'visible') return 0;
  if (display === 'contents' || display === 'row' || display === 'cell') return 0;
  if (htmlName(element) === 'p') return 2;
  return display === 'block' || display === 'float' || display === 'caption' ? 1 : 0;
}

/** It is drawn on one line, even where its spaces are kept. */
function isSvgText({ element }: Box): boolean {
  return element?.namespace === 'svg' && element.tagName !== 'foreignObject';
}

function isImage(element: Element): boolean {
  const name = htmlName(element);
  return name === 'img' || (name === 'input' && keyword(element, 'type') === 'image');
}
