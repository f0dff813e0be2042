import type { Command } from 'commander';
import type { PageTask } from '../pages/task.js';

/** What each file in this folder exports. */
interface CommandModule {
  /** Adds the arguments, options, examples and action. */
  define(command: Command): void;
  /** The work on one page, of a command that reads HTML. Worker threads look it up here. */
  task?: PageTask<object>;
}

interface Entry {
  name: string;
  summary: string;
  load(): Promise<CommandModule>;
}

/** Every command, in the order of the help. */
export const commands: Entry[] = [
  {
    name: 'parse',
    summary: 'Print the tree that a browser builds from a page',
    load: () => import('./parse.js'),
  },
  {
    name: 'tokens',
    summary: 'Stream the tokens of a page as JSON Lines',
    load: () => import('./tokens.js'),
  },
  {
    name: 'check',
    summary: 'Report the mistakes in the markup of a page',
    load: () => import('./check.js'),
  },
  {
    name: 'select',
    summary: 'Print the elements that match a selector, or parts of them',
    load: () => import('./select.js'),
  },
  {
    name: 'text',
    summary: 'Print the text that a reader of a page sees',
    load: () => import('./text.js'),
  },
  {
    name: 'check-links',
    summary: 'Find the broken links of a built site, offline',
    load: () => import('./check-links.js'),
  },
  {
    name: 'table',
    summary: 'Print the tables of a page as CSV or JSON Lines',
    load: () => import('./table.js'),
  },
  {
    name: 'links',
    summary: 'Print every URL that a page refers to',
    load: () => import('./links.js'),
  },
  {
    name: 'markdown',
    summary: 'Convert a page to Markdown',
    load: () => import('./markdown.js'),
  },
  {
    name: 'chunk',
    summary: 'Split a page into Markdown chunks for search or an LLM',
    load: () => import('./chunk.js'),
  },
  {
    name: 'meta',
    summary: 'Print the title, authors, dates and other metadata of a page',
    load: () => import('./meta.js'),
  },
  {
    name: 'extract',
    summary: 'Print the metadata and the main content of each page as JSON',
    load: () => import('./extract.js'),
  },
  {
    name: 'product',
    summary: 'Print the price, stock and codes of the product that a page sells',
    load: () => import('./product.js'),
  },
  {
    name: 'posts',
    summary: 'Print the posts of a thread, or the comments under an article',
    load: () => import('./posts.js'),
  },
  {
    name: 'sanitize',
    summary: 'Make untrusted HTML safe to show',
    load: () => import('./sanitize.js'),
  },
  {
    name: 'edit',
    summary: 'Edit what matches a selector, and keep every other byte',
    load: () => import('./edit.js'),
  },
  {
    name: 'relink',
    summary: 'Rewrite the URLs of a page, and keep every other byte',
    load: () => import('./relink.js'),
  },
  { name: 'encode', summary: 'Percent-encode text', load: () => import('./encode.js') },
  { name: 'decode', summary: 'Decode percent-encoded text', load: () => import('./decode.js') },
  {
    name: 'query',
    summary: 'Read or change the parameters of a URL',
    load: () => import('./query.js'),
  },
  {
    name: 'normalize',
    summary: 'Normalize URLs, so that duplicates are equal',
    load: () => import('./normalize.js'),
  },
  {
    name: 'base64url',
    summary: 'Encode or decode base64 that is safe in a URL',
    load: () => import('./base64url.js'),
  },
  { name: 'math', summary: 'Split arithmetic into tokens', load: () => import('./math.js') },
];
