import type { Span } from '@x/html-ast';
import { SKIPS_NEWLINE } from '@x/html-core/elements';
import { FORMATTING } from '@x/html-core/parsing';
import { skip } from '@x/html-core/spans';
import { TAG_NAME } from '@x/html-core/tag-syntax';
import { type Frame, IN_MARKUP, type Place } from '../reading/frame.js';
import { leadingNewline } from '../reading/newline.js';
import type { Source } from '../source.js';
import type { RewrittenElement } from '../tokens/element.js';
import type { RewrittenEndTag } from '../tokens/ends.js';
import { type Insertions, NOTHING, type Spelling, type Token } from '../tokens/token.js';
import { respeller } from './moved-text.js';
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
  /** Where the parser would drop a newline from the source. */
  private newlineAt = -1;
  /** Set while the text of an element that is unwrapped or renamed goes by. */
  private respell: ((view: string) => string) | null = null;
  /** The outermost open element that holds only text under its new name. */
  private encloser: Frame | null = null;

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
    if (this.hider === null) {
      const written = this.source.slice(this.copied, offset);
      const view = this.copied === this.newlineAt ? this.passNewline(written) : written;
      this.output.write(this.respell ? this.respell(view) : view);
    }
    this.copied = offset;
  }

  /** A text or a comment. `respelled` takes its place, unless that is null. */
  *leaf(span: Span, token: Token, respelled: string | null, place: Place): Steps {
    if (this.hider !== null) return;
    this.copyTo(span.start);
    yield* this.insert(token.leading, place);
    // A handler that was shown the newline that the parser drops writes it back itself.
    const isFirst = token.removed && span.start === this.newlineAt;
    if (isFirst && leadingNewline(this.source.slice(span.start, span.end))) {
      this.output.skipsNewline = false;
    }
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
      if (leavesSomething || edits.isEmpty) this.closeOmitted();
      this.skipTo(span.end, IN_MARKUP);
      yield* this.insert(edits.replacement, IN_MARKUP);
    } else {
      if (startTag.newName !== null) this.closeOmitted();
      const isFilled = !keepsContent || prepended !== NOTHING || appended !== NOTHING;
      const isImplied = span.start === span.end;
      if (startTag.isEdited || (isImplied && isFilled)) this.replaceTag(span, startTag.respell());
      this.copyTo(span.end);
    }
    if (edits.isEmpty) return;
    this.enterContent(span, frame, edits);
    yield* this.insert(prepended.toReversed(), edits.place);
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
    this.respell = null;
    if (!edits.isEmpty) {
      const { place } = edits;
      yield* this.insert(edits.appended, place);
      yield* this.insert(tag.leading, place);
      if (frame === this.encloser) this.enclose(null, null);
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

  private enterContent({ end }: Span, frame: Frame, edits: RewrittenElement): void {
    const { place, removed } = edits;
    if (frame.skipsNewline) this.newlineAt = end;
    if (!removed && edits.isHtml && SKIPS_NEWLINE.has(edits.tagName)) {
      this.output.skipsNewline = true;
    }
    if (place === frame.place) return;
    this.respell = respeller(frame.place, place, this.spelling.codec);
    if (place !== IN_MARKUP && this.encloser === null) this.enclose(frame, place);
  }

  private enclose(frame: Frame | null, place: Place | null): void {
    this.encloser = frame;
    this.output.enclose(place);
  }

  /** Returns what follows the newline that the parser drops, which stays only where it still would. */
  private passNewline(view: string): string {
    const { output } = this;
    const newline = leadingNewline(view);
    if (newline !== '' && output.skipsNewline) {
      output.skipsNewline = false;
      output.write(newline);
    }
    return view.slice(newline.length);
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
    // `</br>` would be a second line break.
    if (edits.removed || tag.removed || edits.isVoid) {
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

/** In a name, the tokenizer puts U+FFFD for U+0000, and only the latter is a byte. */
function endTagFor(name: string): string {
  return `</${name.replaceAll('\ufffd', '\0')}>`;
}
