export { LimitError } from '@x/html-ast';
export { SelectorError } from './selectors/error.js';
export { closest, matches, select, selectAll } from './selectors/select.js';
export { readTable, type Table, type TableOptions } from './tables/read-table.js';
export { readableText } from './text/readable-text.js';
export { textContent } from './text/text-content.js';
