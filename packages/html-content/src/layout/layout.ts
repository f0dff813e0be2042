// The shown elements of a page in one list, and its text in one string. What an element holds is a
// range of each, so a question about it needs no walk.
import {
  type ChildNode,
  createElement,
  type Document,
  type Element,
  type Fragment,
} from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { tidy } from '../markup/strings.js';
import { Totals } from '../page/totals.js';
import { NEARLY_BLANK, type View, Visibility } from '../page/visibility.js';
import { Names } from './names.js';

/** Stands between the texts of two elements that touch, as in `<b>19</b><sup>99</sup>`. */
export const SEAM = '\u2063';

/** Nothing in them is read as text. */
const OPAQUE = /* @__PURE__ */ words('math object select svg');

const IN_LINE = /* @__PURE__ */ words('contents inline inline-block quoted word-break');

/** A shown element. */
export interface Part {
  element: Element;
  tag: string;
  /** Its class, id and the like, as `Names` gives them. */
  names: string;
  view: View;
  parent: Part | null;
  previous: Part | null;
  next: Part | null;
  isBlock: boolean;
  /** It and its descendants are the parts from `index` up to `after`. */
  index: number;
  after: number;
  /** Where its text is in that of the page. */
  start: number;
  end: number;
}

/** A text node that is not blank. */
export interface Run {
  part: Part;
  text: string;
  start: number;
}

interface Frame {
  part: Part;
  nodes: readonly ChildNode[];
  next: number;
  last: Part | null;
}

export class Layout {
  /** In document order. The first stands for the root. */
  readonly parts: Part[] = [];
  readonly runs: Run[] = [];
  /** With single spaces, and a line feed between lines. */
  text = '';
  private readonly byElement = new Map<Element, Part>();
  private readonly names = new Names();
  /** What goes before the next text. */
  private gap = '\n';

  /** It takes in what is hidden if the page shows next to nothing. */
  static of(root: Document | Fragment): Layout {
    const shown = new Layout(root, false);
    if (shown.text.length >= NEARLY_BLANK) return shown;
    const whole = new Layout(root, true);
    return whole.text.length > NEARLY_BLANK + 5 * shown.text.length ? whole : shown;
  }

  private constructor(root: Document | Fragment, unfoldAll: boolean) {
    const visibility = new Visibility(root, unfoldAll);
    const frames = [this.enter(createElement('div'), visibility.root, null)];
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const node = frame.nodes[frame.next++];
      const outer = frame.part.view;
      if (!node) this.leave(frames.pop() as Frame);
      else if (node.type === 'text' && outer.visibility === 'visible')
        this.addText(node.text, frame.part);
      else if (node.type === 'element') {
        const view = visibility.shown(node, outer) ?? visibility.folded(node, outer);
        if (view) frames.push(this.enter(node, view, frame));
      }
    }
    this.text += '\n';
  }

  /** Undefined for an element that is not shown. */
  partOf(element: Element | null | undefined): Part | undefined {
    return element ? this.byElement.get(element) : undefined;
  }

  /** On one line. It is empty if it would be longer than `most`, so nested parts cannot add up. */
  textOf({ start, end }: Pick<Part, 'start' | 'end'>, most = 300): string {
    return end - start > most ? '' : tidy(this.text.slice(start, end).replaceAll(SEAM, ''));
  }

  /** Up to `most` characters of the line before an offset. */
  lineBefore(offset: number, most: number): string {
    const text = this.text.slice(Math.max(0, offset - most), offset);
    return text.slice(text.lastIndexOf('\n') + 1).replaceAll(SEAM, ' ');
  }

  /** Up to `most` characters of the line from an offset on. */
  lineAfter(offset: number, most: number): string {
    const [line = ''] = this.text.slice(offset, offset + most).split('\n', 1);
    return line.replace(/\u2063(?=[,.])/g, '').replaceAll(SEAM, ' ');
  }

  /** The innermost part around a character. */
  partAt(offset: number): Part {
    let [low, high] = [0, this.runs.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.runs[middle] as Run).start <= offset) low = middle;
      else high = middle - 1;
    }
    return this.runs[low]?.part ?? (this.parts[0] as Part);
  }

  /** For each part, the flags that `own` gives it or any of its ancestors. */
  inherit(own: (part: Part, inherited: number) => number): Uint16Array {
    const flags = new Uint16Array(this.parts.length);
    for (const part of this.parts) {
      const inherited = flags[part.parent?.index ?? 0] ?? 0;
      flags[part.index] = inherited | own(part, inherited);
    }
    return flags;
  }

  /** Sums of a count over any range of parts. */
  total(count: (part: Part) => number): Totals {
    const totals = new Totals(this.parts.length);
    for (const part of this.parts) totals.add(count(part));
    return totals;
  }

  private enter(element: Element, view: View, outer: Frame | null): Frame {
    const part: Part = {
      element,
      tag: element.tagName,
      names: this.names.of(element),
      view,
      parent: outer?.part ?? null,
      previous: outer?.last ?? null,
      next: null,
      isBlock: !IN_LINE.has(view.display),
      index: this.parts.length,
      after: 0,
      start: this.text.length,
      end: 0,
    };
    if (outer?.last) outer.last.next = part;
    if (outer) outer.last = part;
    if (part.isBlock) this.gap = '\n';
    this.parts.push(part);
    this.byElement.set(element, part);
    return { part, nodes: OPAQUE.has(part.tag) ? [] : view.children, next: 0, last: null };
  }

  private leave({ part }: Frame): void {
    part.after = this.parts.length;
    part.end = this.text.length;
    // Its text starts after the gap, which is only written along with that text.
    if (part.end > part.start) part.start++;
    if (part.isBlock) this.gap = '\n';
  }

  private addText(written: string, part: Part): void {
    if (this.gap === SEAM && /^\s/.test(written)) this.gap = ' ';
    const text = tidy(written);
    if (text === '') return;
    this.runs.push({ part, text, start: this.text.length + 1 });
    this.text += this.gap + text;
    this.gap = /\s/.test(written.slice(-1)) ? ' ' : SEAM;
  }
}

/** Whether a part is another one, or holds it. */
export function holds(outer: Part, inner: Part | null | undefined): boolean {
  return !!inner && outer.index <= inner.index && inner.index < outer.after;
}

export function lengthOf({ start, end }: Part): number {
  return end - start;
}

/** A part and its nearest ancestors, `count` in all. */
export function lineage(part: Part, count: number): Part[] {
  const parts: Part[] = [];
  for (let at: Part | null = part; at && parts.length < count; at = at.parent) parts.push(at);
  return parts;
}
