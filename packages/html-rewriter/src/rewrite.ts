import type { Codec } from './encoding/codec.js';
import type { Event } from './reading/events.js';
import { type Frame, IN_MARKUP } from './reading/frame.js';
import { Reader } from './reading/reader.js';
import type { Rules } from './rules.js';
import { Source } from './source.js';
import { RewrittenComment } from './tokens/comment.js';
import { RewrittenElement } from './tokens/element.js';
import { RewrittenDocumentEnd, RewrittenEndTag } from './tokens/ends.js';
import { RewrittenText } from './tokens/text.js';
import { isThenable, NOTHING, type Spelling, type Token } from './tokens/token.js';
import type { DocumentHandlers, RewriterOptions } from './types.js';
import { type Steps, Writer } from './writing/writer.js';

/** A larger chunk is read in parts, so that its events never pile up. */
const PART_LENGTH = 64 * 1024;

/** The byte order marks, as they are viewed: in text, and in UTF-8. */
const BOM = /^(?:\ufeff|\xef\xbb\xbf)/;

/** The rewriting of one page: reads a chunk, calls the handlers for its events, and writes. */
export class Rewrite {
  private readonly source = new Source();
  private readonly reader: Reader;
  private readonly writer: Writer;
  private readonly spelling: Spelling;
  private hasBegun = false;

  constructor(
    private readonly rules: Rules,
    codec: Codec,
    options: RewriterOptions,
  ) {
    this.spelling = {
      codec,
      decode: Boolean(options.decode),
      scripting: options.scripting ?? true,
    };
    this.reader = new Reader(rules, this.source, codec, options);
    this.writer = new Writer(this.source, this.spelling);
  }

  /** The output since the last call. */
  take(): string {
    return this.writer.output.take();
  }

  *write(view: string): Steps {
    for (let at = this.passBom(view); at < view.length; at += PART_LENGTH) {
      const part = view.slice(at, at + PART_LENGTH);
      this.source.append(part);
      this.reader.write(part);
      yield* this.handleEvents();
    }
  }

  *end(): Steps {
    const isRestDropped = this.writer.isHiding;
    this.reader.end();
    yield* this.handleEvents();
    const end = new RewrittenDocumentEnd();
    for (const handlers of this.rules.ofDocument) yield* settle(handlers.end?.(end));
    end.isLive = false;
    yield* this.writer.documentEnd(end);
    if (isRestDropped) return;
    this.reader.takeUpRest();
    yield* this.handleEvents();
  }

  /** To the parser it would be text, and the doctype after it too late. */
  private passBom(view: string): number {
    if (this.hasBegun || view === '') return 0;
    this.hasBegun = true;
    const [bom = ''] = BOM.exec(view) ?? [];
    if (this.spelling.codec.decode(bom) !== '\ufeff') return 0;
    this.writer.output.write(bom);
    return bom.length;
  }

  /** Elements and text are handled in line, since a generator for each would double the time. */
  private *handleEvents(): Steps {
    const { reader, writer, source, spelling } = this;
    const { ofDocument } = this.rules;
    for (const event of reader.events) {
      if (event.type === 'open') {
        const { frame } = event;
        const edits = new RewrittenElement(frame, source.slice(event.start, event.end), spelling);
        for (const { handlers } of frame.rules) {
          const result = handlers.element?.(edits);
          if (isThenable(result)) yield result;
        }
        edits.isLive = false;
        frame.edits = edits;
        if (writer.isHiding) continue;
        if (!frame.skipsNewline && writer.changeAttributes(event, edits)) continue;
        yield* writer.startTag(event, frame, edits);
      } else if (event.type === 'text') {
        const { frame, place, start, end } = event;
        // As in Cloudflare's runtime, an empty piece marks the end of a text.
        for (let from = start, left = event.isLast ? 2 : 1; left > 0; left--, from = end) {
          const text = new RewrittenText(source.slice(from, end), place, spelling);
          for (let i = 0; i < frame.scope.length + ofDocument.length; i++) {
            const result = this.handlersIn(frame, i).text?.(text);
            if (isThenable(result)) yield result;
          }
          text.isLive = false;
          if (text.isReplacedWithItself) text.removed = false;
          if (!isEdited(text)) continue;
          const written = frame.edits && place === frame.place ? frame.edits.place : place;
          yield* writer.leaf({ start: from, end }, text, null, written);
        }
      } else if (event.type === 'close') {
        const { edits } = event.frame;
        if (edits?.reachesEnd) yield* this.handleEnd(event, edits);
        else writer.passEnd(event, event.frame);
      } else if (event.type === 'comment') {
        yield* this.handleComment(event);
      } else if (event.type === 'doctype') {
        for (const handlers of ofDocument) yield* settle(handlers.doctype?.(event.doctype));
      }
    }
    reader.events.length = 0;
    writer.copyTo(reader.offset);
    source.forgetBefore(writer.copied);
  }

  /** Those of the elements around something come first, and then those of the document. */
  private handlersIn({ scope }: Frame, index: number): DocumentHandlers {
    if (index < scope.length) return scope[index]?.handlers as DocumentHandlers;
    return this.rules.ofDocument[index - scope.length] as DocumentHandlers;
  }

  private *handleEnd(event: Event & { frame: Frame }, edits: RewrittenElement): Steps {
    const tag = new RewrittenEndTag(edits.startTag.name, edits.startTag.newName);
    const { endHandler } = edits;
    yield* settle(endHandler?.(tag));
    tag.isLive = false;
    yield* this.writer.endTag(event, event.frame, edits, tag);
  }

  private *handleComment(event: Event & { frame: Frame }): Steps {
    const { frame, start, end } = event;
    const comment = new RewrittenComment(this.source.slice(start, end), this.spelling);
    for (let i = 0; i < frame.scope.length + this.rules.ofDocument.length; i++) {
      yield* settle(this.handlersIn(frame, i).comments?.(comment));
    }
    comment.isLive = false;
    const respelled = comment.respell();
    if (isEdited(comment) || respelled !== null) {
      yield* this.writer.leaf(event, comment, respelled, IN_MARKUP);
    }
  }
}

function isEdited({ removed, leading, trailing }: Token): boolean {
  return removed || leading !== NOTHING || trailing !== NOTHING;
}

function* settle(result: unknown): Steps {
  if (isThenable(result)) yield result;
}
