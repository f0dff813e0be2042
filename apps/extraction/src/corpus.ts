// The labelled pages, and the measures of the benchmarks that they come from.
import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import type { Document, Fragment } from '@x/html-ast';
import { decodeHtml } from '@x/html-encoding';
import { load } from '@x/html-load';
import { sharedPath } from '@x/test-support/shared';

export interface Facts {
  title: string | null;
  author: string | null;
  date: string | null;
}

/** What a page of any set has. */
export interface SavedPage {
  id: string;
  /** Where a set gives none, one is made from the site's name. */
  url: string;
  bytes(): Uint8Array;
}

export interface LabelledPage extends SavedPage, Facts {
  /** The kind of page. */
  type?: string;
  /** The whole content, in all but the multilingual set. */
  text?: string;
  /** Snippets that the content must and must not have. */
  with?: string[];
  without?: string[];
}

export interface ForumPage extends LabelledPage {
  posts: { text: string; user: string | null; date: string | null }[];
}

export type ProductField = 'price' | 'currency' | 'sku' | 'gtin' | 'brand' | 'availability';

/** Any of a field's values is right. */
export type ProductPage = SavedPage & Record<ProductField, string[]>;

/** What an extractor made of a page. */
export interface Result extends Facts {
  text: string;
}

export type TextMeasure = (pages: LabelledPage[], texts: string[]) => number;

export interface Corpus {
  mixed: LabelledPage[];
  multilingual: LabelledPage[];
  manuals: LabelledPage[];
  news: LabelledPage[];
  forums: ForumPage[];
  products: ProductPage[];
  wordF1: TextMeasure;
  snippetF1: TextMeasure;
  shingleF1: TextMeasure;
  wholeAndClean(pages: LabelledPage[], texts: string[]): { whole: number; clean: number };
  metadataAccuracy(pages: LabelledPage[], found: Facts[]): Record<keyof Facts, number>;
  postF1(pages: ForumPage[], found: string[][]): number;
  fieldF1(
    pages: ProductPage[],
    found: (Partial<Record<ProductField, string | null>> | null)[],
    field: ProductField,
  ): number;
}

/** The kind of page, in the sets that have only one. */
const TYPES: Record<string, string> = {
  manuals: 'documentation',
  news: 'article',
  forums: 'forum',
};

export const CONTENT_SETS = ['mixed', 'multilingual', 'manuals', 'news', 'forums'] as const;
const SETS = [...CONTENT_SETS, 'products'];

export async function loadCorpus(): Promise<Corpus> {
  const script = pathToFileURL(sharedPath('extraction', 'score.mjs'));
  const { loadSet, ...measures } = await import(script.href);
  const sets = SETS.map((name) => [
    name,
    loadSet(sharedPath('extraction', name)).map((page: { id: string; site?: string }) => ({
      url: `https://${page.site?.replace(/\W/g, '')}.example/${page.id}`,
      type: TYPES[name],
      ...page,
    })),
  ]);
  return { ...Object.fromEntries(sets), ...measures };
}

/** The pages whose content is labelled. */
export function pagesWithContent(corpus: Corpus): LabelledPage[] {
  return CONTENT_SETS.flatMap((name) => corpus[name]);
}

export function htmlOf(page: SavedPage): string {
  return decodeHtml(page.bytes()).text;
}

/** As the command reads it. */
export function documentOf(page: SavedPage): Document | Fragment {
  return load(htmlOf(page), { force: true }).document;
}

/** The name that a site's hosts and countries share: `example` for `blog.example.co.uk`. */
export function siteOf(url: string): string {
  const archived = /^https?:\/\/web\.archive\.org\/web\/\w+\/(http.+)/.exec(url)?.[1];
  const host = URL.canParse(archived ?? url) ? new URL(archived ?? url).hostname : url;
  const name = host.replace(/(?:\.(?:ac|co|com|edu|gov|net|or|org))?\.[^.]+$/, '');
  return name.slice(name.lastIndexOf('.') + 1);
}

/** Which of some parts a site falls in. Each `purpose` divides the sites in another way. */
export function partOf(site: string, parts: number, purpose: string): number {
  return createHash('md5').update(`${purpose} ${site}`).digest().readUInt32LE() % parts;
}
