// The libraries run here, so that the page answers while a large source is read.
import { decodeHtml } from '@x/html-encoding';
import type { PolicyName } from '@x/html-sanitizer';
import { expose } from 'comlink';
import { Analysis, type ListName, type Settings } from './analysis.js';
import { contentOf, markdownOf } from './conversions.js';
import { inPlainWords } from './limits.js';

const NOTHING = new Analysis('', { context: 'template', scripting: false });
let analysis = NOTHING;

const service = {
  decode: async (file: File, encoding?: string) =>
    decodeHtml(await file.arrayBuffer(), { encoding }),
  parse(source: string, settings: Settings): void {
    // If the source is past a limit, the lists must not go on showing the one before it.
    analysis = NOTHING;
    analysis = inPlainWords(() => new Analysis(source, settings));
  },
  select: (selector: string) => inPlainWords(() => analysis.select(selector)),
  markdown: (mainOnly: boolean) => inPlainWords(() => markdownOf(analysis.root, mainOnly)),
  content: () => inPlainWords(() => contentOf(analysis.root)),
  sanitize: (policy: PolicyName) => inPlainWords(() => analysis.sanitize(policy)),
  count: (list: ListName) => analysis.count(list),
  rows: (list: ListName, from: number, to: number) => analysis.rows(list, from, to),
  colours: (from: number, to: number) => analysis.colours(from, to),
};

/** What the worker does for the page. */
export type Service = typeof service;

expose(service);
