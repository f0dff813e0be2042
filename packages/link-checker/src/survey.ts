// What one page or style sheet says: its anchors, and where its links lead. Whether a fragment
// exists in another file is known only once all have been read.
import type { Span } from '@x/html-ast';
import type { Lookup, SiteFiles, SitePath } from './files.js';
import { fragmentOf, indicates } from './fragments.js';
import type { BrokenCode } from './types.js';
import type { SiteUrls } from './urls.js';

const WEB_URL = /^https?:\/\//i;
/** Markdown tools escape the brackets of one. */
const PLACEHOLDER = /[{<$*]|%(?:7B|3C|(?![\dA-F]{2}))/i;
/** `C:\tea.png` is a URL with the scheme `c`. */
const ON_A_DISK = /^(?:file|[a-z]):/;
const NAMES_HOST = /^(?:[a-z][\w+.-]*:|[/\\]{2})/i;

/** A link, as far as it matters here. */
export interface Reference extends Span {
  raw: string;
  url: string | null;
  /** A `picture` has no need of its fragment, unless the file is a sprite. A `part` has. */
  wants: 'page' | 'style-sheet' | 'picture' | 'part';
}

export interface Mistake extends Span {
  code: BrokenCode;
  /** As it is written. Null if it has to be read from the source. */
  raw: string | null;
  /** The rest of a sentence that starts with the link. */
  problem: string;
  /** The same for links that lead to the same place. */
  target: string;
}

/** Plain data, so that it can be sent between threads. */
export interface Survey {
  path: SitePath;
  anchors: string[];
  checked: number;
  external: number;
  mistakes: Mistake[];
  styleSheets: SitePath[];
  /** By file, fragment and what is wanted, with U+0000 between: the start and end of each link. */
  fragments: Record<string, number[]>;
}

export interface Site {
  files: SiteFiles;
  urls: SiteUrls;
}

export class Surveyor {
  readonly survey: Survey;
  private readonly pages = new Map<string, Lookup>();

  constructor(
    private readonly site: Site,
    path: SitePath,
    private readonly anchors: ReadonlySet<string>,
  ) {
    const counts = { checked: 0, external: 0 };
    this.survey = {
      path,
      anchors: [...anchors],
      ...counts,
      mistakes: [],
      styleSheets: [],
      fragments: {},
    };
  }

  check(link: Reference): void {
    const { url, raw, wants } = link;
    const { survey, site } = this;
    if (site.urls.ignores(raw, url)) return;
    if (url === null) {
      const isMistyped = WEB_URL.test(raw) && !PLACEHOLDER.test(raw);
      if (isMistyped) this.report(link, 'missing-file', 'is not a valid URL', raw);
      return;
    }
    const path = site.urls.pathOf(url);
    if (path === null) {
      this.checkOutside(link, url);
      return;
    }
    const lookup = wants === 'page' ? this.findPage(path) : site.files.find(path, false);
    if ('problem' in lookup) {
      this.report(link, 'missing-file', lookup.problem, path);
      return;
    }
    survey.checked++;
    if (wants === 'style-sheet') survey.styleSheets.push(lookup.file);
    const fragment = fragmentOf(url);
    if (fragment === '' || (lookup.file === survey.path && indicates(fragment, this.anchors)))
      return;
    const key = `${lookup.file}\0${fragment}\0${wants}`;
    survey.fragments[key] ??= [];
    survey.fragments[key].push(link.start, link.end);
  }

  report(
    { start, end, raw }: Span & { raw: string },
    code: BrokenCode,
    problem: string,
    target: string,
  ) {
    this.survey.checked++;
    this.survey.mistakes.push({ code, start, end, raw, problem, target });
  }

  /** A link that names its host is meant to leave the folder. One that does not seldom is. */
  private checkOutside(link: Reference, url: string): void {
    const { urls, files } = this.site;
    if (ON_A_DISK.test(url) && WEB_URL.test(urls.base)) {
      this.report(link, 'missing-file', "is a path on its author's computer", url);
      return;
    }
    const path = NAMES_HOST.test(link.raw) ? null : urls.pathOnHost(url);
    if (path === null) {
      if (url.startsWith('http')) this.survey.external++;
      return;
    }
    const isInFolder = 'file' in files.find(path, link.wants === 'page');
    const hint = isInFolder ? `: the site has it at "${urls.basePath}${path}"` : '';
    this.report(link, 'outside-base', `leads out of ${urls.basePath}${hint}`, path);
  }

  private findPage(path: string): Lookup {
    const lookup = this.pages.get(path) ?? this.site.files.find(path, true);
    this.pages.set(path, lookup);
    return lookup;
  }
}
