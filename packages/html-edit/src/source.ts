import { type Element, type Node, type ParentNode, walk } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { makeReadOnly } from '@x/html-core/read-only';
import type { TextMode } from '@x/html-tokenizer';
import type { Code, Dialect } from './dialects/dialect.js';
import { specialAmong } from './dialects/generic.js';
import { DIALECTS } from './dialects/names.js';
import { contextElement, textModeOf } from './elements.js';
import { type Refuse, refuser } from './error.js';
import { type ReadOptions, type Root, read } from './reading/read.js';
import { Guard } from './template/guard.js';
import { NewCode } from './template/new-code.js';

/** How far `has` climbs before it remembers the way. */
const SHORT_CLIMB = 32;

/** The original page, and what all edits need to know about it. */
export class Source {
  /** The page as the parser read it, with front matter and template code overwritten. */
  readonly markup: string;
  readonly document: Root;
  /** Whether `<x/>` is empty, and a CDATA section is text. */
  readonly xhtml: boolean;
  /** The page's first line end, which new lines follow. */
  readonly newline: string;
  readonly refuse: Refuse;
  readonly guard: Guard;
  /** Null for a page without template code. */
  readonly dialect: Dialect | null;
  readonly code: readonly Code[];
  /** The characters of a new text that could begin code. */
  readonly special: RegExp | undefined;
  readonly newCode: NewCode;
  /** Where the tags start that are hidden from the parser's rules. */
  readonly renamed: readonly number[];
  readonly templates: Element[] = [];
  readonly noscripts: Element[] = [];

  /** The element that a fragment is inside. */
  private readonly context: Element | null;
  /** Some nodes of the page, among them all that have no parent. */
  private readonly known = new Set<Node>();
  /** What is inside a `<selectedcontent>`, which the parser fills with copies. */
  private readonly copies = new Set<Node | null>();
  /** For the start of each tag that the parser cloned, the last clone. */
  private readonly lastClones = new Map<number, Element>();

  constructor(
    readonly html: string,
    readonly options: ReadOptions,
  ) {
    const { fragment, context, template, xhtml } = options;
    if (context !== undefined && !fragment) {
      throw new TypeError('A context is for part of a page: pass { fragment: true } with it.');
    }
    const reading = read(html, options);
    this.markup = reading.markup;
    this.document = reading.root;
    this.xhtml = Boolean(xhtml || template);
    this.newline = /\r\n?|\n/.exec(html)?.[0] ?? '\n';
    this.refuse = refuser(html);
    this.dialect = DIALECTS[options.dialect];
    this.code = reading.code;
    this.special =
      template && options.dialect === 'generic'
        ? specialAmong(html, this.code)
        : this.dialect?.special;
    this.newCode = new NewCode(this.dialect, options.allowCode === true);
    this.renamed = reading.renamed;
    this.guard = new Guard(this, reading);
    this.context = context === undefined ? null : contextElement(context);
    for (const node of walk(this.document, { templates: true })) this.register(node);
  }

  /** Whether a node is one of this page's. A set of them all would take as much room as the tree. */
  has(node: Node): boolean {
    const climbed: Node[] = [];
    for (let next: Node | null = node; !this.known.has(next); next = next.parent) {
      if (!next?.parent) return false;
      climbed.push(next);
    }
    if (climbed.length > SHORT_CLIMB) for (const ancestor of climbed) this.known.add(ancestor);
    return true;
  }

  /** The node whose rules hold for the children of `parent`: itself, or a fragment's context. */
  hostOf(parent: ParentNode | null): ParentNode {
    return parent === this.document && this.context ? this.context : (parent as ParentNode);
  }

  /** How the content of a node is read. */
  textModeIn(parent: ParentNode | null): TextMode {
    return textModeOf(this.hostOf(parent), this.document.scripting);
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
    if ('children' in node) makeReadOnly(node);
    if (node.parent === null) this.known.add(node);
    const isCopy = this.copies.has(node.parent) || isHtml(node.parent, 'selectedcontent');
    if (isCopy) this.copies.add(node);
    if (node.type !== 'element') return;
    if (isCopy && node.content !== null) this.copies.add(node.content);
    if (isCopy) return;
    if (isHtml(node, 'template')) this.templates.push(node);
    else if (isHtml(node, 'noscript')) this.noscripts.push(node);
    if (node.origin === 'clone') this.lastClones.set(node.start, node);
  }
}
