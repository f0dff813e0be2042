import type { Document, Fragment } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import type { ContentOptions } from './content/extract.js';
import { checkRoot } from './guards.js';
import { contentOf } from './main-content.js';
import { Markup } from './markup/markup.js';
import { readPage } from './page/read-page.js';
import { type Metadata, type MetadataOptions, metadataOf } from './read-metadata.js';

/** Options of `readArticle`: those of `readMetadata` and of `mainContent`. */
export interface ArticleOptions extends MetadataOptions, ContentOptions {}

/** What `readMetadata` and `mainContent` give for a page. */
export interface Article {
  metadata: Metadata;
  content: Fragment;
}

/** Reads a page's metadata and its main content, in less time than the two calls take. */
export function readArticle(document: Document | Fragment, options: ArticleOptions = {}): Article {
  checkRoot(document);
  checkOptions(options, ['url', 'headline', 'explain', 'limits']);
  const page = readPage(document);
  const markup = new Markup(document);
  return {
    metadata: metadataOf(markup, page, options),
    content: contentOf(page, options, markup.base),
  };
}
