import type { Element, ParseOptions } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkOptions } from '@x/html-core/guards';
import { templateNote } from '@x/html-core/markup';
import type { DialectName } from '@x/html-edit';
import { getCharset } from '@x/html-encoding';
import { Budget } from './budget.js';
import { type Holder, type Nested, type Root, type ScanOptions, scan } from './holders.js';
import { Positions, type ToSource } from './positions.js';
import { Resolver } from './resolver.js';
import type { Part } from './syntax/part.js';
import type { Link, LinkOptions } from './types.js';

/** In a template, Razor or a bundler fills in the root of the application. */
const ROOT_ALIAS = /^[~@]\//;

type Settings = ScanOptions & Pick<LinkOptions, 'limits'>;

/** How a `srcdoc` document or the markup of a comment sits in the page. */
interface Nesting {
  frame: Element | null;
  depth: number;
  toPage: ToSource;
}

/** One tree with its links: the page, or a `srcdoc` or a conditional comment in it. */
export class Scope {
  readonly holders: (Holder | Nested)[];
  readonly resolver: Resolver;
  /** How to parse the markup that is nested in this tree. */
  readonly parseOptions: ParseOptions;
  /** The language of a template. */
  readonly dialect: DialectName | undefined;
  private readonly hasCode: boolean;
  private readonly positions: Positions;

  private constructor(
    root: Root,
    fallback: Resolver,
    private readonly settings: Settings,
    private readonly nesting: Nesting | null,
  ) {
    const { holders, base } = scan(root, settings);
    this.holders = holders;
    this.parseOptions = { scripting: root.scripting, limits: settings.limits };
    const template = templateNote(root);
    this.dialect = template?.dialect as DialectName | undefined;
    this.hasCode = template !== undefined;
    const href = base?.attributes.find(({ name }) => name === 'href');
    this.resolver = this.isAlias(href?.value ?? '')
      ? new Resolver(undefined, fallback.charset)
      : fallback.withBase(href);
    this.positions = new Positions(template?.markup ?? root.source);
  }

  static ofPage(root: Root, options: LinkOptions): Scope {
    if (root?.type !== 'document' && root?.type !== 'fragment') {
      throw new TypeError('Expected a document or fragment: parse the page with @x/html-ast.');
    }
    checkOptions(options, ['url', 'encoding', 'lazy', 'limits']);
    const { url, encoding = 'utf-8', lazy = false, limits } = options;
    const base = url === undefined ? undefined : URL.parse(url)?.href;
    if (url !== undefined && base === undefined) {
      throw new TypeError(
        `The URL of the page must be absolute, like https://example.com/, not ${JSON.stringify(url)}.`,
      );
    }
    const settings = { lazy, limits, comments: true, budget: new Budget(limits) };
    const charset = getCharset(encoding);
    const resolver = new Resolver(base, charset.name === 'UTF-8' ? null : charset);
    return new Scope(root, resolver, settings, null);
  }

  /** The scope of `root`, the parsed markup. It inherits the base. A `srcdoc` is always in UTF-8. */
  enter(nested: Nested, root: Root): Scope {
    const isFrame = nested.type === 'srcdoc';
    const depth = (this.nesting?.depth ?? 0) + Number(isFrame);
    this.settings.budget.checkDepth(depth);
    const frame = this.nesting?.frame ?? nested.element;
    const resolver = isFrame ? new Resolver(this.resolver.base, null) : this.resolver;
    // Comments do not nest.
    const settings = { ...this.settings, comments: isFrame };
    return new Scope(root, resolver, settings, { frame, depth, toPage: this.toPage(nested) });
  }

  resolve(part: Part): string | null {
    this.settings.budget.countBase(this.resolver.base?.length ?? 0);
    return this.isAlias(part.raw) ? null : this.resolver.resolve(part);
  }

  /** A link for each of the holder's parts. */
  linksOf(holder: Holder): Link[] {
    const toPage = this.toPage(holder);
    const { element } = holder;
    const attribute = holder.type === 'text' ? null : holder.node.name;
    const frame = this.nesting?.frame ?? null;
    return holder.parts.map((part) => {
      const { kind } = part;
      const raw = detached(part.raw);
      const { start, end } = toPage(part);
      return { url: this.resolve(part), raw, kind, element, attribute, frame, start, end };
    });
  }

  private isAlias(url: string): boolean {
    return this.hasCode && ROOT_ALIAS.test(url);
  }

  private toPage(holder: Holder | Nested): ToSource {
    const { nesting } = this;
    const toSource = this.positions.of(holder);
    return nesting === null ? toSource : (span) => nesting.toPage(toSource(span));
  }
}
