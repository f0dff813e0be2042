// The scores of readProduct and readPosts. Neither is trained: their rules are written by looking
// at half of the sites, and judged on the others.
import { readPosts, readProduct } from '@x/html-content';
import { readableText } from '@x/html-query';
import { markdownTable } from 'markdown-table';
import { type Corpus, documentOf, partOf, type SavedPage, siteOf } from './corpus.js';

const FIELDS = ['price', 'sku', 'gtin', 'brand', 'availability'] as const;

export function dataTables(corpus: Corpus): string {
  return [productTable(corpus), postTable(corpus), otherPagesTable(corpus)].join('\n\n');
}

function productTable({ products, fieldF1 }: Corpus): string {
  const rows = bySites(products, productOf, (pages, found) =>
    FIELDS.map((field) => fieldF1(pages, found, field)),
  );
  return markdownTable([
    ['Products, F1', 'Pages', 'Price', 'SKU', 'GTIN', 'Brand', 'Availability'],
    ...rows,
  ]);
}

function postTable({ forums, postF1 }: Corpus): string {
  const textsOf = (page: SavedPage) =>
    readPosts(documentOf(page)).map(({ content }) => readableText(content));
  const rows = bySites(forums, textsOf, (pages, found) => [postF1(pages, found)]);
  return markdownTable([['Threads', 'Pages', 'F1 of posts'], ...rows]);
}

function otherPagesTable({ news, manuals }: Corpus): string {
  const rows = Object.entries({ News: news, Manuals: manuals }).map(([label, pages]) => {
    const share = pages.filter((page) => productOf(page) === null).length / pages.length;
    return [label, String(pages.length), share.toFixed(3)];
  });
  return markdownTable([['Pages without a product', 'Pages', 'Share that gives null'], ...rows]);
}

function productOf(page: SavedPage) {
  return readProduct(documentOf(page), { url: page.url });
}

/** A row for each half of the sites, and one for all. */
function bySites<Page extends SavedPage, Found>(
  pages: Page[],
  read: (page: Page) => Found,
  measure: (pages: Page[], found: Found[]) => number[],
): string[][] {
  const found = pages.map(read);
  const halves = pages.map(({ url }) => partOf(siteOf(url), 2, 'metadata'));
  const row = (label: string, ...parts: number[]) => {
    const isIn = (_: unknown, at: number) => parts.includes(halves[at] ?? 0);
    const chosen = pages.filter(isIn);
    const scores = measure(chosen, found.filter(isIn));
    return [label, String(chosen.length), ...scores.map((score) => score.toFixed(3))];
  };
  return [row('Development sites', 0), row('Held-out sites', 1), row('All', 0, 1)];
}
