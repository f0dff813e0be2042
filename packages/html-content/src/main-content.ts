import type { Document, Fragment } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { type ContentOptions, extract } from './content/extract.js';
import { checkRoot } from './guards.js';
import { unpackModel } from './model/packing.js';
import type { Model } from './model/scoring.js';
import { WEIGHTS } from './model/weights.js';
import { readPage } from './page/read-page.js';
import type { Page } from './page/types.js';

/** Unpacked on first use, so that importing the package costs nothing. */
let model: Model | undefined;

/**
 * A copy of what a page is there for, without navigation, notices, adverts and the like. It is empty
 * if the page has no content. It has no event handler or script URL, but is not sanitized.
 */
export function mainContent(document: Document | Fragment, options: ContentOptions = {}): Fragment {
  checkRoot(document);
  checkOptions(options, ['headline', 'explain', 'limits']);
  return contentOf(readPage(document), options);
}

/** `mainContent` for a page that has been outlined, and whose `<base>` may be known. */
export function contentOf(page: Page, options: ContentOptions, base?: string | null): Fragment {
  if (options.explain !== undefined && typeof options.explain !== 'function') {
    throw new TypeError('Pass explain as a function, such as { explain: console.log }.');
  }
  model ??= unpackModel(WEIGHTS);
  return extract(page, model, options, base);
}
