export type { Decision } from './content/explain.js';
export type { ContentOptions } from './content/extract.js';
export type { Reason } from './content/select.js';
export { mainContent } from './main-content.js';
export { type Article, type ArticleOptions, readArticle } from './read-article.js';
export { type Metadata, type MetadataOptions, readMetadata } from './read-metadata.js';
export { type MicrodataItem, type MicrodataOptions, readMicrodata } from './read-microdata.js';
