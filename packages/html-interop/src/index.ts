export { toDomhandler } from './domhandler.js';
export { type HastOptions, toHast } from './hast.js';
export { type RehypeParseOptions, rehypeParse } from './rehype.js';
