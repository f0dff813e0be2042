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
  /** The absolute URL. Null if it is invalid, a placeholder, or relative with no base. */
  url: string | null;
  /** As written, with character references and CSS escapes decoded and outer spaces removed. */
  raw: string;
  kind: LinkKind;
  /** Inside a `srcdoc` or a comment, this belongs to a tree of that markup. */
  element: Element;
  /** The name of the attribute, or null for the text of a `<style>` or an import map. */
  attribute: string | null;
  /** The page's `<iframe>` whose `srcdoc` holds the link, or null. */
  frame: Element | null;
}

/** Options of `findLinks`, `resolveLinks` and `relink`. */
export interface LinkOptions {
  /** The URL that the page came from. */
  url?: string | URL;
  /** A label of the page's encoding, in which queries are escaped. The default is UTF-8. */
  encoding?: string;
  /** Also take `data-src`, `data-srcset` and the like for links. The default is false. */
  lazy?: boolean;
  /** The parser's limits apply to each `srcdoc`. */
  limits?: Limits & {
    /** How many `srcdoc` documents may be inside one another. The default is 10. */
    maxSrcdocDepth?: number;
    /** How many links a page may have. The default is 2,000,000. */
    maxLinks?: number;
    /** The length of the base URL times the number of links. The default is 256 Mi. */
    maxResolvedLength?: number;
  };
}

/** Gives the URL to write in place of a link's, without any escaping, or nothing to leave it. */
export type Rewrite = (link: Link) => string | null | undefined;
