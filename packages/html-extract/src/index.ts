export { type LoadedPage, NotHtmlError, type Notice } from '@x/html-load';
export { type Extracted, extract, extractResponse } from './extract.js';
export type { ExtractOptions } from './options.js';
export { writeContent } from './write-content.js';
