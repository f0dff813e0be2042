// Records edits of the tree's shape, and refuses those that are wrong whatever else is edited.
import type { ChildNode, Element, ParentNode, Text } from '@x/html-ast';
import { describe, hasEndTag, isHtml, isVoid } from '../elements.js';
import { applyChanges, type Source } from '../source.js';
import type { Replacement } from '../types.js';
import { narrowReplacements } from '../writing/replacements.js';
import { checkText, markupPiece, type Piece, textPiece } from './pieces.js';
import { stretchesOf } from './text.js';

/** What is to become of one node. Each list is in the order of the calls. */
export interface NodeEdit {
  before: Piece[];
  after: Piece[];
  prepend: Piece[];
  append: Piece[];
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
    this.checkNotCopy(node);
    if (side === 'before') this.checkNotClone(node);
    const piece = this.piece(node.parent as ParentNode, content, node);
    this.of(node)[side].push(piece);
  }

  insertInside(element: Element, side: 'prepend' | 'append', content: Content): void {
    this.checkHasContent(element);
    const piece = this.piece(element, content, element);
    this.of(element)[side].push(piece);
  }

  setContent(element: Element, content: Content): void {
    this.checkHasContent(element);
    const piece = this.piece(element, content, element);
    Object.assign(this.of(element), { content: piece, prepend: [], append: [] });
  }

  replace(node: ChildNode, content: Content): void {
    this.checkNotCopy(node);
    if (node.type === 'text') this.checkInOnePlace(node);
    const piece = this.piece(node.parent as ParentNode, content, node);
    this.of(node).fate = piece;
  }

  replaceIn(node: Text, replacements: readonly Replacement[]): void {
    this.checkNotCopy(node);
    const narrowed = narrowReplacements(replacements, node.text);
    if (narrowed.length > 0) {
      this.checkInOnePlace(node);
      checkText(
        this.source,
        node.parent as ParentNode,
        applyChanges(node.text, narrowed),
        node.start,
      );
    }
    this.of(node).fate = narrowed;
  }

  unwrap(element: Element): void {
    this.checkNotCopy(element);
    if (isHtml(element, 'selectedcontent')) this.refuseCopies(element);
    if (element.origin === 'implied' && !hasEndTag(element)) {
      this.source.refuse(
        element.start,
        `${describe(element)} is implied, and has no tags to remove`,
      );
    }
    this.of(element).fate = 'unwrap';
  }

  private of(node: ChildNode): NodeEdit {
    let edit = this.edits.get(node);
    if (edit === undefined) {
      edit = { before: [], after: [], prepend: [], append: [], content: null, fate: null };
      this.edits.set(node, edit);
    }
    return edit;
  }

  private piece(parent: ParentNode, content: Content, { start }: ChildNode): Piece {
    return 'text' in content
      ? textPiece(this.source, parent, content.text, start)
      : markupPiece(this.source, parent, content.html, start);
  }

  private checkHasContent(element: Element): void {
    this.checkNotCopy(element);
    if (isHtml(element, 'selectedcontent')) this.refuseCopies(element);
    if (isVoid(element))
      this.source.refuse(element.start, `${describe(element)} cannot have content`);
  }

  private checkNotCopy(node: ChildNode): void {
    if (this.source.isCopy(node)) this.refuseCopies(node);
  }

  private refuseCopies({ start }: ChildNode): never {
    const cause = 'the parser fills <selectedcontent> from the selected <option>, so edit that';
    return this.source.refuse(start, cause);
  }

  private checkNotClone(node: ChildNode): void {
    if (node.type !== 'element' || node.origin !== 'clone') return;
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
