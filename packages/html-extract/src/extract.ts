import type { Metadata } from '@x/html-content';
import { type LoadedPage, load, loadResponse, type Notice } from '@x/html-load';
import { articleOf } from './article.js';
import { checkExtractOptions, type ExtractOptions, loadOptionsIn } from './options.js';
import { writeContent } from './write-content.js';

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
  const { as, links, images, dataImages, limits } = options;
  const written = writeContent(content, page, { as, links, images, dataImages, limits });
  const notices = page.notices.map((notice) => ({ ...notice }));
  return { url: page.url, ...metadata, content: written, notices };
}
