// The shapes of https://developers.cloudflare.com/workers/runtime-apis/html-rewriter/
import type { FollowerOptions } from '@x/html-ast';

/** Options of `HTMLRewriter`. */
export interface RewriterOptions {
  /** Decode references in values and text when they are read, and escape them when written. */
  decode?: boolean | undefined;
  /** Read `<noscript>` as text, like a browser that runs scripts. The default is true. */
  scripting?: boolean | undefined;
  /** A label that outranks all but a byte order mark. */
  encoding?: string | undefined;
  /** `maxDepth`, `maxTokenLength`, `maxAttributes` of one tag, and `maxClonedLength`. */
  limits?: FollowerOptions['limits'];
}

/** What can be inserted. A stream or a response is read as UTF-8. */
export type Content = string | ReadableStream | Response;

/** How content is inserted. */
export interface ContentOptions {
  /** Write it as markup. Otherwise it is text. */
  html?: boolean | undefined;
}

/** For the elements that a selector matches, and the text and comments at any depth inside them. */
export interface ElementHandlers {
  element?(element: Element): unknown;
  text?(text: Text): unknown;
  comments?(comment: Comment): unknown;
}

/** For the whole page. */
export interface DocumentHandlers {
  doctype?(doctype: Doctype): unknown;
  text?(text: Text): unknown;
  comments?(comment: Comment): unknown;
  end?(end: DocumentEnd): unknown;
}

/** An element, at its start tag. */
export interface Element {
  /** In lower case. Setting it renames the end tag too. */
  tagName: string;
  /** Pairs of a name and a value. */
  readonly attributes: IterableIterator<[name: string, value: string]>;
  /** Whether a handler has removed, replaced or unwrapped it. */
  readonly removed: boolean;
  readonly namespaceURI: string;
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  setAttribute(name: string, value: string): Element;
  removeAttribute(name: string): Element;
  before(content: Content, options?: ContentOptions): Element;
  after(content: Content, options?: ContentOptions): Element;
  prepend(content: Content, options?: ContentOptions): Element;
  append(content: Content, options?: ContentOptions): Element;
  replace(content: Content, options?: ContentOptions): Element;
  setInnerContent(content: Content, options?: ContentOptions): Element;
  remove(): Element;
  removeAndKeepContent(): Element;
  /** Calls a handler where the element ends, also if no end tag is written. The last one set counts. */
  onEndTag(handler: (tag: EndTag) => unknown): void;
}

/** The end of an element. */
export interface EndTag {
  name: string;
  before(content: Content, options?: ContentOptions): EndTag;
  after(content: Content, options?: ContentOptions): EndTag;
  remove(): EndTag;
}

/** A piece of a text. The last piece of each text is empty. */
export interface Text {
  readonly text: string;
  readonly lastInTextNode: boolean;
  readonly removed: boolean;
  before(content: Content, options?: ContentOptions): Text;
  after(content: Content, options?: ContentOptions): Text;
  replace(content: Content, options?: ContentOptions): Text;
  remove(): Text;
}

/** A comment, or a processing instruction. */
export interface Comment {
  text: string;
  readonly removed: boolean;
  before(content: Content, options?: ContentOptions): Comment;
  after(content: Content, options?: ContentOptions): Comment;
  replace(content: Content, options?: ContentOptions): Comment;
  remove(): Comment;
}

/** A doctype, with null for each part that it lacks. */
export interface Doctype {
  readonly name: string | null;
  readonly publicId: string | null;
  readonly systemId: string | null;
}

/** The end of the page. */
export interface DocumentEnd {
  append(content: Content, options?: ContentOptions): DocumentEnd;
}
