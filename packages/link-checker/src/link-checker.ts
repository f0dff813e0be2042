import { checkOptions, checkString } from '@x/html-core/guards';
import { findAnchors } from '@x/html-links';
import { type LoadedPage, readSource } from '@x/html-load';
import { Audit } from './audit.js';
import { isPage, SiteFiles, type SitePath, show } from './files.js';
import { Findings } from './findings.js';
import { type Anchors, anchorsOfSvg } from './fragments.js';
import { Reader } from './reader.js';
import type { Site } from './survey.js';
import { surveyPage } from './survey-page.js';
import { surveyStyleSheet } from './survey-style-sheet.js';
import type { CheckOptions, Report } from './types.js';
import { SiteUrls } from './urls.js';

/** The steps of `checkLinks`, for a program that chooses the pages, shows progress or uses threads. */
export class LinkChecker {
  /** The URL that the folder is served at. It ends in a slash, and has a made-up host if none was given. */
  readonly url: string;
  readonly #site: Site;
  readonly #options: CheckOptions;
  readonly #reader: Reader;
  readonly #audit = new Audit();
  readonly #unreadable = new Map<SitePath, Error>();
  /** The files that a report names. Not every name can be told from how it is shown. */
  readonly #reported = new Map<string, SitePath>();
  #pages = 0;

  constructor(folder: string, options: CheckOptions = {}) {
    checkString(folder, 'folder');
    checkOptions(options, [
      'url',
      'ignore',
      'lazy',
      'encoding',
      'defaultEncoding',
      'xhtml',
      'force',
      'limits',
    ]);
    const { url = '/', ignore = [], encoding, defaultEncoding } = options;
    if (!Array.isArray(ignore) || ignore.some((glob) => typeof glob !== 'string')) {
      throw new TypeError("options.ignore must be a list of globs, such as ['/api/*'].");
    }
    // So that a wrong label is thrown once, and not listed for each page.
    readSource(new Uint8Array(), { encoding, defaultEncoding });
    this.#site = { urls: new SiteUrls(`${url}`, ignore), files: new SiteFiles(folder) };
    this.#options = options;
    this.#reader = new Reader(this.#site, options);
    this.url = this.#site.urls.base;
  }

  /** Checks one page, which was loaded with its URL. The result is for `add`, here or in another thread. */
  survey(page: LoadedPage): string {
    return JSON.stringify(surveyPage(this.#site, page, this.#options));
  }

  add(survey: string): void {
    this.#audit.add(JSON.parse(survey));
    this.#pages++;
  }

  /** Loads, surveys and adds every page of the folder. */
  async addAll(): Promise<void> {
    const pages = this.#site.files.pages((path, error) =>
      this.#unreadable.set(path, error as Error),
    );
    for (const path of pages) {
      await this.#attempt(path, async () => this.add(this.survey(await this.#reader.load(path))));
    }
  }

  /** Follows the style sheets and looks for the fragments. Call it once, after the last page. */
  async report(): Promise<Report> {
    const audit = this.#audit;
    let styleSheets = 0;
    for (const path of audit.styleSheets) {
      await this.#attempt(path, async () => {
        audit.add(surveyStyleSheet(this.#site, path, await this.#reader.textOfStyleSheet(path)));
        styleSheets++;
      });
    }
    const mistakes = await audit.finish((path) => this.#attempt(path, () => this.#anchorsOf(path)));
    const all = new Findings();
    for (const [path, ofFile] of mistakes) {
      const file = show(path);
      this.#reported.set(file, path);
      // It is read again for its lines, so that no file's text has to be kept.
      await this.#attempt(path, async () => all.add(file, await this.textOf(file), ofFile));
    }
    const unreadable = Array.from(this.#unreadable, ([path, error]) => ({
      file: show(path),
      error,
    }));
    const { checked, external } = audit;
    const { broken, findings } = all;
    return { pages: this.#pages, styleSheets, checked, external, broken, findings, unreadable };
  }

  /** The text of the `file` of a broken link, in which its offsets count. */
  async textOf(file: string): Promise<string> {
    const path = this.#reported.get(file);
    if (path === undefined) throw new TypeError(`The report has no broken link in "${file}".`);
    const isStyleSheet = this.#audit.styleSheets.has(path) && !isPage(path);
    return isStyleSheet ? this.#reader.textOfStyleSheet(path) : this.#reader.textOfPage(path);
  }

  /** A page that was not added can still be linked to. */
  async #anchorsOf(path: SitePath): Promise<Anchors | null> {
    const isSvg = /\.svgz?$/i.test(path);
    if (!isSvg && !isPage(path)) return null;
    const { document } = await this.#reader.load(path, { force: true });
    return isSvg ? anchorsOfSvg(document) : { names: findAnchors(document), isSprite: false };
  }

  async #attempt<Result>(path: SitePath, work: () => Promise<Result>): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      this.#unreadable.set(path, error as Error);
      return null;
    }
  }
}
