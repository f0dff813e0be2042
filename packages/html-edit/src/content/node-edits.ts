// Records edits of the tree's shape, and refuses those that are wrong whatever else is edited.
import type { ChildNode, Comment, Element, ParentNode, Text } from '@x/html-ast';
import { isHtml } from '@x/html-core/nodes';
import { applyChanges } from '@x/html-core/spans';
import { binderOf } from '../attributes/in-templates.js';
import { CONTENT } from '../dialects/dialect.js';
import { describe, hasEndTag, isVoid } from '../elements.js';
import type { Source } from '../source.js';
import type { Replacement } from '../types.js';
import { narrowReplacements } from '../writing/replacements.js';
import { checkText, markupPiece, type Piece, textPiece } from './pieces.js';
import { stretchesOf } from './text.js';
import { wrapperPieces } from './wrapper.js';

/** What is to become of one node. Each list is in the order of the calls. */
export interface NodeEdit {
  before?: Piece[];
  after?: Piece[];
  prepend?: Piece[];
  append?: Piece[];
  /** Takes the place of an element's children. */
  content: Piece | null;
  /** Takes the place of the node: a piece, or its own children, or itself with parts replaced. */
  fate: Piece | 'unwrap' | Replacement[] | null;
}

/** New content, and whether it is markup. */
export type Content = { text: string } | { html: string };

export class NodeEdits {
  readonly edits = new Map<ChildNode, NodeEdit>();

  constructor(private readonly source: Source) {}

  insertBeside(node: ChildNode, side: 'before' | 'after', content: Content): void {
    this.checkEdge(node, side);
    this.add(node, side, this.piece(node.parent as ParentNode, content, node));
  }

  wrap(node: ChildNode, html: string): void {
    this.checkEdge(node, 'before');
    this.checkEdge(node, 'after');
    const [open, close] = wrapperPieces(this.source, node.parent as ParentNode, html, node.start);
    this.source.guard.checkMove(node, open.opens);
    this.add(node, 'before', open);
    this.add(node, 'after', close);
  }

  insertInside(element: Element, side: 'prepend' | 'append', content: Content): void {
    this.checkHasContent(element);
    if (side === 'append') this.source.guard.checkEnd(element);
    this.add(element, side, this.piece(element, content, element));
  }

  setContent(element: Element, content: Content): void {
    const { guard } = this.source;
    this.checkHasContent(element);
    guard.checkEnd(element);
    const [only, second] = element.children;
    if ('text' in content && only?.type === 'text' && !second && guard.codeIn(only).length > 0) {
      // In a `<title>` or `<script>`, the code is part of the text, and the new text may keep it.
      this.replaceIn(only, [{ start: 0, end: only.text.length, ...content }]);
    } else {
      const piece = this.piece(element, content, element);
      this.of(element).content = piece;
    }
    const { prepend, append } = this.of(element);
    prepend?.splice(0);
    append?.splice(0);
  }

  replace(node: ChildNode, content: Content): void {
    this.checkEdge(node, 'after');
    this.source.guard.checkRemoval(node);
    if (node.type === 'text') this.checkInOnePlace(node);
    const piece = this.piece(node.parent as ParentNode, content, node);
    this.of(node).fate = piece;
  }

  replaceIn(node: Text | Comment, replacements: readonly Replacement[]): void {
    const { source } = this;
    this.checkNotCopy(node);
    const narrowed = narrowReplacements(replacements, node.text);
    if (narrowed.length > 0) {
      const text = applyChanges(node.text, narrowed);
      if (node.type === 'comment') {
        this.checkComment(node, text);
      } else {
        this.checkInOnePlace(node);
        checkText(source, node.parent as ParentNode, text, node.start, node.text);
      }
    }
    const fate = source.guard.aroundCode(node, node.text, narrowed);
    this.of(node).fate = fate;
  }

  unwrap(element: Element): void {
    this.checkEdge(element, 'after');
    if (isHtml(element, 'selectedcontent')) this.refuseCopies(element);
    if (element.origin === 'implied' && !hasEndTag(element)) {
      this.source.refuse(
        element.start,
        `${describe(element)} is implied, and has no tags to remove`,
      );
    }
    this.source.guard.checkUnwrap(element);
    for (const node of [element, ...element.children]) this.source.guard.checkMove(node);
    this.of(element).fate = 'unwrap';
  }

  private of(node: ChildNode): NodeEdit {
    let edit = this.edits.get(node);
    if (edit === undefined) {
      edit = { content: null, fate: null };
      this.edits.set(node, edit);
    }
    return edit;
  }

  private add(
    node: ChildNode,
    side: 'before' | 'after' | 'prepend' | 'append',
    piece: Piece,
  ): void {
    const edit = this.of(node);
    // An array that has been pushed to has room for 17, which adds up over a large page.
    if (edit[side]) edit[side].push(piece);
    else edit[side] = [piece];
  }

  private piece(parent: ParentNode, content: Content, { start }: ChildNode): Piece {
    return 'text' in content
      ? textPiece(this.source, parent, content.text, start)
      : markupPiece(this.source, parent, content.html, start);
  }

  /** Refuses an edit at one side of a node, if the source has no place for that side. */
  private checkEdge(node: ChildNode, side: 'before' | 'after'): void {
    this.checkNotCopy(node);
    if (node.type !== 'element') return;
    this.source.guard.checkWritten(node);
    if (side === 'before') this.checkNotClone(node);
    else this.source.guard.checkEnd(node);
  }

  private checkComment({ start }: Comment, text: string): void {
    const { source } = this;
    if (!source.markup.startsWith('<!--', start)) {
      source.refuse(start, 'this comment is not written as <!-- … -->');
    }
    if (/^-?>|--!?>|\0/.test(text)) source.refuse(start, 'a comment cannot hold this text');
  }

  private checkHasContent(element: Element): void {
    this.checkNotCopy(element);
    this.source.guard.checkWritten(element);
    if (isHtml(element, 'selectedcontent')) this.refuseCopies(element);
    if (isVoid(element))
      this.source.refuse(element.start, `${describe(element)} cannot have content`);
    const binder = binderOf(this.source, element, CONTENT);
    if (binder)
      this.source.refuse(element.start, `${binder} gives ${describe(element)} its content`);
  }

  private checkNotCopy(node: ChildNode): void {
    if (this.source.isCopy(node)) this.refuseCopies(node);
  }

  private refuseCopies({ start }: ChildNode): never {
    const cause = 'the parser fills <selectedcontent> from the selected <option>, so edit that';
    return this.source.refuse(start, cause);
  }

  private checkNotClone(node: Element): void {
    if (node.origin !== 'clone') return;
    const cause = `${describe(node)} is misnested, and this is the parser's copy, with no start tag`;
    this.source.refuse(node.start, cause);
  }

  private checkInOnePlace(node: Text): void {
    if (stretchesOf(this.source, node) !== null) return;
    const cause =
      'the parser joined this text from several places, with other content between them';
    this.source.refuse(node.start, cause);
  }
}
