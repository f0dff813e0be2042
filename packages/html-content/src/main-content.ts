import type { Document, Fragment } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { type ContentOptions, extract } from './content/extract.js';
import { checkRoot } from './guards.js';
import { unpackModel } from './model/packing.js';
import type { Model } from './model/scoring.js';
import { WEIGHTS } from './model/weights.js';

/** Unpacked on first use, so that importing the package costs nothing. */
let model: Model | undefined;

/**
 * A copy of what a page is there for, without navigation, notices, adverts and the like. It is empty
 * if the page has no content. It is not sanitized.
 */
export function mainContent(document: Document | Fragment, options: ContentOptions = {}): Fragment {
  checkRoot(document);
  checkOptions(options, ['headline', 'explain']);
  if (options.explain !== undefined && typeof options.explain !== 'function') {
    throw new TypeError('Pass explain as a function, such as { explain: console.log }.');
  }
  model ??= unpackModel(WEIGHTS);
  return extract(document, model, options);
}
