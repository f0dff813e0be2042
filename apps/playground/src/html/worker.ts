// Parsing and selecting happen here, so that the page answers while a large source is read.
import { decodeHtml } from '@x/html-encoding';
import { expose } from 'comlink';
import { Analysis, type ListName, type Settings } from './analysis.js';

const NOTHING = new Analysis('', { fragment: true, scripting: false });
let analysis = NOTHING;

const service = {
  decode: async (file: File) => decodeHtml(await file.arrayBuffer()),
  parse(source: string, settings: Settings): void {
    // If the source is past a limit, the lists must not go on showing the one before it.
    analysis = NOTHING;
    analysis = new Analysis(source, settings);
  },
  select: (selector: string) => analysis.select(selector),
  counts: () => analysis.counts(),
  rows: (list: ListName, from: number, to: number) => analysis.rows(list, from, to),
  colours: (from: number, to: number) => analysis.colours(from, to),
};

/** What the worker does for the page. */
export type Service = typeof service;

expose(service);
