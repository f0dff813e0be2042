import type { Fragment } from '@x/html-ast';
import { resolveLinks } from '@x/html-links';
import type { LoadedPage } from '@x/html-load';
import { toMarkdown } from '@x/html-markdown';
import { readableText } from '@x/html-query';
import { checkExtractOptions, type ExtractOptions } from './options.js';
import { safeHtml } from './safe-html.js';

/**
 * Writes a copy from a page, such as a post, as `extract` writes the main content. The options are
 * those of `extract`. It makes the links in `content` absolute, if the page has a URL.
 */
export function writeContent(
  content: Fragment,
  page: LoadedPage,
  options: ExtractOptions = {},
): string {
  checkExtractOptions(options, { isLoaded: true });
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
