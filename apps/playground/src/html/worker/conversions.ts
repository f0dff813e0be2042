// What the libraries make of a loaded page, in the form that a tab shows.
import { readPosts, readProduct } from '@x/html-content';
import { extract, writeContent } from '@x/html-extract';
import type { LoadedPage } from '@x/html-load';
import { toMarkdown } from '@x/html-markdown';
import type { Span } from '@x/html-tokenizer';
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

/** The Markdown of a page, or of its main content. */
export function markdownOf(page: LoadedPage, mainOnly: boolean): string {
  return mainOnly ? extract(page, { headline: true }).content : toMarkdown(page.document);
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
