export { load } from './load.js';
export { NotHtmlError, type NotHtmlKind } from './not-html-error.js';
export { loadResponse } from './response.js';
export { type PageSource, readSource } from './source.js';
export type { LoadedPage, LoadOptions, Notice, NoticeCode } from './types.js';
