// Which URLs are the folder's, and which of them the user wants left alone.
import { encode, normalizeUrl, sets } from '@x/percent';
import picomatch from 'picomatch';
import type { SitePath } from './files.js';

/** Where a site is served if only a path is given. No link can mean this host. */
const NOWHERE = 'https://site.invalid/';

export class SiteUrls {
  /** It ends in a slash. */
  readonly base: string;
  readonly basePath: string;
  /** Both without a scheme, since a site serves the same files by http and https. */
  private readonly prefix: string;
  private readonly hostPrefix: string;
  private readonly isIgnored: ((url: string) => boolean) | null;

  constructor(served: string, ignore: readonly string[]) {
    const url = URL.parse(served, served.startsWith('/') ? NOWHERE : undefined);
    if (!url?.pathname.startsWith('/')) {
      const examples = 'such as https://example.com/docs/, or a path such as /docs/';
      throw new TypeError(`The folder must be served at a URL ${examples}, not "${served}".`);
    }
    if (!url.pathname.endsWith('/')) url.pathname += '/';
    this.base = new URL('.', url).href;
    this.basePath = url.pathname;
    this.prefix = withoutScheme(normalizeUrl(this.base));
    this.hostPrefix = withoutScheme(new URL('/', url).href);
    const globs = ignore.filter(Boolean);
    const options = { dot: true, bash: true, nonegate: true, windows: false };
    this.isIgnored = globs.length > 0 ? picomatch(globs, options) : null;
  }

  urlOf(path: SitePath): string {
    return this.base + encode(Buffer.from(path, 'latin1'), sets.path.add('%\\'));
  }

  /** From the site's root. Null for a URL that is not the folder's. */
  pathOf(url: string): string | null {
    return pathUnder(this.prefix, url);
  }

  /** From the root of the site's host. Null for a URL of another host. */
  pathOnHost(url: string): string | null {
    return pathUnder(this.hostPrefix, url);
  }

  /** A glob may be for the link as it is written, its whole URL or its path. */
  ignores(raw: string, url: string | null): boolean {
    const { isIgnored } = this;
    if (isIgnored === null) return false;
    if (raw !== '' && isIgnored(raw)) return true;
    if (url === null) return false;
    const rooted = url.slice(url.indexOf('/', url.indexOf('//') + 2));
    return [url, rooted, withoutQuery(rooted)].some((each) => isIgnored(each));
  }
}

function pathUnder(prefix: string, url: string): string | null {
  const path = withoutQuery(withoutScheme(url.includes('%') ? normalizeUrl(url) : url));
  return `${path}/`.startsWith(prefix) ? path.slice(prefix.length) : null;
}

function withoutScheme(url: string): string {
  return url.replace(/^https?:/, '');
}

function withoutQuery(url: string): string {
  return url.slice(0, url.search(/[?#]|$/));
}
