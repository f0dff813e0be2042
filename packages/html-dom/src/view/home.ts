import type * as tree from '@x/html-ast';
import { createFragment, parse } from '@x/html-ast';
import { attribute, htmlName } from '@x/html-core/nodes';
import type { KeptSearch } from './kept-search.js';
import { LiveList } from './live-list.js';
import { existingView, type View } from './view.js';

/** What is known about a page, beside its tree. */
export interface Settings {
  url: string;
  encoding: string;
  limits: tree.Limits;
}

/** Something that has to hear of a node before it is removed: a `NodeIterator`. */
export interface RemovalListener {
  beforeRemoval(node: View): void;
  readonly root: View;
}

/** Given from outside, since the classes that it picks from all depend on this file. */
type ViewMaker = (node: tree.Node, home: Home) => View;

/** The most searches that follow each change. */
const MAX_WATCHED = 8;

/** No two documents ever have the same version, so a list notices when its root changes homes. */
let lastVersion = 0;

/** What the nodes of one document share. */
export class Home {
  readonly document: View<tree.Document>;
  readonly listeners = new Set<WeakRef<RemovalListener>>();
  /** Changes whenever a DOM call changes an element or the place of one. */
  version = ++lastVersion;
  private watched: KeptSearch[] = [];
  private inert: Home | undefined;
  private bases: LiveList | undefined;
  private base: { href: string; url: string } | undefined;

  constructor(
    document: tree.Document,
    public settings: Settings,
    private readonly makeView: ViewMaker,
  ) {
    this.document = makeView(document, this) as View<tree.Document>;
  }

  viewOf<Of extends tree.Node>(node: Of): View<Of> {
    return existingView(node) ?? this.newView(node);
  }

  newView<Of extends tree.Node>(node: Of): View<Of> {
    const view = node.type === 'document' ? this.another(node).document : this.makeView(node, this);
    return view as View<Of>;
  }

  /** The home of another document, which has no URL. */
  another(document: tree.Document = emptyDocument()): Home {
    return new Home(document, { ...BLANK, limits: this.settings.limits }, this.makeView);
  }

  /** https://html.spec.whatwg.org/#appropriate-template-contents-owner-document */
  get forTemplates(): Home {
    if (this.inert === undefined) {
      this.inert = this.another();
      this.inert.inert = this.inert;
    }
    return this.inert;
  }

  get isForTemplates(): boolean {
    return this.inert === this;
  }

  newFragment(): View<tree.Fragment> {
    const fragment = createFragment();
    fragment.scripting = this.document._node.scripting;
    return this.newView(fragment);
  }

  /** https://html.spec.whatwg.org/#document-base-url */
  get baseUrl(): string {
    this.bases ??= new LiveList(this.document, { concerns: isBase, attributes: ['href'] });
    const element = this.bases.elementAt(0);
    if (element === undefined) return this.settings.url;
    const href = attribute(element, 'href') ?? '';
    if (this.base?.href !== href) this.base = { href, url: frozenBase(href, this.settings.url) };
    return this.base.url;
  }

  configure(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    this.base = undefined;
  }

  /** From now on the search hears of changes, in place of the one that was read longest ago. */
  watch(search: KeptSearch): void {
    if (this.watched.includes(search) || this.watched.push(search) <= MAX_WATCHED) return;
    this.watched.sort((a, b) => a.lastRead - b.lastRead).shift();
  }

  /** Outdates every search of the document, but for the watched ones that can follow the change. */
  changed(follows: (search: KeptSearch) => boolean = () => false): void {
    const old = this.version;
    this.version = ++lastVersion;
    if (this.watched.length === 0) return;
    this.watched = this.watched.filter((search) => search.version === old && follows(search));
    for (const search of this.watched) search.version = this.version;
  }
}

export const BLANK: Settings = { url: 'about:blank', encoding: 'UTF-8', limits: {} };

export function emptyDocument(): tree.Document {
  return { ...parse(''), mode: 'no-quirks', children: [] };
}

/** The absolute URL, or null if there is none. */
export function parseUrl(url: string, base: string): URL | null {
  // Node 20 wrongly resolves `a#b` against a base like `about:blank`, which takes only a fragment.
  const takesPaths = base.charAt(base.indexOf(':') + 1) === '/';
  return takesPaths || url.trimStart().startsWith('#') ? URL.parse(url, base) : URL.parse(url);
}

function isBase(element: tree.Element): boolean {
  return htmlName(element) === 'base' && attribute(element, 'href') !== null;
}

/** https://html.spec.whatwg.org/#set-the-frozen-base-url */
function frozenBase(href: string, fallback: string): string {
  const url = parseUrl(href, fallback);
  return url === null || ['data:', 'javascript:'].includes(url.protocol) ? fallback : url.href;
}
