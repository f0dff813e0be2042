// Footnotes and tabs, whose parts are far apart in a page and may be hidden until they are opened.
import {
  appendChild,
  type ChildNode,
  createElement,
  createText,
  type Document,
  type Element,
  type Fragment,
  type Node,
  walk,
} from '@x/html-ast';
import { htmlName } from '@x/html-core/nodes';
import { type Footnote, findFootnotes, mayBeFootnoteMark, tabsOf } from '@x/html-style/constructs';

export class Constructs {
  /** Null until a link looks like the mark of one, since finding them takes a walk. */
  footnotes: Footnote[] | null = null;
  private readonly root: Document | Fragment;
  private readonly pointedTo = new Set<Node | null>();
  private readonly labels = new Set<Element>();
  private readonly labelOfPanel = new Map<Element, Element>();

  constructor(root: Document | Fragment) {
    this.root = root;
  }

  noticeLink(link: Element): void {
    if (this.footnotes || !mayBeFootnoteMark(link)) return;
    this.footnotes = findFootnotes(this.root);
    for (const node of this.footnotes.flatMap(({ nodes }) => nodes)) {
      // What is hidden may be the note, its list, or the box around that.
      this.pointedTo
        .add(node)
        .add(node.parent)
        .add(node.parent?.parent ?? null);
    }
  }

  noticeTabs(list: Element): void {
    for (const { label, panel } of tabsOf(list)) {
      this.labels.add(label);
      this.labelOfPanel.set(panel, label);
      this.pointedTo.add(panel);
    }
  }

  isPointedTo(element: Element): boolean {
    return this.pointedTo.has(element);
  }

  /** The label of a tab is read as the first line of its panel, and not where it stands. */
  isLabel(element: Element): boolean {
    return this.labels.size > 0 && this.labels.has(element);
  }

  withLabel(element: Element, children: readonly ChildNode[]): readonly ChildNode[] {
    const label = this.labels.size > 0 && children.length > 0 && this.labelOfPanel.get(element);
    return label ? [lineFor(label), ...children] : children;
  }
}

function lineFor(label: Element): Element {
  let text = '';
  for (const node of walk(label)) {
    const isShown = node.type === 'text' && !/^(?:|script|style)$/.test(htmlName(node.parent));
    if (isShown) text += node.text;
  }
  const span = { start: label.start, end: label.end };
  const line = Object.assign(createElement('p'), span);
  const strong = Object.assign(createElement('strong'), span);
  appendChild(strong, Object.assign(createText(text.trim()), span));
  appendChild(line, strong);
  return line;
}
