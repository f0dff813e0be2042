import { cloneNode, type Document, type Fragment, insertBefore, removeNodes } from '@x/html-ast';
import { type Article, mainContent, readArticle, readMetadata } from '@x/html-content';
import type { LoadedPage } from '@x/html-load';
import { select, selectAll } from '@x/html-query';
import type { ExtractOptions } from './options.js';
import { withTables } from './tables.js';

/** The metadata of a page, and its main content without what the caller removes. */
export function articleOf(page: LoadedPage, options: ExtractOptions): Article {
  const { headline, explain, limits, remove = [] } = options;
  const document = withTables(page.document);
  const url = page.url ?? undefined;
  if (remove.length === 0) return readArticle(document, { url, headline, explain, limits });
  return {
    metadata: readMetadata(document, { url }),
    content: mainContent(without(document, remove), { headline, explain, limits }),
  };
}

/** A copy. Its `<base>` stays even if that was in what went, since the links still mean it. */
function without(document: Document | Fragment, selectors: readonly string[]): Document | Fragment {
  const copy = cloneNode(document);
  const base = select(copy, 'base[href]');
  removeNodes(selectors.flatMap((selector) => selectAll(copy, selector)));
  if (base && select(copy, 'base[href]') !== base)
    insertBefore(copy, base, copy.children[0] ?? null);
  return copy;
}
