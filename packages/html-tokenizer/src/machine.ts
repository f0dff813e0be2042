import { AttributeList } from './attribute-list.js';
import type { ErrorCode } from './errors/messages.js';
import type { ErrorQueue } from './errors/queue.js';
import { Decode, Input } from './input.js';
import { ModeChooser } from './standalone/mode-chooser.js';
import { State } from './state.js';
import { TokenMaker } from './token-maker.js';
import type { DoctypeToken, StartTagToken, TextMode, TokenHandler } from './types.js';

export type DoctypeParts = Omit<DoctypeToken, 'type' | 'start' | 'end'>;

/** All that the states share: the input, the token being read, and the way out to the handler. */
export class Machine extends Input {
  state = State.Data;
  /** The offset at which the token being read began. */
  start = 0;
  /** The offset of the last `<`, which ends the text if markup turns out to follow. */
  lessThan = 0;
  /** The part of this run of text that came before markup which is dropped from it, such as `</>`. */
  earlierText: string | null = null;

  tagName = '';
  isEndTag = false;
  readonly attributes: AttributeList;
  attributeName = '';
  attributeNameEnd = 0;
  /** Told of each attribute as written, duplicates too. The value is at the mark, if it has one. */
  onAttribute: ((valueEnd: number | null, isDuplicate: boolean) => void) | null = null;

  lastStartTag = '';
  /** How many letters of an expected word have been seen, where the standard has a buffer. */
  matched = 0;
  /** The only keyword that can still follow `<!`. */
  keyword: '--' | 'doctype' | '[CDATA[' = '--';
  doctype = emptyDoctype();
  target = '';

  /** Made once the handler leaves a choice to it. */
  private modeChooser: ModeChooser | null = null;
  private readonly tokens: TokenMaker;

  constructor(
    private readonly handler: TokenHandler,
    errors: ErrorQueue | null,
    readonly xhtml: boolean,
    maxAttributes: number,
  ) {
    super(errors);
    this.attributes = new AttributeList(maxAttributes);
    this.tokens = new TokenMaker(handler.keepsTokens === false);
  }

  /** Reports an error at the next character. */
  error(code: ErrorCode): void {
    this.errors?.add(code, this.offset);
  }

  /** Consumes text up to and including the next `<`. False if the chunk ends first. */
  skipPastLessThan(): boolean {
    if (!this.skipPast('<')) return false;
    this.lessThan = this.offset - 1;
    return true;
  }

  /** Whether `<![CDATA[` opens a section here. */
  takesCdata(): boolean {
    if (this.xhtml) return true;
    return this.handler.inForeignContent?.() ?? this.modeChooser?.inForeignContent() ?? false;
  }

  /** Emits the text before the offset `end`, if there is any. The next token starts there. */
  emitText(end: number, decode: Decode): void {
    const { start } = this;
    if (end === start) return;
    let text = this.cut(end - this.base, decode);
    if (this.earlierText !== null) {
      text = this.earlierText + text;
      this.earlierText = null;
    }
    this.start = end;
    this.errors?.release(end);
    this.handler.onText?.(this.tokens.text(text, start, end));
  }

  // The methods below are called once the token's last character has been consumed.

  emitTag(selfClosing: boolean): State {
    if (!this.isEndTag) return this.emitStartTag(this.tagName, selfClosing);
    if (this.attributes.take().length > 0)
      this.errors?.add('end-tag-with-attributes', this.offset - 1);
    if (selfClosing) this.errors?.add('end-tag-with-trailing-solidus', this.offset - 1);
    return this.emitEndTag(this.tagName);
  }

  emitStartTag(tagName: string, selfClosing: boolean): State {
    const { start } = this;
    const attributes = this.attributes.take();
    const end = this.endToken();
    const token = this.tokens.startTag(tagName, attributes, selfClosing, start, end);
    const mode = this.handler.onStartTag?.(token);
    return mode === 'data' ? State.Data : this.stateAfter(token, mode);
  }

  private stateAfter(token: StartTagToken, mode: unknown): State {
    this.lastStartTag = token.tagName;
    // Handlers written as `(token) => list.push(token)` return a value without meaning to.
    const state = stateOf(mode);
    if (state !== null) return state;
    this.modeChooser ??= new ModeChooser(this.xhtml);
    return stateOf(this.modeChooser.startTag(token)) as State;
  }

  emitEndTag(tagName: string): State {
    const { start } = this;
    const end = this.endToken();
    this.modeChooser?.endTag(tagName);
    this.handler.onEndTag?.(this.tokens.endTag(tagName, start, end));
    return State.Data;
  }

  /** Emits the comment that began at the mark, less its last `closer` characters. */
  emitComment(closer: number): State {
    const { start } = this;
    const text = this.cut(this.index - closer, Decode.Nulls);
    const end = this.endToken();
    this.handler.onComment?.({ type: 'comment', text, start, end });
    return State.Data;
  }

  emitDoctype(): State {
    const { doctype, start } = this;
    this.doctype = emptyDoctype();
    const end = this.endToken();
    this.handler.onDoctype?.({ type: 'doctype', ...doctype, start, end });
    return State.Data;
  }

  /** Emits the CDATA section that began at the mark, less its last `closer` characters. */
  emitCdata(closer: number): State {
    const { start } = this;
    const text = this.cutKeepingNulls(closer);
    const end = this.endToken();
    if (text !== '') this.handler.onText?.(this.tokens.text(text, start, end));
    return State.Data;
  }

  /** Emits the instruction whose data began at the mark, less its last `closer` characters. */
  emitProcessingInstruction(closer: number): State {
    const { target, start } = this;
    const data = this.cutKeepingNulls(closer);
    const end = this.endToken();
    this.handler.onProcessingInstruction?.({
      type: 'processingInstruction',
      target,
      data,
      start,
      end,
    });
    return State.Data;
  }

  emitEnd(): void {
    this.errors?.release(Number.POSITIVE_INFINITY);
    this.handler.onEnd?.();
  }

  private cutKeepingNulls(closer: number): string {
    this.errors?.allowNulls(this.start, this.offset);
    return this.cut(this.index - closer, Decode.Newlines);
  }

  /** Begins a run of text after the token just read, and returns the offset between the two. */
  private endToken(): number {
    const end = this.offset;
    this.start = end;
    this.mark = this.index;
    this.errors?.release(end);
    return end;
  }
}

function emptyDoctype(): DoctypeParts {
  return { name: null, publicId: null, systemId: null, forceQuirks: false };
}

/** The state that a text mode begins in, or null for anything that is not one. */
export function stateOf(mode: TextMode | unknown): State | null {
  switch (mode) {
    case 'data':
      return State.Data;
    case 'rcdata':
      return State.Rcdata;
    case 'rawtext':
      return State.Rawtext;
    case 'script':
      return State.ScriptData;
    case 'plaintext':
      return State.Plaintext;
    default:
      return null;
  }
}
