export type { Chunk } from './chunks/citation.js';
export { type ChunkOptions, toChunks } from './chunks/to-chunks.js';
export type { FrontMatter } from './front-matter.js';
export { headingSlugs } from './heading-slugs.js';
export type { MarkdownOptions, Rule } from './options.js';
export { toMarkdown } from './to-markdown.js';
