// What one page says: its anchors, and where its links lead. Whether a fragment exists on another
// page is known only once all have been read.
import type { Document } from '@x/html-ast';
import { findAnchors, findLinks, type Link, type LinkOptions } from '@x/html-links';
import { decode, normalizeUrl } from '@x/percent';
import picomatch from 'picomatch';
import { type Lookup, SiteFiles, type SitePath, unescapeName } from './files.js';

/** Where a site stands if no address is given. No link can mean this host. */
export const NOWHERE = 'https://site.invalid/';

/** With no sign of a placeholder. */
const WEB_ADDRESS = /^https?:\/\/[^{<$*%]*$/i;

export interface Survey {
  path: SitePath;
  anchors: string[];
  /** Its links to files that are there, and to other sites. */
  inside: number;
  outside: number;
  broken: [start: number, end: number, raw: string, problem: string][];
  /** By file and fragment, which a U+0000 parts: the start and end of each link. */
  fragments: Record<string, number[]>;
}

export interface SiteOptions {
  folder: string;
  /** It ends in a slash. */
  base: string;
  ignoreUrl?: string[];
}

export class Site {
  readonly files: SiteFiles;
  /** The base without its scheme, since a site serves the same files by http and https. */
  private readonly prefix: string;
  private readonly isIgnored: (url: string) => boolean;

  constructor({ folder, base, ignoreUrl = [] }: SiteOptions) {
    this.files = new SiteFiles(folder);
    this.prefix = withoutScheme(normalizeUrl(base));
    const options = { dot: true, bash: true, nonegate: true, windows: false };
    const globs = ignoreUrl.filter(Boolean);
    this.isIgnored = globs.length > 0 ? picomatch(globs, options) : () => false;
  }

  survey(document: Document, options: LinkOptions & { url: string }): Survey {
    const path = unescapeName(this.pathOf(options.url) ?? '');
    const anchors = findAnchors(document);
    const survey: Survey = {
      path,
      anchors: [...anchors],
      inside: 0,
      outside: 0,
      broken: [],
      fragments: {},
    };
    const lookups = new Map<string, Lookup>();
    for (const link of findLinks(document, options)) {
      const { url, raw, start, end } = link;
      if (!namesFile(link)) continue;
      if (url === null) {
        const isMistyped = WEB_ADDRESS.test(raw) && !this.isIgnored(raw);
        if (isMistyped) survey.broken.push([start, end, raw, 'is not a valid address']);
        continue;
      }
      const target = this.pathOf(url);
      if (target === null) {
        if (url.startsWith('http')) survey.outside++;
        continue;
      }
      if (this.ignores(raw, url)) continue;
      survey.inside++;
      const lookup = lookups.get(target) ?? this.files.find(target);
      lookups.set(target, lookup);
      if ('problem' in lookup) {
        survey.broken.push([start, end, raw, lookup.problem]);
        continue;
      }
      const fragment = fragmentOf(url);
      if (fragment === '' || (lookup.file === path && indicates(fragment, anchors))) continue;
      const key = `${lookup.file}\0${fragment}`;
      survey.fragments[key] ??= [];
      survey.fragments[key].push(start, end);
    }
    return survey;
  }

  /** From the site's root. Null for an address that is not the folder's. */
  private pathOf(url: string): string | null {
    const address = withoutScheme(url.includes('%') ? normalizeUrl(url) : url);
    const path = address.slice(0, address.search(/[?#]|$/));
    return `${path}/`.startsWith(this.prefix) ? path.slice(this.prefix.length) : null;
  }

  /** A glob may be for the link as it is written, its whole address or its path. */
  private ignores(raw: string, url: string): boolean {
    if (raw !== '' && this.isIgnored(raw)) return true;
    const rooted = url.slice(url.indexOf('/', url.indexOf('//') + 2));
    return [url, rooted, rooted.slice(0, rooted.search(/[?#]|$/))].some((each) =>
      this.isIgnored(each),
    );
  }
}

/** A program answers forms and pings, and an import map's `/lib/` only starts addresses. */
function namesFile({ kind, attribute, raw }: Link): boolean {
  const isPrefix = kind === 'script' && attribute === null && raw.endsWith('/');
  return kind !== 'form' && kind !== 'ping' && !isPrefix;
}

/** Without what is for the browser to find in the text. https://wicg.github.io/scroll-to-text-fragment/ */
function fragmentOf(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 ? '' : (url.slice(hash + 1).split(':~:')[0] as string);
}

/** https://html.spec.whatwg.org/#select-the-indicated-part */
export function indicates(fragment: string, anchors: ReadonlySet<string>): boolean {
  const decoded = decode(fragment);
  return anchors.has(fragment) || anchors.has(decoded) || /^top$/i.test(decoded);
}

function withoutScheme(url: string): string {
  return url.replace(/^https?:/, '');
}
