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
import { inBody } from '../modes/in-body.js';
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
import type { Builder } from './builder.js';
import { insertComment } from './comments.js';
import { inForeignContent } from './foreign-content.js';
import { type EndOfInput, Mode, type ModeToken, Step } from './mode.js';
import { shortCutEndTag, shortCutStartTag, shortCutText } from './short-cut.js';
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

  onStartTag(token: StartTagToken): TextMode {
    const { b } = this;
    begin(b, token, token.start);
    b.budget.spendAttributes(token.attributes.length);
    const tag = b.tags.html(token.tagName);
    if (shortCutStartTag(b, token, tag)) return 'data';
    dispatch(b, token, tag);
    b.errors?.checkSelfClosing(token);
    const { textMode } = b;
    b.textMode = 'data';
    return textMode;
  }

  onEndTag(token: EndTagToken): void {
    const { b } = this;
    begin(b, token, token.start);
    if (!shortCutEndTag(b, token)) dispatch(b, token, b.tags.html(token.tagName));
  }

  onText(token: TextToken): void {
    const { b } = this;
    const followsPreformatted = b.open.offset === b.preformattedStart;
    begin(b, token, token.start);
    b.mayHaveNull = this.tokenizer.mayHaveEmittedNull;
    if (!followsPreformatted && shortCutText(b, token)) return;
    b.errors?.checkCdata(token);
    const rules = followsPreformatted ? dispatchPreformatted : dispatch;
    rules(b, token, Tag.None);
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

/** A newline just after `<pre>` and its like is dropped. */
function dispatchPreformatted(b: Builder, token: TextToken): void {
  if (token.text.startsWith('\n')) dropWhitespace(b, token, 1);
  if (token.text !== '') dispatch(b, token, Tag.None);
}

function dispatch(b: Builder, token: ModeToken, tag: Tag): void {
  let rules = b.open.current.flags & Is.Foreign ? inForeignContent : MODES[b.mode];
  while (rules(b, token, tag) === Step.Reprocess) rules = MODES[b.mode];
}

/** Called through a table, each is compiled on its own, so one that is met late disturbs no other. */
const MODES: Record<Mode, (b: Builder, token: ModeToken, tag: Tag) => Step> = {
  [Mode.Initial]: initial,
  [Mode.BeforeHtml]: beforeHtml,
  [Mode.BeforeHead]: beforeHead,
  [Mode.InHead]: inHead,
  [Mode.InHeadNoscript]: inHeadNoscript,
  [Mode.AfterHead]: afterHead,
  [Mode.InBody]: inBody,
  [Mode.Text]: text,
  [Mode.InTable]: inTable,
  [Mode.InCaption]: inCaption,
  [Mode.InColumnGroup]: inColumnGroup,
  [Mode.InTableBody]: inTableBody,
  [Mode.InRow]: inRow,
  [Mode.InCell]: inCell,
  [Mode.InTemplate]: inTemplate,
  [Mode.AfterBody]: afterBody,
  [Mode.InFrameset]: inFrameset,
  [Mode.AfterFrameset]: afterFrameset,
  [Mode.AfterAfterBody]: afterAfterBody,
  [Mode.AfterAfterFrameset]: afterAfterFrameset,
};
