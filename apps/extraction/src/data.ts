// The scores of readProduct and readPosts. Neither is trained: their rules are written by looking
// at some of the sites, and judged on the others.
import { readPosts, readProduct } from '@x/html-content';
import { readableText } from '@x/html-query';
import { markdownTable } from 'markdown-table';
import { type Verdict, verdictsOn } from './bylines.js';
import {
  type Corpus,
  documentOf,
  type ForumPage,
  partOf,
  type SavedPage,
  siteOf,
} from './corpus.js';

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
  const read = (page: ForumPage) => {
    const document = documentOf(page);
    const posts = readPosts(document);
    const texts = posts.map(({ content }) => readableText(content));
    return { texts, verdicts: verdictsOn(page, { document, posts }, postF1) };
  };
  const rows = bySites(forums, read, (pages, found) => {
    const texts = found.map(({ texts }) => texts);
    const verdicts = found.flatMap(({ verdicts }) => verdicts);
    return [postF1(pages, texts), shareRight(verdicts, 'author'), shareRight(verdicts, 'date')];
  });
  return markdownTable([['Threads', 'Pages', 'F1 of posts', 'Author right', 'Day right'], ...rows]);
}

function shareRight(verdicts: Verdict[], field: keyof Verdict): number {
  const judged = verdicts.flatMap((verdict) => verdict[field] ?? []);
  return judged.filter(Boolean).length / judged.length;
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

/** Half of the sites are for development. The others are halved again, and the last part is never read. */
function groupOf({ url }: SavedPage): number {
  const site = siteOf(url);
  return partOf(site, 2, 'metadata') === 0 ? 0 : 1 + partOf(site, 2, 'review');
}

/** A row for each group of sites, and one for all. */
function bySites<Page extends SavedPage, Found>(
  pages: Page[],
  read: (page: Page) => Found,
  measure: (pages: Page[], found: Found[]) => number[],
): string[][] {
  const found = pages.map(read);
  const groups = pages.map(groupOf);
  const row = (label: string, ...parts: number[]) => {
    const isIn = (_: unknown, at: number) => parts.includes(groups[at] ?? 0);
    const chosen = pages.filter(isIn);
    const scores = measure(chosen, found.filter(isIn));
    return [label, String(chosen.length), ...scores.map((score) => score.toFixed(3))];
  };
  return [
    row('Development sites', 0),
    row('Sites whose failures were read', 1),
    row('Held-out sites', 2),
    row('All', 0, 1, 2),
  ];
}
