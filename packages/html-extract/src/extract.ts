import type { Fragment } from '@x/html-ast';
import type { Metadata } from '@x/html-content';
import { resolveLinks } from '@x/html-links';
import { type LoadedPage, load, loadResponse, type Notice } from '@x/html-load';
import { toMarkdown } from '@x/html-markdown';
import { readableText } from '@x/html-query';
import { articleOf } from './article.js';
import { checkExtractOptions, type ExtractOptions, loadOptionsIn } from './options.js';
import { safeHtml } from './safe-html.js';

/** The record of a page. It is plain JSON, and does not keep the page in memory. */
export interface Extracted extends Metadata {
  url: string | null;
  /** The main content. It is empty if the page has none. */
  content: string;
  notices: Notice[];
}

/**
 * Gets the main content and the metadata of a page. What is not HTML throws a `NotHtmlError`.
 * A page from `load` is not changed.
 */
export function extract(
  input: string | Uint8Array | ArrayBuffer | LoadedPage,
  options: ExtractOptions = {},
): Extracted {
  checkExtractOptions(options, { isLoaded: isLoaded(input) });
  if (!isLoaded(input)) return recordOf(load(input, loadOptionsIn(options)), options);
  return recordOf(options.url ? { ...input, url: `${options.url}` } : input, options);
}

/** The same for the body of a `fetch` response, with its URL and `Content-Type`. */
export async function extractResponse(
  response: Response,
  options: ExtractOptions = {},
): Promise<Extracted> {
  checkExtractOptions(options, { isLoaded: false });
  return recordOf(await loadResponse(response, loadOptionsIn(options)), options);
}

function isLoaded(input: unknown): input is LoadedPage {
  return typeof input === 'object' && input !== null && 'document' in input && 'notices' in input;
}

function recordOf(page: LoadedPage, options: ExtractOptions): Extracted {
  const { metadata, content } = articleOf(page, options);
  const notices = structuredClone(page.notices);
  return { url: page.url, ...metadata, content: write(content, page, options), notices };
}

function write(content: Fragment, page: LoadedPage, options: ExtractOptions): string {
  const { as = 'markdown', links, images, dataImages, limits } = options;
  if (as === 'text') return readableText(content);
  const { url, encoding } = page;
  if (url !== null) {
    resolveLinks(content, { url, encoding: encoding ?? undefined, lazy: true, limits });
  }
  return as === 'html'
    ? safeHtml(content, options)
    : toMarkdown(content, { links, images, dataImages, limits });
}
