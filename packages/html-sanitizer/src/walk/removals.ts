import type { Comment, Element, ProcessingInstruction, Span } from '@x/html-ast';
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { isHtml } from '@x/html-core/nodes';
import { attributeSpans } from '@x/html-tokenizer';

/** Something that `sanitize` left out, and its offsets in the source. */
export interface Removal extends Span {
  /** An `element` went with its content. With `tags`, the content stayed. */
  type:
    | 'element'
    | 'tags'
    | 'attribute'
    | 'class'
    | 'style'
    | 'comment'
    | 'processingInstruction'
    | 'text';
  /** The name of the element, attribute, class or property, or the instruction's target. Otherwise empty. */
  name: string;
  /**
   * - `unsafe`: no policy keeps it.
   * - `policy`: this policy does not keep it.
   * - `address`: it has a URL that this policy does not allow.
   * - `hidden`: it was hidden, and would have shown.
   * - `unstable`: it could be read differently when the result is parsed.
   */
  reason: 'unsafe' | 'policy' | 'address' | 'hidden' | 'unstable';
}

type Reason = Removal['reason'];

/** The parser supplies these wherever they are missing, so leaving their tags out changes nothing. */
const SUPPLIED = /* @__PURE__ */ words('body colgroup head tbody tr');

/** Notes whether a walk changes anything, and reports what it removes. */
export class Changes {
  any = false;
  /** Where to say that a removal was, while the nodes are not from the source. */
  within: Span | null = null;
  /** The first element seen for each start tag, so that the parser's copies are not reported. */
  private originals: Map<number, Element> | undefined;
  private located: { element: Element; spans: Map<string, Span> } | undefined;

  constructor(
    private readonly onRemove?: (removal: Removal) => void,
    private readonly source = '',
  ) {}

  amend(): void {
    this.any = true;
  }

  removeElement(element: Element, type: 'element' | 'tags', reason: Reason): void {
    const losesContent = type === 'element' && element.children.length > 0;
    if (element.origin === 'implied' && isHtml(element, SUPPLIED) && !losesContent) return;
    if (this.note(element)) this.report(type, element.tagName, reason, element);
  }

  removeAttribute(element: Element, name: string, reason: Reason): void {
    if (this.note(element)) this.report('attribute', name, reason, this.spanOf(element, name));
  }

  removeClass(element: Element, name: string): void {
    if (this.note(element)) this.report('class', name, 'policy', this.spanOf(element, 'class'));
  }

  removeStyle(element: Element, property: string, reason: Reason): void {
    if (this.note(element)) this.report('style', property, reason, this.spanOf(element, 'style'));
  }

  removeText(text: Span, reason: Reason): void {
    this.any = true;
    this.report('text', '', reason, text);
  }

  removeLeaf(node: Comment | ProcessingInstruction, reason: Reason): void {
    this.any = true;
    this.report(node.type, node.type === 'comment' ? '' : node.target, reason, node);
  }

  /** All the text or all the tags of the input have gone. */
  removeAll(type: 'text' | 'tags', input: Span): void {
    this.report(type, '', 'unstable', input);
  }

  /** Notes a change to an element, and says whether to report it. */
  private note(element: Element): boolean {
    this.any = true;
    if (this.onRemove === undefined) return false;
    if (this.within !== null || element.origin === 'implied') return true;
    this.originals ??= new Map();
    if (!this.originals.has(element.start)) this.originals.set(element.start, element);
    return element.origin === 'source' || this.originals.get(element.start) === element;
  }

  private report(type: Removal['type'], name: string, reason: Reason, span: Span): void {
    const { start, end } = this.within ?? span;
    this.onRemove?.({ type, name, reason, start, end });
  }

  /** An attribute's own span, or else that of the start tag. */
  private spanOf(element: Element, name: string): Span {
    if (this.within !== null) return this.within;
    if (this.located?.element !== element) this.located = { element, spans: this.spansIn(element) };
    const { start, contentStart } = element;
    return this.located.spans.get(asciiLowerCase(name)) ?? { start, end: contentStart };
  }

  private spansIn({ start, contentStart }: Element): Map<string, Span> {
    // A node that was made, or moved here from another tree, has no tag in this source.
    const isWritten = /^<[a-z].*>$/is.test(this.source.slice(start, contentStart));
    const spans = isWritten ? attributeSpans(this.source, start) : [];
    return new Map(spans.filter((span) => !span.isDuplicate).map((span) => [span.name, span]));
  }
}
