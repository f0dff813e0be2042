// Walks the original tree once, and turns the edits of its nodes into splices of the source.
import type { ChildNode, Comment, Element, ParentNode, Span, Text } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { SKIPS_NEWLINE } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { applyChanges } from '@x/html-core/spans';
import type { TagEdits } from '../attributes/tag-edits.js';
import { contentsOf, hasEndTag, isSelfClosed, isVoid, ROOTS } from '../elements.js';
import type { Source } from '../source.js';
import type { Change, Replacement } from '../types.js';
import { difference } from '../writing/replacements.js';
import { type BodyEnd, endOfContent, findBodyEnd, startOfContent } from './extents.js';
import type { Lines } from './lines.js';
import type { NodeEdit } from './node-edits.js';
import { OmittedTags } from './omitted-tags.js';
import { Outline, type Visitor, writtenContents } from './outline.js';
import { type Opening, type Piece, textPiece } from './pieces.js';
import { standInFor } from './stand-ins.js';
import { changeText, removeText, stretchesOf } from './text.js';

export interface Splice extends Change {
  /** Written in place of `text` when the page is checked, since raw markup may do as it likes. */
  standIn?: string;
}

/** Stands in for the attributes of a new start tag, to show that the parser takes notice of it. */
const NEW_ATTRIBUTE = { name: 'stand-in', value: '' };

export class Planner implements Visitor {
  /** In the order of the tree, which is not always that of the source. */
  readonly splices: Splice[] = [];
  /** The shape that the output must have. */
  readonly outline: Outline;
  readonly bodyEnd: BodyEnd;

  private readonly omitted = new OmittedTags((at, tag, implied) => {
    this.splices.push({
      start: at,
      end: at,
      text: implied ? '' : tag,
      verbatim: true,
      standIn: tag,
    });
  });
  /** The end of what was passed last. */
  private cursor = 0;
  /** While in the body, the start of the tail. */
  private limit = Number.POSITIVE_INFINITY;
  /** `</body>` and `</html>`, which stay even if they are written in the middle of deleted content. */
  private readonly rootEndTags: Span[] = [];
  /** Whether the parser would skip a newline here. */
  private atSkippedNewline = false;

  constructor(
    private readonly source: Source,
    private readonly edits: ReadonlyMap<ChildNode, NodeEdit>,
    private readonly impliedTags: ReadonlyMap<Element, TagEdits>,
    lines: Lines,
  ) {
    this.bodyEnd = findBodyEnd(source);
    this.outline = new Outline(this.bodyEnd.first, source, lines);
  }

  enter(node: ChildNode): readonly ChildNode[] | null {
    const edit = this.edits.get(node);
    const fate = edit?.fate ?? null;
    if (edit) this.insert(edit.before, node.start, node);

    if (Array.isArray(fate) && node.type === 'comment') this.changeComment(node, fate);
    else if (Array.isArray(fate)) this.passText(node as Text, fate);
    else if (fate !== null && fate !== 'unwrap') this.replace(node, fate);
    else if (node.type === 'text') this.passText(node, []);
    else if (node.type !== 'element') this.passLeaf(node);
    else if (edit && fate === 'unwrap' && this.holdsOnlyText(node)) this.unwrapText(node, edit);
    else return this.enterElement(node, edit);

    if (edit) this.insert(edit.after?.toReversed(), this.cursor, node);
    return null;
  }

  leave(element: Element): void {
    const edit = this.edits.get(element);
    const { contentEnd, end } = element;
    const endsInPlace = hasEndTag(element) && contentEnd >= this.cursor;
    if (endsInPlace || isHtml(element, 'selectedcontent')) this.moveTo(contentEnd);
    if (edit) this.insert(edit.append, this.cursor, element);
    if (isHtml(element, 'body')) this.limit = Number.POSITIVE_INFINITY;

    if (edit?.fate === 'unwrap') {
      if (hasEndTag(element)) this.delete(contentEnd, end, '#other');
    } else {
      if (endsInPlace) this.omitted.beforeEndTag(element, contentEnd);
      else if (!hasEndTag(element)) this.leaveWithoutEndTag(element, edit);
      this.outline.close(element);
      this.atSkippedNewline = false;
    }
    if (endsInPlace) this.moveTo(end);
    if (edit) this.insert(edit.after?.toReversed(), this.cursor, element);
  }

  private enterElement(element: Element, edit: NodeEdit | undefined): readonly ChildNode[] {
    const { start, origin, tagName } = element;
    const isUnwrapped = edit?.fate === 'unwrap';
    const inside = origin === 'clone' && !edit ? this.cursor : startOfContent(this.source, element);
    if (isUnwrapped) {
      if (origin !== 'clone') this.delete(start, inside, tagName);
    } else {
      if (origin === 'source') this.omitted.beforeOriginal(tagName, start);
      if (origin === 'implied') this.enterImplied(element);
      else this.outline.open(element);
      this.atSkippedNewline = isHtml(element, SKIPS_NEWLINE) && inside === element.contentStart;
    }
    this.moveTo(inside);
    if (isHtml(element, 'html') || isHtml(element, 'body')) this.enterRoot(element, isUnwrapped);
    if (edit === undefined) return writtenContents(element);

    if (!isUnwrapped && this.mustOpen(element, edit)) {
      this.splices.push({ start: inside - 2, end: inside - 1, text: '', verbatim: true });
    }
    this.insert(edit.prepend?.toReversed(), inside, element);
    if (edit.content === null) return writtenContents(element);
    this.setContent(element, edit.content, inside);
    return [];
  }

  private enterRoot(element: Element, isUnwrapped: boolean): void {
    if (hasEndTag(element) && !isUnwrapped) {
      this.rootEndTags.push({ start: element.contentEnd, end: element.end });
      this.rootEndTags.sort((a, b) => a.start - b.start);
    }
    if (isHtml(element, 'body')) this.limit = this.bodyEnd.tail;
  }

  /** An implied element that gets an attribute needs a tag to carry it. */
  private enterImplied(element: Element): void {
    const { start, tagName } = element;
    const attributes = this.impliedTags.get(element)?.additions(start) ?? [];
    if (attributes.length === 0) {
      if (!this.belongsToLayout(element)) this.omitted.startOmitted(element);
      this.outline.open(element);
      return;
    }
    this.omitted.beforeOriginal(tagName, start);
    const standIn = `<${tagName} ${NEW_ATTRIBUTE.name}`;
    this.splices.push({ start, end: start, text: `<${tagName}`, verbatim: true, standIn });
    for (const attribute of attributes) this.splices.push({ ...attribute, standIn: '' });
    this.splices.push({ start, end: start, text: '>', verbatim: true });
    this.outline.open(element, [NEW_ATTRIBUTE, ...element.attributes]);
  }

  private leaveWithoutEndTag(element: Element, edit: NodeEdit | undefined): void {
    const at = this.cursor;
    if (edit && this.mustOpen(element, edit)) {
      this.omitted.beforeEndTag(element, at);
      // XHTML and components mind the letter case.
      const name = this.source.html.slice(
        element.start + 1,
        element.start + 1 + element.tagName.length,
      );
      this.splices.push({ start: at, end: at, text: `</${name}>`, verbatim: true });
    } else if (!isVoid(element) && !isSelfClosed(element, this.source)) {
      // An end tag would keep the parser from opening it again further on.
      if (this.source.isReopened(element) || this.belongsToLayout(element)) return;
      this.omitted.endOmitted(element, at);
    }
  }

  /** The tags that a template leaves out may be in another file, or have no place outside a loop. */
  private belongsToLayout(element: Element): boolean {
    return this.source.options.template && (isHtml(element, ROOTS) || element.origin === 'implied');
  }

  /** `<text/>` has to become `<text></text>` to take content. */
  private mustOpen(element: Element, { prepend = [], content, append = [] }: NodeEdit): boolean {
    if (!isSelfClosed(element, this.source)) return false;
    return [...prepend, content, ...append].some((piece) => piece?.parts.length);
  }

  private setContent(element: Element, content: Piece, start: number): void {
    const [only, second] = contentsOf(element);
    if (
      only?.type === 'text' &&
      second === undefined &&
      content.text !== null &&
      !content.isMarkup
    ) {
      const fits = only.end <= this.limit && stretchesOf(this.source, only) !== null;
      if (only.text === content.text || (fits && content.text !== '')) {
        this.passText(only, difference(only.text, content.text));
        return;
      }
    }
    this.insert([content], start, element);
    const end = this.endOf(element, element.contentEnd);
    const markup = content.isMarkup ? content.parts.map(({ text }) => text).join('') : '';
    this.source.guard.checkOverwrite({ start, end }, markup);
    // An end tag that is written in the middle of the content stays.
    const endTag = { start: element.contentEnd, end: element.end };
    this.deleteAround(start, Math.min(end, endTag.start), '#other');
    this.deleteAround(endTag.end, end, '#other');
    this.moveTo(end);
  }

  private replace(node: ChildNode, piece: Piece): void {
    const isClone = node.type === 'element' && node.origin === 'clone';
    const start = isClone ? startOfContent(this.source, node) : node.start;
    this.insert([piece], start, node);
    if (node.type === 'text') {
      for (const change of removeText(node, stretchesOf(this.source, node) ?? [])) {
        this.splices.push(change);
      }
      this.omitted.deleted('#other');
      this.moveTo(node.end);
    } else if (node.type === 'element') {
      const end = this.endOf(node, node.end);
      this.deleteAround(start, end, node.origin === 'source' ? node.tagName : '#other');
      this.moveTo(end);
    } else {
      this.delete(node.start, node.end, '#other');
      this.moveTo(node.end);
    }
  }

  /** Where to stop deleting an element or its content, which by its own span ends at `own`. */
  private endOf(element: Element, own: number): number {
    const reach = endOfContent(this.source, element);
    const isRoot = isHtml(element, 'html') || isHtml(element, 'body');
    if (isRoot) return Math.max(own, Math.min(reach, this.bodyEnd.tail));
    return Math.min(Math.max(own, reach), this.limit);
  }

  private holdsOnlyText(element: Element): boolean {
    return this.source.textModeIn(element) !== 'data';
  }

  /** Outside its `<script>` or `<textarea>`, text has to be spelled anew to stay text. */
  private unwrapText(element: Element, { prepend = [], content, append = [] }: NodeEdit): void {
    this.source.guard.checkOverwrite({ start: element.contentStart, end: element.contentEnd });
    const inside =
      content?.text ?? element.children.map((child) => this.editedText(child)).join('');
    const text = textOf(prepend.toReversed()) + inside + textOf(append);
    this.replace(
      element,
      textPiece(this.source, element.parent as ParentNode, text, element.start),
    );
  }

  private editedText(node: ChildNode): string {
    const original = node.type === 'text' ? node.text : '';
    const edit = this.edits.get(node);
    if (edit === undefined) return original;
    const { before = [], fate, after = [] } = edit;
    const own = fate === null || fate === 'unwrap' ? [] : fate;
    const text = Array.isArray(own) ? applyChanges(original, own) : own.text;
    return textOf(before) + text + textOf(after.toReversed());
  }

  private passText(node: Text, replacements: readonly Replacement[]): void {
    const text = replacements.length > 0 ? applyChanges(node.text, replacements) : node.text;
    const at = Math.min(node.start, this.limit);
    if (replacements[0]?.start === 0) this.omitted.deleted('#other');
    if (text !== '') {
      const isNew = replacements[0]?.start === 0 && isBlank(text.charAt(0));
      if (isNew) this.omitted.beforeInsertion('#space', at, false);
      else this.omitted.beforeOriginal(isBlank(text) ? '#space' : '#text', at);
      this.keepNewline(text, at);
    }
    if (replacements.length > 0) {
      const stretches = stretchesOf(this.source, node) ?? [];
      for (const change of changeText(this.source, stretches, replacements))
        this.splices.push(change);
    }
    this.outline.text(text, node);
    this.moveTo(node.end);
  }

  private changeComment(node: Comment, replacements: readonly Replacement[]): void {
    this.passLeaf({ ...node, text: applyChanges(node.text, replacements) });
    const stretches = stretchesOf(this.source, node) ?? [];
    for (const change of changeText(this.source, stretches, replacements))
      this.splices.push(change);
  }

  private passLeaf(node: Exclude<ChildNode, Element>): void {
    this.omitted.beforeOriginal('#other', node.start);
    this.atSkippedNewline = false;
    this.outline.leaf(node);
    this.moveTo(node.end);
  }

  private insert(pieces: readonly Piece[] = [], offset: number, anchor: ChildNode): void {
    const at = Math.min(offset, this.limit);
    for (const piece of pieces) {
      const { parts, text, opening } = piece;
      if (parts[0] === undefined) continue;
      this.omitted.beforeInsertion(opening, at, text === null);
      this.keepNewline(parts[0].text.replace(/^\r/, '\n'), at);
      if (text !== null) this.outline.text(text, anchor);
      let standIn = text === null ? standInFor(piece, anchor, at, this.outline) : undefined;
      for (const part of parts) {
        this.splices.push({
          start: at,
          end: at,
          text: part.text,
          verbatim: part.verbatim,
          standIn,
        });
        standIn &&= '';
      }
    }
  }

  /** Gives the parser a newline of its own to skip, if it would skip the first one of `text`. */
  private keepNewline(text: string, at: number): void {
    if (this.atSkippedNewline && text[0] === '\n') {
      this.splices.push({ start: at, end: at, text: this.source.newline, verbatim: false });
    }
    this.atSkippedNewline = false;
  }

  private deleteAround(start: number, end: number, opening: Opening): void {
    let from = start;
    for (const tag of this.rootEndTags) {
      if (tag.start < from || tag.end > end) continue;
      this.delete(from, tag.start, opening);
      from = tag.end;
    }
    this.delete(from, end, opening);
  }

  private delete(start: number, end: number, opening: Opening): void {
    if (start >= end) return;
    this.splices.push({ start, end, text: '', verbatim: false });
    this.omitted.deleted(opening);
  }

  private moveTo(offset: number): void {
    this.cursor = Math.min(offset, this.limit);
  }
}

function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}
