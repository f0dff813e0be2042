import type {
  CommentToken,
  DoctypeToken,
  EndTagToken,
  ProcessingInstructionToken,
  StartTagToken,
  TextMode,
  TextToken,
  Token,
  TokenHandler,
  TokenizerOptions,
} from '@x/html-tokenizer';
import { Tokenizer } from '@x/html-tokenizer';
import { afterAfterBody } from '../modes/after-after-body.js';
import { afterAfterFrameset } from '../modes/after-after-frameset.js';
import { afterBody } from '../modes/after-body.js';
import { afterFrameset } from '../modes/after-frameset.js';
import { afterHead } from '../modes/after-head.js';
import { beforeHead } from '../modes/before-head.js';
import { beforeHtml } from '../modes/before-html.js';
import { isTablePart } from '../modes/common.js';
import { inBody, inBodyText } from '../modes/in-body.js';
import { inBodyStartTag } from '../modes/in-body-start-tags.js';
import { inCaption } from '../modes/in-caption.js';
import { inCell } from '../modes/in-cell.js';
import { inColumnGroup } from '../modes/in-column-group.js';
import { inFrameset } from '../modes/in-frameset.js';
import { inHead } from '../modes/in-head.js';
import { inHeadNoscript } from '../modes/in-head-noscript.js';
import { inRow } from '../modes/in-row.js';
import { inTable } from '../modes/in-table.js';
import { inTableBody } from '../modes/in-table-body.js';
import { inTemplate } from '../modes/in-template.js';
import { initial, initialDoctype } from '../modes/initial.js';
import { text } from '../modes/text.js';
import { newComment, newInstruction } from '../tree/nodes.js';
import { adoptionAgency } from './adoption-agency.js';
import type { Builder } from './builder.js';
import { insertComment } from './comments.js';
import { inForeignContent } from './foreign-content.js';
import { type EndOfInput, Mode, type ModeToken, Step } from './mode.js';
import { dropWhitespace } from './split-text.js';
import { Is, Tag } from './tags.js';

/**
 * Takes tokens from the tokenizer and sends each to the rules that apply.
 * https://html.spec.whatwg.org/#tree-construction-dispatcher
 */
export class Dispatcher implements TokenHandler {
  readonly keepsTokens = false;
  protected readonly tokenizer: Tokenizer;

  constructor(
    protected readonly b: Builder,
    options: TokenizerOptions,
  ) {
    this.tokenizer = new Tokenizer(this, options);
  }

  write(chunk: string): void {
    // Anything else is for the tokenizer to refuse.
    if (typeof chunk === 'string') this.b.source.append(chunk);
    this.tokenizer.write(chunk);
  }

  end(): void {
    this.tokenizer.end();
  }

  // Nearly all tokens are in body, and nearly all end tags are the current node's. Sending them
  // straight to their rule saves a few switches on each.

  onStartTag(token: StartTagToken): TextMode {
    const { b } = this;
    begin(b, token, token.start);
    b.budget.spendAttributes(token.attributes.length);
    const tag = b.tags.html(token.tagName);
    if (hasBodyRules(b) && !isTablePart(tag)) inBodyStartTag(b, token, tag);
    else dispatch(b, token, tag);
    b.errors?.checkSelfClosing(token);
    const { textMode } = b;
    if (textMode !== 'data') b.textMode = 'data';
    return textMode;
  }

  onEndTag(token: EndTagToken): void {
    const { b } = this;
    begin(b, token, token.start);
    const { current } = b.open;
    if (!hasBodyRules(b) || current.element.tagName !== token.tagName) {
      dispatch(b, token, b.tags.html(token.tagName));
    } else if (!(current.flags & Is.ComplexEnd)) {
      b.open.popWith(token);
    } else if (current.entry !== null) {
      adoptionAgency(b, token, current.tag);
    } else {
      dispatch(b, token, current.tag);
    }
  }

  onText(token: TextToken): void {
    const { b } = this;
    const followsPreformatted = b.open.offset === b.preformattedStart;
    begin(b, token, token.start);
    b.errors?.checkCdata(token);
    if (followsPreformatted && token.text.startsWith('\n')) {
      dropWhitespace(b, token, 1);
      if (token.text === '') return;
    }
    b.mayHaveNull = this.tokenizer.mayHaveEmittedNull;
    if (hasBodyRules(b)) inBodyText(b, token);
    else dispatch(b, token, Tag.None);
  }

  onComment(token: CommentToken): void {
    begin(this.b, token, token.start);
    insertComment(this.b, newComment(token.text, token.start, token.end));
  }

  onProcessingInstruction(token: ProcessingInstructionToken): void {
    begin(this.b, token, token.start);
    insertComment(this.b, newInstruction(token, token));
  }

  onDoctype(token: DoctypeToken): void {
    const { b } = this;
    begin(b, token, token.start);
    if (b.mode === Mode.Initial) {
      initialDoctype(b, token);
      return;
    }
    b.errors?.misplacedDoctype();
  }

  onEnd(): void {
    const { b } = this;
    const { length } = b.source;
    const token: EndOfInput = { type: 'end', start: length, end: length };
    begin(b, token, token.start);
    dispatch(b, token, Tag.None);
    b.finish();
  }

  inForeignContent(): boolean {
    return (this.b.open.current.flags & Is.Foreign) !== 0;
  }
}

/** Callers read `start`, since each sees one shape of token. Here there would be seven, which is slow. */
function begin(b: Builder, token: Token | EndOfInput, start: number): void {
  b.open.offset = start;
  if (b.errors !== null) b.errors.token = token;
}

/** A cell has the rules of the body for all but the tags of tables. */
function hasBodyRules({ mode, open }: Builder): boolean {
  return (mode === Mode.InBody || mode === Mode.InCell) && !(open.current.flags & Is.Foreign);
}

function dispatch(b: Builder, token: ModeToken, tag: Tag): void {
  if (b.open.current.flags & Is.Foreign && inForeignContent(b, token, tag)) return;
  while (inCurrentMode(b, token, tag) === Step.Reprocess);
}

function inCurrentMode(b: Builder, token: ModeToken, tag: Tag): Step {
  switch (b.mode) {
    case Mode.Initial:
      return initial(b, token);
    case Mode.BeforeHtml:
      return beforeHtml(b, token, tag);
    case Mode.BeforeHead:
      return beforeHead(b, token, tag);
    case Mode.InHead:
      return inHead(b, token, tag);
    case Mode.InHeadNoscript:
      return inHeadNoscript(b, token, tag);
    case Mode.AfterHead:
      return afterHead(b, token, tag);
    case Mode.InBody:
      return inBody(b, token, tag);
    case Mode.Text:
      return text(b, token);
    case Mode.InTable:
      return inTable(b, token, tag);
    case Mode.InCaption:
      return inCaption(b, token, tag);
    case Mode.InColumnGroup:
      return inColumnGroup(b, token, tag);
    case Mode.InTableBody:
      return inTableBody(b, token, tag);
    case Mode.InRow:
      return inRow(b, token, tag);
    case Mode.InCell:
      return inCell(b, token, tag);
    case Mode.InTemplate:
      return inTemplate(b, token, tag);
    case Mode.AfterBody:
      return afterBody(b, token, tag);
    case Mode.InFrameset:
      return inFrameset(b, token, tag);
    case Mode.AfterFrameset:
      return afterFrameset(b, token, tag);
    case Mode.AfterAfterBody:
      return afterAfterBody(b, token, tag);
    case Mode.AfterAfterFrameset:
      return afterAfterFrameset(b, token, tag);
  }
}
