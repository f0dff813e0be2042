import type {
  CommentToken,
  DoctypeToken,
  EndTagToken,
  ProcessingInstructionToken,
  StartTagToken,
  TextMode,
  TextToken,
  TokenizerOptions,
} from '@x/html-tokenizer';
import { leadingWhitespace } from '../ascii.js';
import type { Builder } from '../builder/builder.js';
import { Dispatcher } from '../builder/dispatcher.js';
import { Mode } from '../builder/mode.js';
import { offsetAfterWhitespace } from '../builder/split-text.js';
import { Is, Tag } from '../builder/tags.js';
import { Reporter } from './reporter.js';
import type { TreeListener } from './types.js';

/** Directly in a table, a run of text moves or stays as a whole. So much is held to see which. */
const MAX_TABLE_TEXT = 64 * 1024;
/** More than a tokenizer holds back of ordinary text. */
const SHORT = 64;

/** Sends each token to the builder, and then reports what came of it. */
export class FollowingDispatcher<State> extends Dispatcher {
  /** Where the last token ended. */
  offset = 0;
  private readonly reporter: Reporter<State>;
  /** How much was held after the last attempt to pass text on, and from which offset. */
  private stuck = { offset: 0, length: 0 };

  constructor(
    b: Builder,
    private readonly listener: TreeListener<State>,
    options: TokenizerOptions,
  ) {
    super(b, options);
    b.reporter = this.reporter = new Reporter(b, listener);
  }

  override write(chunk: string): void {
    super.write(chunk);
    this.passTextOn();
    const { source, tags, open, formatting, budget } = this.b;
    source.forgetBefore(this.offset);
    tags.forgetUnless((tag) => open.topmost(tag) !== undefined);
    // An `<object>` that a cell closes leaves its marker in the list for good.
    if (formatting.last.level > budget.maxDepth) budget.refuseDepth(this.offset);
  }

  override onStartTag(token: StartTagToken): TextMode {
    const mode = super.onStartTag(token);
    this.reporter.catchUp();
    this.offset = token.end;
    return mode;
  }

  override onEndTag(token: EndTagToken): void {
    const { reporter } = this;
    reporter.endTag = token;
    super.onEndTag(token);
    reporter.catchUp();
    reporter.endTag = null;
    this.offset = token.end;
  }

  override onText(token: TextToken): void {
    const { text, start, end } = token;
    const count = endsAtText(this.b.mode) ? leadingWhitespace(text) : 0;
    if (count === 0 || count === text.length) {
      this.followText(token);
      return;
    }
    const middle = offsetAfterWhitespace(this.b.source, token, count);
    this.followText({ type: 'text', text: text.slice(0, count), start, end: middle });
    this.followText({ type: 'text', text: text.slice(count), start: middle, end });
  }

  override onComment(token: CommentToken): void {
    this.b.open.offset = token.start;
    this.listener.onComment?.(token, this.reporter.parentOfComment());
    this.offset = token.end;
  }

  override onProcessingInstruction(token: ProcessingInstructionToken): void {
    this.b.open.offset = token.start;
    this.listener.onProcessingInstruction?.(token, this.reporter.parentOfComment());
    this.offset = token.end;
  }

  override onDoctype(token: DoctypeToken): void {
    super.onDoctype(token);
    this.listener.onDoctype?.(token);
    this.offset = token.end;
  }

  override onEnd(): void {
    super.onEnd();
    this.reporter.catchUp();
    this.offset = this.b.source.length;
  }

  private followText(token: TextToken): void {
    // The builder may trim the token, and the tokenizer will use it again.
    const { text, start, end } = token;
    super.onText(token);
    this.reporter.catchUp();
    const parent = this.reporter.parentOfText();
    this.listener.onText?.({ type: 'text', text, start, end }, parent);
    this.offset = end;
  }

  private passTextOn(): void {
    const { source, open, mode } = this.b;
    const held = source.length - this.offset;
    const { flags, tag } = open.current;
    const isInTable = flags & Is.TableStructure || tag === Tag.Colgroup;
    const isInTemplateRows = tag === Tag.Template && mode !== Mode.InBody;
    if ((isInTable || isInTemplateRows) && held <= MAX_TABLE_TEXT) return;
    // Looking again only once it has doubled keeps `&#000…` in small chunks linear.
    if (held > SHORT && this.stuck.offset === this.offset && held < 2 * this.stuck.length) return;
    this.tokenizer.flushText();
    this.stuck = { offset: this.offset, length: source.length - this.offset };
  }
}

/** The modes that keep leading whitespace to themselves, and pass the rest of a text on. */
function endsAtText(mode: Mode): boolean {
  return mode <= Mode.AfterHead || mode === Mode.InColumnGroup;
}
