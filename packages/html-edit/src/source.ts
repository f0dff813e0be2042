import {
  type Document,
  type Element,
  type Node,
  type ParseOptions,
  parse,
  walk,
} from '@x/html-ast';
import { isHtml } from './elements.js';
import { type Refuse, refuser } from './error.js';
import type { Change, EditOptions } from './types.js';

/** The original page, and what all edits need to know about it. */
export class Source {
  readonly document: Document;
  /** The page's first line end, which new lines follow. */
  readonly newline: string;
  readonly refuse: Refuse;
  readonly templates: Element[] = [];

  private readonly nodes = new Set<Node>();
  /** What is inside a `<selectedcontent>`, which the parser fills with copies. */
  private readonly copies = new Set<Node | null>();
  /** For the start of each tag that the parser cloned, the last clone. */
  private readonly lastClones = new Map<number, Element>();

  constructor(
    readonly html: string,
    private readonly options: EditOptions,
  ) {
    this.document = this.parse(html);
    this.document.source = html;
    this.newline = /\r\n?|\n/.exec(html)?.[0] ?? '\n';
    this.refuse = refuser(html);
    for (const node of walk(this.document, { templates: true })) this.register(node);
  }

  /** Parses so that every node stays where it is written. */
  parse(html: string, onError?: ParseOptions['onError']): Document {
    const { scripting, limits } = this.options;
    // Read as text, a byte order mark would begin the body. A space is skipped, and keeps offsets.
    const text = typeof html === 'string' && html[0] === '\uFEFF' ? ` ${html.slice(1)}` : html;
    return parse(text, { scripting, limits, onError, templateFor: false });
  }

  has(node: Node): boolean {
    return this.nodes.has(node);
  }

  isCopy(node: Node): boolean {
    return this.copies.has(node);
  }

  /** Whether the parser opens this formatting element again after its end. */
  isReopened(element: Element): boolean {
    if (element.origin === 'implied') return false;
    return (this.lastClones.get(element.start) ?? element) !== element;
  }

  private register(node: Node): void {
    this.nodes.add(node);
    const isCopy = this.copies.has(node.parent) || isHtml(node.parent, 'selectedcontent');
    if (isCopy) this.copies.add(node);
    if (node.type !== 'element') return;
    if (node.content !== null) {
      if (isCopy) this.copies.add(node.content);
      else this.templates.push(node);
    }
    if (node.origin === 'clone' && !isCopy) this.lastClones.set(node.start, node);
  }
}

/** The part of `text` from `start` to `end`, with sorted changes made to it. */
export function applyChanges(
  text: string,
  changes: readonly Omit<Change, 'verbatim'>[],
  start = 0,
  end = text.length,
): string {
  let output = '';
  let copied = start;
  for (const change of changes) {
    output += text.slice(copied, change.start) + change.text;
    copied = change.end;
  }
  return output + text.slice(copied, end);
}
