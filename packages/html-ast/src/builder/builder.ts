import type { Document, Element, Fragment } from '@x/html-core/nodes';
import type { Span, TextMode } from '@x/html-tokenizer';
import type { Reporter } from '../follower/reporter.js';
import type { ParseOptions } from '../options.js';
import { ownLength } from '../output/serialize.js';
import { cloneElement, newFragment, setEndTag } from '../tree/nodes.js';
import { Budget } from './budget.js';
import { TreeErrors } from './errors.js';
import { FormattingList } from './formatting-list.js';
import { Mode, Step } from './mode.js';
import { type OpenElement, OpenElements, type StackOwner } from './open-elements.js';
import type { SelectedContent } from './selectedcontent.js';
import { SourceText } from './source-text.js';
import { Tag, TagNumbers } from './tags.js';
import type { Patches } from './template-for/patches.js';

/** What the parser needs to know of a fragment's context element, which is not on the stack. */
export type Context = Pick<OpenElement, 'element' | 'tag' | 'flags'>;

/**
 * All that the insertion modes share.
 * https://html.spec.whatwg.org/#parse-state
 */
export class Builder implements StackOwner {
  mode = Mode.Initial;
  /** The mode to return to after raw text. */
  originalMode = Mode.Initial;
  templateModes: Mode[] = [];
  readonly open: OpenElements;
  readonly formatting: FormattingList;
  readonly tags = new TagNumbers();

  context: Context | null = null;
  /** Whether the context is in a page that is in quirks mode. */
  hasQuirkyContext = false;
  head: Element | null = null;
  form: OpenElement | null = null;
  framesetOk = true;
  fosterParenting = false;
  /** Whether any element has been foster-parented, and so stands before what was read earlier. */
  hasFostered = false;

  /** How the tokenizer is to read what follows the start tag being processed. */
  textMode: TextMode = 'data';
  /** Where the last `<pre>`, `<listing>` or `<textarea>` began. A newline after one is dropped. */
  preformattedStart = -1;
  /** False while it is certain that no text has held a U+0000. */
  mayHaveNull = false;

  readonly source = new SourceText();
  readonly budget: Budget;
  readonly errors: TreeErrors | null;
  readonly appliesTemplateFor: boolean;
  /** Set by a `TreeFollower`. It is given the nodes, and the tree is not. */
  reporter: Reporter<unknown> | null = null;
  // Few pages need these, so they are made on first use.
  selectedContent: SelectedContent | null = null;
  patches: Patches | null = null;
  rootAttributeNames: Map<Element, Set<string>> | null = null;

  private readonly templateContents: Fragment[] = [];
  private endTags: Map<Element, Span> | null = null;

  constructor(
    readonly root: Document | Fragment,
    options: ParseOptions,
  ) {
    this.budget = new Budget(options.limits);
    this.open = new OpenElements(root, this.budget.maxDepth, this);
    this.formatting = new FormattingList(this.open.floor);
    this.errors = options.onError ? new TreeErrors(options.onError, this.open, this.source) : null;
    this.appliesTemplateFor = options.templateFor ?? true;
  }

  /** The place of the `<html>` element, or of what stands in for it in a fragment. */
  get html(): OpenElement {
    return this.open.floor.above as OpenElement;
  }

  /** https://html.spec.whatwg.org/#adjusted-current-node */
  get adjustedCurrent(): Context {
    return (this.open.depth === 1 && this.context) || this.open.current;
  }

  get isQuirks(): boolean {
    return this.root.type === 'document' ? this.root.mode === 'quirks' : this.hasQuirkyContext;
  }

  /** Here forms nest, and do without the form element pointer. */
  get inTemplateContents(): boolean {
    return this.open.topmost(Tag.Template) !== undefined || this.context?.tag === Tag.Template;
  }

  switchTo(mode: Mode): Step {
    this.mode = mode;
    return Step.Done;
  }

  reprocessIn(mode: Mode): Step {
    this.mode = mode;
    return Step.Reprocess;
  }

  /** Copies a formatting element, within the limits. */
  clone(element: Element): Element {
    this.budget.spendNode();
    this.budget.spendAttributes(element.attributes.length);
    this.budget.spendCloned(ownLength(element), this.open.offset);
    return cloneElement(element);
  }

  createTemplateContents({ contentStart, contentEnd }: Element): Fragment {
    const contents = newFragment(this.root.scripting, contentStart, contentEnd);
    if (this.reporter === null) this.templateContents.push(contents);
    return contents;
  }

  /** Notes the end tag of `<body>` or `<html>`, which stay open for anything that follows it. */
  noteEndTag(open: OpenElement, { start, end }: Span): void {
    const { element } = open;
    this.reporter?.endTagNoted(open, { start, end });
    this.endTags ??= new Map();
    // An end tag that was only implied does not replace one that was written.
    if (start < end || !this.endTags.has(element)) this.endTags.set(element, { start, end });
  }

  onWatchedClosed({ element, tag }: OpenElement): void {
    if (tag === Tag.Option) {
      this.selectedContent?.optionClosed(element);
    } else if (element.content !== null) {
      element.content.end = element.contentEnd;
      this.patches?.close(element.content);
    }
  }

  onTooDeep(): never {
    return this.budget.refuseDepth(this.open.offset);
  }

  /** https://html.spec.whatwg.org/#stop-parsing */
  finish(): void {
    this.open.popAbove(this.open.floor);
    this.patches?.settleAll();
    this.endTags?.forEach(({ start, end }, element) => {
      setEndTag(element, start, end);
    });
    const { text } = this.source;
    this.root.source = text;
    this.root.end = text.length;
    for (const contents of this.templateContents) contents.source = text;
  }
}
