// What the libraries make of a loaded page, in the form that a tab shows.
import { mainContent, readPosts, readProduct } from '@x/html-content';
import { extract, writeContent } from '@x/html-extract';
import type { LoadedPage } from '@x/html-load';
import { toChunks, toMarkdown } from '@x/html-markdown';
import type { Span } from '@x/html-tokenizer';
import { formatCount } from '../../dom.js';
import { type Fact, factsOf, METADATA_LABELS, PRODUCT_LABELS } from './facts.js';
import { type Markup, withPreview } from './preview.js';

/** A post or a chunk. */
export interface Card {
  title: string;
  detail: string;
  text: string;
  span?: Span;
}

/** Cards to show, and their records as JSON lines. */
export interface Cards {
  cards: Card[];
  json: string;
}

/** While 2000 is being typed, a large page must not be cut into chunks of 2. */
const MIN_CHUNK_LENGTH = 50;

/** The Markdown of a page, or of its main content. */
export function markdownOf(page: LoadedPage, mainOnly: boolean): string {
  return mainOnly ? extract(page, { headline: true }).content : toMarkdown(page.document);
}

/** The same in chunks, each of which knows its source. */
export function chunksOf(page: LoadedPage, mainOnly: boolean, maxLength: number): Cards {
  if (!(maxLength >= MIN_CHUNK_LENGTH))
    throw new Error(`Give a length of ${MIN_CHUNK_LENGTH} or more.`);
  const part = mainOnly ? mainContent(page.document, { headline: true }) : page.document;
  const chunks = toChunks(part, { maxLength });
  const cards = chunks.map(({ markdown, headings, anchor, start, end }) => ({
    title: headings.join(' › ') || 'No heading',
    detail: `${anchor === null ? '' : `#${anchor}, `}${formatCount(markdown.length)} characters`,
    text: markdown,
    span: { start, end },
  }));
  return { cards, json: jsonLines(chunks) };
}

/** The main content of a page, and its metadata. */
export function contentOf(page: LoadedPage): Markup & { metadata: Fact[] } {
  const record = extract(page, { as: 'html' });
  return { ...withPreview(record.content), metadata: factsOf(record, METADATA_LABELS) };
}

/** The product that a page sells, if any. */
export function productOf(page: LoadedPage): { facts: Fact[]; json: string } | null {
  const product = readProduct(page.document);
  return product && { facts: factsOf(product, PRODUCT_LABELS), json: jsonLines([product]) };
}

/** The posts of a page, in Markdown. */
export function postsOf(page: LoadedPage): Cards {
  const posts = readPosts(page.document).map((post) => ({
    ...post,
    content: writeContent(post.content, page),
  }));
  const cards = posts.map(({ author, published, content }) => ({
    title: author ?? 'No author',
    detail: published ?? '',
    text: content,
  }));
  return { cards, json: jsonLines(posts) };
}

function jsonLines(records: object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
