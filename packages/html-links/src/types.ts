import type { Element, Limits, Span } from '@x/html-ast';

/** What a URL is for. `resource` is anything else that a browser may load or connect to. */
export type LinkKind =
  | 'navigation'
  | 'form'
  | 'ping'
  | 'citation'
  | 'image'
  | 'media'
  | 'font'
  | 'script'
  | 'stylesheet'
  | 'frame'
  | 'object'
  | 'resource'
  | 'metadata';

/** One URL in a page. `start` to `end` is where it is written in the page's source. */
export interface Link extends Span {
  /** The absolute URL. Null if it is invalid, or relative with nothing to resolve it against. */
  url: string | null;
  /** As written, with character references and CSS escapes decoded and outer spaces removed. */
  raw: string;
  kind: LinkKind;
  /** Inside a `srcdoc`, this belongs to the frame's own document. */
  element: Element;
  /** The name of the attribute, or null for the text of a `<style>`. */
  attribute: string | null;
  /** The page's `<iframe>` whose `srcdoc` holds the link, or null. */
  frame: Element | null;
}

/** Options of `findLinks`, `resolveLinks` and `relink`. */
export interface LinkOptions {
  /** The address that the page came from. */
  url?: string | URL;
  /** A label of the page's encoding, in which queries are escaped. The default is UTF-8. */
  encoding?: string;
  /** The parser's limits apply to each `srcdoc`. */
  limits?: Limits & {
    /** How many `srcdoc` documents may be inside one another. The default is 10. */
    maxSrcdocDepth?: number;
  };
}

/** Gives the URL to write in place of a link's, without any escaping, or nothing to leave it. */
export type Rewrite = (link: Link) => string | null | undefined;
