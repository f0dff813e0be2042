export type { FrontMatter } from './front-matter.js';
export type { MarkdownOptions, Rule } from './options.js';
export { toMarkdown } from './to-markdown.js';
