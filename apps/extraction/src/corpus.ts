// The labelled pages, and the measures of the benchmarks that they come from.
import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { type Document, parse } from '@x/html-ast';
import { decodeHtml } from '@x/html-encoding';
import { sharedPath } from '@x/test-support/shared';

export interface Facts {
  title: string | null;
  author: string | null;
  date: string | null;
}

export interface LabelledPage extends Facts {
  id: string;
  url: string;
  /** In the mixed set, the kind of page and its content. */
  type?: string;
  text?: string;
  /** In the multilingual set, snippets that the content must and must not have. */
  with?: string[];
  without?: string[];
  bytes(): Uint8Array;
}

/** What an extractor made of a page. */
export interface Result extends Facts {
  text: string;
}

export type TextMeasure = (pages: LabelledPage[], texts: string[]) => number;

export interface Corpus {
  mixed: LabelledPage[];
  multilingual: LabelledPage[];
  wordF1: TextMeasure;
  snippetF1: TextMeasure;
  shingleF1: TextMeasure;
  metadataAccuracy(pages: LabelledPage[], found: Facts[]): Record<keyof Facts, number>;
}

export async function loadCorpus(): Promise<Corpus> {
  const script = pathToFileURL(sharedPath('extraction', 'score.mjs'));
  const { loadSet, ...measures } = await import(script.href);
  const [mixed, multilingual] = ['mixed', 'multilingual'].map((name) =>
    loadSet(sharedPath('extraction', name)),
  );
  return { mixed, multilingual, ...measures };
}

export function htmlOf(page: LabelledPage): string {
  return decodeHtml(page.bytes()).text;
}

export function documentOf(page: LabelledPage): Document {
  return parse(htmlOf(page));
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
