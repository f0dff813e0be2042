import type { Document, Fragment } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkOptions } from '@x/html-core/guards';
import { checkRoot } from './guards.js';
import { Markup } from './markup/markup.js';
import { absolute, baseOf, checkUrl, firstUrl } from './markup/urls.js';
import { findAuthors } from './metadata/authors.js';
import { findPageDates } from './metadata/dates.js';
import { findDescription, findFeeds, findImage, findOpenGraph } from './metadata/declared.js';
import { findLanguage } from './metadata/language.js';
import { Shown } from './metadata/shown.js';
import { findSiteName, Site } from './metadata/site.js';
import type { Sources } from './metadata/sources.js';
import { Subjects } from './metadata/subjects.js';
import { findTitle } from './metadata/title.js';
import { ownText } from './own-text.js';
import { readPage } from './page/read-page.js';
import type { Page } from './page/types.js';

/** Options of `readMetadata`. */
export interface MetadataOptions {
  /** The absolute URL that the page came from. Relative URLs are resolved against it. */
  url?: string | URL | undefined;
}

/** What a page says about itself. What it does not say is null or empty. */
export interface Metadata {
  /** Without the site's name. */
  title: string | null;
  description: string | null;
  siteName: string | null;
  /** A language tag, such as `en-GB`. */
  language: string | null;
  canonical: string | null;
  image: string | null;
  /** One name each. */
  authors: string[];
  /** ISO 8601, as exact as the page gives it and in the page's own time zone. */
  published: string | null;
  /** In the same form as `published`. */
  modified: string | null;
  /** The URLs of RSS, Atom and JSON feeds. */
  feeds: string[];
  /** The values of each Open Graph property, by its full name, such as `og:image`. */
  openGraph: Record<string, string[]>;
  /** The value of each JSON-LD script that is not broken. */
  jsonLd: unknown[];
}

/** Reads a page's title, authors, dates and the like, from what it declares and what it shows. */
export function readMetadata(
  document: Document | Fragment,
  options: MetadataOptions = {},
): Metadata {
  checkRoot(document);
  checkOptions(options, ['url']);
  return metadataOf(new Markup(document), readPage(document), options);
}

/** `readMetadata` for a page that has been outlined. */
export function metadataOf(markup: Markup, page: Page, options: MetadataOptions): Metadata {
  const given = checkUrl(options.url);
  const base = baseOf(markup.base, given);
  const canonical = firstUrl([...markup.linked('canonical'), ...markup.meta('og:url')], base);
  const url = absolute(canonical ?? '', given);
  const subjects = new Subjects(markup, page);
  const language = findLanguage(markup, subjects.texts('inLanguage')[0]);
  const sources: Sources = {
    markup,
    subjects,
    shown: new Shown(page, subjects),
    language: language ?? '',
    url: url === null ? null : new URL(url),
  };
  const site = new Site(sources);
  const title = findTitle(sources, site);
  const siteName = findSiteName(site, markup.title, title);
  const { published, modified } = findPageDates(sources);
  return {
    title: ownText(title),
    description: ownText(findDescription(sources)),
    siteName: ownText(siteName),
    language: ownText(language),
    canonical: ownText(canonical),
    image: ownText(findImage(sources, base)),
    authors: findAuthors(sources, siteName).map(detached),
    published: ownText(published),
    modified: ownText(modified),
    feeds: findFeeds(markup, base).map(detached),
    openGraph: findOpenGraph(markup),
    jsonLd: markup.jsonLd,
  };
}
