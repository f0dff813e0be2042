import type { Document, Element, Fragment } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { checkOptions } from '@x/html-core/guards';
import { attribute, keyword } from '@x/html-core/nodes';
import { checkRoot } from './guards.js';
import { findAuthors } from './metadata/authors.js';
import { findPageDates } from './metadata/dates.js';
import { Declared } from './metadata/declared.js';
import { Shown } from './metadata/shown.js';
import { findSiteName, findTitle } from './metadata/title.js';
import { readPage } from './page/read-page.js';
import type { Page } from './page/types.js';

/** Options of `readMetadata`. */
export interface MetadataOptions {
  /** The absolute address that the page came from. Relative URLs are resolved against it. */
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
  /** The addresses of RSS, Atom and JSON feeds. */
  feeds: string[];
  /** The values of each Open Graph property, by its full name, such as `og:image`. */
  openGraph: Record<string, string[]>;
  /** The value of each JSON-LD script that is not broken. */
  jsonLd: unknown[];
}

/** https://ogp.me/#types */
const OPEN_GRAPH = /^(?:og|article|book|music|product|profile|video):/;

const FEED_TYPE = /^application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)\b/;

/** Reads a page's title, authors, dates and the like, from what it declares and what it shows. */
export function readMetadata(
  document: Document | Fragment,
  options: MetadataOptions = {},
): Metadata {
  checkRoot(document);
  checkOptions(options, ['url']);
  return metadataOf(document, readPage(document), options);
}

/** `readMetadata` for a page that has been outlined. */
export function metadataOf(
  document: Document | Fragment,
  page: Page,
  options: MetadataOptions,
): Metadata {
  const url = options.url === undefined ? undefined : String(options.url);
  if (url !== undefined && !URL.canParse(url)) {
    throw new TypeError(`Pass the url as an absolute URL, not ${JSON.stringify(url)}.`);
  }
  const declared = new Declared(document);
  const shown = new Shown(page);
  const { graph } = declared;

  const base = (declared.base !== null && absolute(declared.base, url)) || url;
  const addresses = (values: (string | undefined)[]) =>
    values.flatMap((value) => addressOf(value, base) ?? []);
  const canonical =
    addresses([...linked(declared, 'canonical'), ...declared.meta('og:url')])[0] ?? null;
  const address = absolute(canonical ?? '', url) ?? '';
  const images = [
    ...declared.meta('og:image og:image:url og:image:secure_url'),
    graph.first('image', 'url') ?? graph.first('image', 'contentUrl'),
    ...declared.meta('twitter:image twitter:image:src'),
    ...linked(declared, 'image_src'),
    declared.item('image')[0],
  ];
  const feeds = linked(declared, 'alternate', (link) =>
    FEED_TYPE.test(keyword(link, 'type')?.trim() ?? ''),
  );

  const language = findLanguage(declared);
  const title = findTitle(
    declared,
    shown.page,
    address && new URL(address).hostname.replace(/^www\./, ''),
  );
  const siteName = findSiteName(declared, title);
  return {
    title,
    description:
      declared.meta('description og:description twitter:description dc.description')[0] ??
      graph.first('description') ??
      declared.item('description')[0] ??
      null,
    siteName,
    language,
    canonical,
    image: addresses(images)[0] ?? null,
    authors: findAuthors(declared, shown, siteName),
    ...findPageDates(declared, shown, language ?? '', address),
    feeds: [...new Set(addresses(feeds))],
    openGraph: Object.fromEntries([...declared.metas].filter(([name]) => OPEN_GRAPH.test(name))),
    jsonLd: declared.jsonLd,
  };
}

function findLanguage(declared: Declared): string | null {
  const stated = [
    declared.language,
    ...declared.meta('content-language og:locale dc.language language'),
    declared.graph.first('inLanguage') ?? '',
  ];
  const tags = stated.map((value) => value.replace(/,.*/, '').replaceAll('_', '-'));
  return tags.find((tag) => /^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/i.test(tag)) ?? null;
}

function linked({ links }: Declared, relation: string, fits = (_: Element) => true): string[] {
  return links
    .filter(
      (link) => splitOnWhitespace(keyword(link, 'rel') ?? '').includes(relation) && fits(link),
    )
    .map((link) => attribute(link, 'href') ?? '');
}

/** Absolute if it can be made so, and otherwise as written. One that runs a script is none. */
function addressOf(value: string | undefined, base: string | undefined): string | null {
  const written = value?.trim();
  if (!written) return null;
  const address = absolute(written, base) ?? written;
  return /^(?:javascript|vbscript|data):/.test(address) ? null : address;
}

function absolute(value: string, base: string | undefined): string | null {
  return URL.canParse(value, base) ? new URL(value, base).href : null;
}
