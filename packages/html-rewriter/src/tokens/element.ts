import { asciiLowerCase } from '@x/html-core/ascii';
import { VOID } from '@x/html-core/elements';
import { NAMESPACES } from '@x/html-core/namespaces';
import { FOREIGN_BREAKOUTS } from '@x/html-core/parsing';
import { type Frame, IN_MARKUP, type Place, placeInside } from '../reading/frame.js';
import type { Content, ContentOptions, Element, EndTag } from '../types.js';
import { checkTagName } from './ends.js';
import { StartTag } from './start-tag.js';
import { added, NOTHING, type Spelling, Token } from './token.js';

export class RewrittenElement extends Token implements Element {
  readonly startTag: StartTag;
  keepsContent = true;
  /** Written in reverse. */
  prepended = NOTHING;
  appended = NOTHING;
  endHandler: ((tag: EndTag) => unknown) | null = null;

  constructor(
    private readonly frame: Frame,
    view: string,
    private readonly spelling: Spelling,
  ) {
    super();
    this.startTag = new StartTag(frame.element, view, spelling);
  }

  get tagName(): string {
    return asciiLowerCase(this.startTag.newName ?? this.startTag.name);
  }

  set tagName(name: string) {
    this.checkIsLive();
    if (name !== this.tagName) this.startTag.newName = checkTagName(name);
  }

  /** Whether anything is left to do where the element ends. */
  get reachesEnd(): boolean {
    const inserts = this.appended !== NOTHING || this.trailing !== NOTHING;
    const changesTag = this.removed || this.startTag.newName !== null;
    return inserts || changesTag || !this.keepsContent || this.endHandler !== null;
  }

  /** Whether it is an element of HTML under the name that it has now. */
  get isHtml(): boolean {
    const { namespace, tagName } = this.frame.element;
    if (namespace === 'html' || this.startTag.newName === null) return namespace === 'html';
    // Under any other name, `<svg>` and `<math>` start nothing foreign.
    if (this.tagName === 'svg' || this.tagName === 'math') return false;
    return tagName === namespace || FOREIGN_BREAKOUTS.has(this.tagName);
  }

  /** Whether it is written with neither content nor an end tag. */
  get isEmpty(): boolean {
    const isRenamed = this.startTag.newName !== null && !this.removed;
    return this.frame.isEmpty && !(isRenamed && this.isHtml && !this.isVoid);
  }

  get isVoid(): boolean {
    return this.isHtml && VOID.has(this.tagName);
  }

  /** How its content is read once it is written. */
  get place(): Place {
    if (this.removed) return IN_MARKUP;
    if (this.startTag.newName === null) return this.frame.place;
    return this.isHtml ? placeInside(this.tagName, this.spelling.scripting) : IN_MARKUP;
  }

  get namespaceURI(): string {
    return NAMESPACES[this.frame.element.namespace];
  }

  get attributes(): IterableIterator<[string, string]> {
    return this.startTag.entries().values();
  }

  getAttribute(name: string): string | null {
    return this.startTag.get(asciiLowerCase(String(name)));
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null;
  }

  setAttribute(name: string, value: string): this {
    this.checkIsLive();
    if (!/^[^\0\t\n\f\r "'/<=>]+$/.test(name)) {
      throw new TypeError(`${JSON.stringify(name)} cannot be the name of an attribute.`);
    }
    this.startTag.set(asciiLowerCase(String(name)), String(value));
    return this;
  }

  removeAttribute(name: string): this {
    this.checkIsLive();
    this.startTag.delete(asciiLowerCase(String(name)));
    return this;
  }

  prepend(content: Content, options?: ContentOptions): this {
    this.prepended = added(this.prepended, this.insertion(content, options));
    return this;
  }

  append(content: Content, options?: ContentOptions): this {
    this.appended = added(this.appended, this.insertion(content, options));
    return this;
  }

  setInnerContent(content: Content, options?: ContentOptions): this {
    this.dropContent();
    return this.prepend(content, options);
  }

  override remove(): this {
    this.dropContent();
    return super.remove();
  }

  removeAndKeepContent(): this {
    return super.remove();
  }

  onEndTag(handler: (tag: EndTag) => unknown): void {
    this.checkIsLive();
    if (typeof handler !== 'function') throw new TypeError('Pass onEndTag a function.');
    if (this.isEmpty) throw new TypeError(`This <${this.tagName}> has no end tag.`);
    this.endHandler = handler;
  }

  private dropContent(): void {
    this.checkIsLive();
    this.keepsContent = false;
    this.prepended = this.appended = NOTHING;
  }
}
