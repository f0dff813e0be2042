// The libraries run here, so that the page answers while a large source is read.
import type { PolicyName } from '@x/html-sanitizer';
import { expose } from 'comlink';
import { Analysis, type ListName, type Settings } from './analysis.js';
import { chunksOf, contentOf, markdownOf, postsOf, productOf } from './conversions.js';
import { decodeFile } from './decoding.js';
import { inPlainWords, wordsFor } from './plain-words.js';

const NOTHING = new Analysis('', { context: 'template', scripting: false });
let analysis = NOTHING;

const service = {
  decode: (bytes: Uint8Array, encoding?: string) => inPlainWords(() => decodeFile(bytes, encoding)),
  parse(source: string, settings: Settings): void {
    // If the source is past a limit, the lists must not go on showing the one before it.
    analysis = NOTHING;
    analysis = inPlainWords(() => new Analysis(source, settings));
  },
  select: (selector: string) => inPlainWords(() => analysis.select(selector)),
  notices: () => wordsFor(analysis.page.notices),
  markdown: (mainOnly: boolean) => inPlainWords(() => markdownOf(analysis.page, mainOnly)),
  chunks: (mainOnly: boolean, maxLength: number) =>
    inPlainWords(() => chunksOf(analysis.page, mainOnly, maxLength)),
  content: () => inPlainWords(() => contentOf(analysis.page)),
  product: () => inPlainWords(() => productOf(analysis.page)),
  posts: () => inPlainWords(() => postsOf(analysis.page)),
  sanitize: (policy: PolicyName) => inPlainWords(() => analysis.sanitize(policy)),
  count: (list: ListName) => analysis.count(list),
  rows: (list: ListName, from: number, to: number) => analysis.rows(list, from, to),
  colours: (from: number, to: number) => analysis.colours(from, to),
};

/** What the worker does for the page. */
export type Service = typeof service;

expose(service);
