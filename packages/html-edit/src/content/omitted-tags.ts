// A tag may be left out only because of what follows it. When an edit changes that, it is written.
// https://html.spec.whatwg.org/#optional-tags

import type { Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { IN_HEAD, OPTIONAL_END } from '@x/html-core/elements';
import { isHtml } from '@x/html-core/nodes';
import { hasEndTag, ROOTS } from '../elements.js';
import type { Opening } from './pieces.js';

/** Whatever ends one of these also ends the elements in it whose end tag is optional. */
const CLOSES_CHILDREN = /* @__PURE__ */ words(`article aside blockquote body colgroup dd details
  div dl fieldset figure footer header html li main menu nav ol optgroup ruby section select table
  tbody td template tfoot th thead tr ul`);

/** Writes a tag. One that is `implied` is left out of the page, and only used to check it. */
type WriteTag = (at: number, tag: string, implied: boolean) => void;

/** Follows the omitted tags since the last thing that was written. */
export class OmittedTags {
  /** Elements that have ended without an end tag, innermost first. */
  private unclosed: Element[] = [];
  /** Elements that have begun without a start tag, outermost first. */
  private unopened: Element[] = [];
  /** What first followed them, if it has been deleted. */
  private lost: Opening | null = null;

  constructor(private readonly write: WriteTag) {}

  startOmitted(element: Element): void {
    // However the body begins, that ends the head.
    if (isHtml(element, 'body') && isHtml(this.unclosed.at(-1), 'head')) this.unclosed.pop();
    this.unopened.push(element);
  }

  endOmitted(element: Element, at: number): void {
    if (isHtml(element, ROOTS) && this.unopened.at(-1) === element) {
      this.unopened.pop();
      return;
    }
    this.beforeEnd(element, at);
    this.unclosed.push(element);
  }

  deleted(opening: Opening): void {
    this.lost ??= opening;
  }

  /** Comes before a start tag, text or comment of the original. */
  beforeOriginal(opening: Opening, at: number): void {
    if (this.lost !== null) {
      const closesAlike = opening === this.lost && !opening.startsWith('#');
      if (!closesAlike && opening !== 'body') this.writeEndTags(at);
      // Whitespace is not worth a start tag: it may as well land before the element.
      if (opening === '#space' && this.unopened.length > 0) return;
      this.writeStartTags(opening, at, false);
    }
    this.reset();
  }

  beforeInsertion(opening: Opening, at: number, isMarkup: boolean): void {
    this.writeEndTags(at);
    this.writeStartTags(opening, at, isMarkup);
    this.reset();
  }

  beforeEndTag(element: Element, at: number): void {
    this.beforeEnd(element, at);
    this.reset();
  }

  private beforeEnd(element: Element, at: number): void {
    if (this.lost !== null) {
      const endsThem =
        isHtml(element, CLOSES_CHILDREN) &&
        this.unopened.length === 0 &&
        this.unclosed.every((child) => isHtml(child, OPTIONAL_END));
      if (!endsThem) this.writeEndTags(at);
      // `</p>` and `</br>` imply their own start.
      const impliesItself = hasEndTag(element) && /^(?:p|br)$/.test(element.tagName);
      if (impliesItself && this.unopened.at(-1) === element) this.unopened.pop();
      this.writeStartTags('#other', at, false);
      this.lost = null;
    }
    this.unopened = [];
  }

  private writeEndTags(at: number): void {
    for (const { tagName } of this.unclosed) this.write(at, `</${tagName}>`, false);
    this.unclosed = [];
  }

  private writeStartTags(opening: Opening, at: number, isMarkup: boolean): void {
    for (const [index, { tagName }] of this.unopened.entries()) {
      const implied = implies(this.unopened[index + 1]?.tagName ?? opening, tagName);
      if (!implied || isMarkup) this.write(at, `<${tagName}>`, implied);
    }
  }

  private reset(): void {
    if (this.unclosed.length > 0) this.unclosed = [];
    if (this.unopened.length > 0) this.unopened = [];
    this.lost = null;
  }
}

/** Whether the parser opens `parent` by itself on meeting `opening`. */
function implies(opening: Opening, parent: string): boolean {
  switch (parent) {
    case 'html':
      return opening !== '#other' && opening !== '#space';
    case 'head':
      return IN_HEAD.has(opening);
    case 'body':
      return opening === '#text' || !(opening.startsWith('#') || IN_HEAD.has(opening));
    case 'tbody':
      return opening === 'tr';
    case 'tr':
      return opening === 'td' || opening === 'th';
    case 'colgroup':
      return opening === 'col';
    default:
      return false;
  }
}
