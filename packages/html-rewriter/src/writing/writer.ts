import type { Span } from '@x/html-ast';
import { FORMATTING } from '@x/html-core/parsing';
import { skip } from '@x/html-core/spans';
import { TAG_NAME } from '@x/html-core/tag-syntax';
import { type Frame, IN_MARKUP, type Place } from '../reading/frame.js';
import type { Source } from '../source.js';
import type { RewrittenElement } from '../tokens/element.js';
import type { RewrittenEndTag } from '../tokens/ends.js';
import { type Insertions, NOTHING, type Spelling, type Token } from '../tokens/token.js';
import { Output } from './output.js';

/** A stream of content. Whoever runs the steps reads it, and passes each piece to `write`. */
export interface Inflow {
  stream: ReadableStream<Uint8Array | string>;
  write(text: string): void;
}

/** Work that may have to wait: for a handler, or for content. */
export type Steps = Generator<PromiseLike<unknown> | Inflow, void, void>;

/** Their end tags are never added: each would be ignored, or would end more than the element. */
const NEVER_CLOSED = /^(?:html|body|form|plaintext)$/;

/** Writes the page with its edits. Whatever lies between two edits is copied in one piece. */
export class Writer {
  readonly output: Output;
  /** The source is dealt with up to here. */
  copied = 0;
  /** The outermost open element whose content is dropped. */
  private hider: Frame | null = null;
  /**
   * The elements that ended without an end tag at `omittedAt`, from the inside out. What ended
   * them comes next, so an edit here has to write their end tags first.
   */
  private omitted: Frame[] = [];
  private omittedAt = 0;
  /** The name of the start tag that ended them, if it is being edited. */
  private closer = '';

  constructor(
    private readonly source: Source,
    private readonly spelling: Spelling,
  ) {
    this.output = new Output(spelling);
  }

  get isHiding(): boolean {
    return this.hider !== null;
  }

  copyTo(offset: number): void {
    if (offset <= this.copied) return;
    if (this.hider === null) this.output.write(this.source.slice(this.copied, offset));
    this.copied = offset;
  }

  /** A text or a comment. `respelled` takes its place, unless that is null. */
  *leaf(span: Span, token: Token, respelled: string | null, place: Place): Steps {
    if (this.hider !== null) return;
    this.copyTo(span.start);
    yield* this.insert(token.leading, place);
    if (token.removed || respelled !== null) this.skipTo(span.end, place);
    if (token.removed) yield* this.insert(token.replacement, place);
    else if (respelled !== null) this.output.write(respelled);
    this.copyTo(span.end);
    yield* this.insert(token.trailing.toReversed(), place);
  }

  /** The usual edit, which needs no steps. False if there is more to do than that. */
  changeAttributes(span: Span, edits: RewrittenElement): boolean {
    const { startTag, leading, prepended, appended } = edits;
    const inserts = leading !== NOTHING || prepended !== NOTHING || appended !== NOTHING;
    if (inserts || edits.removed || !edits.keepsContent || startTag.newName !== null) return false;
    if (span.start === span.end) return false;
    if (startTag.isEdited) this.replaceTag(span, startTag.respell());
    return true;
  }

  *startTag(span: Span, frame: Frame, edits: RewrittenElement): Steps {
    const { startTag, removed, keepsContent, prepended, appended } = edits;
    this.copyTo(span.start);
    this.closer = frame.element.tagName;
    yield* this.insert(edits.leading, IN_MARKUP);
    if (removed) {
      const leavesSomething =
        keepsContent || prepended !== NOTHING || edits.replacement !== NOTHING;
      if (leavesSomething || frame.isEmpty) this.closeOmitted();
      this.skipTo(span.end, IN_MARKUP);
      yield* this.insert(edits.replacement, IN_MARKUP);
    } else {
      if (startTag.newName !== null) this.closeOmitted();
      const isFilled = !keepsContent || prepended !== NOTHING || appended !== NOTHING;
      const isImplied = span.start === span.end;
      if (startTag.isEdited || (isImplied && isFilled)) this.replaceTag(span, startTag.respell());
      this.copyTo(span.end);
    }
    if (frame.isEmpty) return;
    yield* this.insert(prepended.toReversed(), placeIn(frame, edits));
    if (!keepsContent) this.hider = frame;
  }

  /** An element that no edit reaches the end of. */
  passEnd({ start, end }: Span, frame: Frame): void {
    if (start < end || frame.isEmpty || this.hider !== null) return;
    if (this.omittedAt !== start) [this.omitted, this.closer] = [[], ''];
    this.omittedAt = start;
    this.omitted.push(frame);
  }

  *endTag(span: Span, frame: Frame, edits: RewrittenElement, tag: RewrittenEndTag): Steps {
    this.copyTo(span.start);
    const { hider } = this;
    // `</body>` can come while an element in the body is still open, and being dropped.
    if (hider !== null && hider.depth < frame.depth) return;
    this.hider = null;
    if (hider === frame) this.endHiding(span, frame, edits);
    if (!frame.isEmpty) {
      const place = placeIn(frame, edits);
      yield* this.insert(edits.appended, place);
      yield* this.insert(tag.leading, place);
      this.writeEndTag(span, frame, edits, tag);
    }
    yield* this.insert(tag.trailing.toReversed(), IN_MARKUP);
    yield* this.insert(edits.trailing.toReversed(), IN_MARKUP);
    if (hider !== frame) this.hider = hider;
  }

  /** What is added at the end must not become part of a script that the page left open. */
  *documentEnd({ leading }: Token): Steps {
    this.omitted = this.omitted.filter(({ place }) => place !== IN_MARKUP);
    yield* this.insert(leading, IN_MARKUP);
  }

  private endHiding({ start, end }: Span, { element }: Frame, edits: RewrittenElement): void {
    if (!edits.removed || this.omittedAt !== element.start) return;
    this.omittedAt = start;
    // What ends this `<li>` will end the one before it just as well.
    const isEndedAlike = start === end && this.omitted.at(-1)?.element.tagName === element.tagName;
    if (!isEndedAlike) this.closeOmitted();
  }

  private writeEndTag(
    span: Span,
    frame: Frame,
    edits: RewrittenElement,
    tag: RewrittenEndTag,
  ): void {
    const isWritten = span.start < span.end;
    const name = tag.newName && this.spelling.codec.encode(tag.newName, true);
    if (edits.removed || tag.removed) {
      if (edits.keepsContent) this.closeOmitted();
      this.skipTo(span.end, IN_MARKUP);
    } else if (isWritten && name === null) {
      this.copyTo(span.end);
    } else if (isWritten) {
      const view = this.source.slice(span.start, span.end);
      this.closeOmitted();
      this.replaceTag(span, `</${name}${view.slice(skip(TAG_NAME, view, 0))}`);
    } else if (name !== null || tag.trailing !== NOTHING || edits.trailing !== NOTHING) {
      this.closeOmitted();
      this.output.write(endTagFor(name ?? frame.element.tagName));
    } else {
      this.passEnd(span, frame);
    }
  }

  private replaceTag({ start, end }: Span, tag: string): void {
    this.copyTo(start);
    // Like the token that implied it, a start tag ends what is in its way.
    if (start === end) this.omitted = [];
    this.output.write(tag);
    this.copied = end;
  }

  private skipTo(offset: number, place: Place): void {
    this.copied = Math.max(this.copied, offset);
    this.output.skip(place);
  }

  private closeOmitted(): void {
    if (this.omittedAt !== this.copied) return;
    for (const { element, edits } of this.omitted.splice(0)) {
      const { tagName, origin } = element;
      const hasStartTag = origin === 'source' || edits !== null;
      // Formatting carries on after the block that closes it, and an end tag would stop that.
      const carriesOn = FORMATTING.has(tagName) && tagName !== this.closer;
      if (hasStartTag && !carriesOn && !NEVER_CLOSED.test(tagName)) {
        this.output.write(endTagFor(tagName));
      }
    }
  }

  private *insert(insertions: Insertions, place: Place): Steps {
    const { output } = this;
    for (const { content, html } of insertions) {
      if (content === '') continue;
      this.closeOmitted();
      const write = (text: string) =>
        html ? output.insertHtml(text, place) : output.insertText(text, place);
      if (typeof content === 'string') write(content);
      else yield { stream: content, write };
    }
  }
}

/** Without its tags, or under another name, what an element holds is read as markup. */
export function placeIn({ place }: Frame, { removed, startTag }: RewrittenElement): Place {
  return removed || startTag.newName !== null ? IN_MARKUP : place;
}

/** In a name, the tokenizer puts U+FFFD for U+0000, and only the latter is a byte. */
function endTagFor(name: string): string {
  return `</${name.replaceAll('\ufffd', '\0')}>`;
}
