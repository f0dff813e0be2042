import { type Element, getAttribute, LimitError, type ParseOptions } from '@x/html-ast';
import { getCharset } from '@x/html-encoding';
import { type Holder, type Root, scan } from './holders.js';
import type { ToSource } from './offsets.js';
import { Positions } from './positions.js';
import { Resolver } from './resolver.js';
import type { Link, LinkOptions } from './types.js';

const DEFAULT_MAX_SRCDOC_DEPTH = 10;

/** How a `srcdoc` document sits in the page. */
interface Frame {
  element: Element;
  depth: number;
  toPage: ToSource;
}

/** One document with its links: the page, or a `srcdoc` in it. */
export class Scope {
  readonly holders: Holder[];
  readonly resolver: Resolver;
  /** How to parse a `srcdoc` of this document. */
  readonly parseOptions: ParseOptions;
  private readonly positions: Positions;

  private constructor(
    root: Root,
    fallback: Resolver,
    private readonly limits: LinkOptions['limits'],
    private readonly frame: Frame | null,
  ) {
    const { holders, base } = scan(root);
    this.holders = holders;
    this.resolver = fallback.withBase(base && getAttribute(base, 'href'));
    this.parseOptions = { scripting: root.scripting, limits };
    this.positions = new Positions(root.source);
  }

  static ofPage(root: Root, options: LinkOptions): Scope {
    if (root?.type !== 'document' && root?.type !== 'fragment') {
      throw new TypeError('Expected a document or fragment: parse the page with @x/html-ast.');
    }
    if (typeof options !== 'object' || options === null || options instanceof URL) {
      throw new TypeError('Expected options: pass the address of the page as { url }.');
    }
    const { url, encoding = 'utf-8', limits } = options;
    const base = url === undefined ? undefined : URL.parse(url)?.href;
    if (url !== undefined && base === undefined) {
      throw new TypeError(
        `The address of the page must be absolute, like https://example.com/, not ${JSON.stringify(url)}.`,
      );
    }
    const maxDepth = limits?.maxSrcdocDepth ?? DEFAULT_MAX_SRCDOC_DEPTH;
    if (typeof maxDepth !== 'number' || !(maxDepth >= 0)) {
      throw new TypeError('options.limits.maxSrcdocDepth must be a number from 0 to Infinity.');
    }
    const charset = getCharset(encoding);
    const resolver = new Resolver(base, charset.name === 'UTF-8' ? null : charset);
    return new Scope(root, resolver, limits, null);
  }

  /** The scope of `root`, the parsed `srcdoc`. It inherits the base, and is always in UTF-8. */
  enter(srcdoc: Holder, root: Root): Scope {
    const depth = (this.frame?.depth ?? 0) + 1;
    // Each level parses its text again, so without a limit the time is not linear.
    const maxDepth = this.limits?.maxSrcdocDepth ?? DEFAULT_MAX_SRCDOC_DEPTH;
    if (depth > maxDepth) {
      throw new LimitError('Too many srcdoc frames are nested', 'maxSrcdocDepth', maxDepth);
    }
    const element = this.frame?.element ?? srcdoc.element;
    const frame = { element, depth, toPage: this.toPage(srcdoc) };
    return new Scope(root, new Resolver(this.resolver.base, null), this.limits, frame);
  }

  /** A link for each of the holder's parts. */
  linksOf(holder: Holder): Link[] {
    const toPage = this.toPage(holder);
    const { element } = holder;
    const attribute = holder.type === 'style' ? null : holder.node.name;
    const frame = this.frame?.element ?? null;
    return holder.parts.map((part) => {
      const { raw, kind } = part;
      const { start, end } = toPage(part);
      return { url: this.resolver.resolve(part), raw, kind, element, attribute, frame, start, end };
    });
  }

  private toPage(holder: Holder): ToSource {
    const { frame } = this;
    const toSource = this.positions.of(holder);
    return frame === null ? toSource : (span) => frame.toPage(toSource(span));
  }
}
