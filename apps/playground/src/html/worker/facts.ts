import type { Metadata, Product } from '@x/html-content';

/** A field that the page has a value for. */
export type Fact = [label: string, text: string];

/** In the order shown: the short fields that people look for come before those that fill a panel. */
export const METADATA_LABELS: Record<keyof Metadata, string> = {
  title: 'Title',
  authors: 'Author',
  published: 'Published',
  modified: 'Modified',
  siteName: 'Site',
  language: 'Language',
  description: 'Description',
  canonical: 'Canonical',
  image: 'Image',
  feeds: 'Feeds',
  openGraph: 'Open Graph',
  jsonLd: 'JSON-LD',
};

/** The same for a product. */
export const PRODUCT_LABELS: Record<keyof Product, string> = {
  name: 'Name',
  price: 'Price',
  currency: 'Currency',
  availability: 'Availability',
  brand: 'Brand',
  sku: 'SKU',
  gtin: 'GTIN',
  image: 'Image',
  rating: 'Rating',
};

/** The labelled fields of a record, without the empty ones. */
export function factsOf<Name extends string>(
  record: Record<NoInfer<Name>, unknown>,
  labels: Record<Name, string>,
): Fact[] {
  return (Object.keys(labels) as Name[])
    .filter((name) => Object.keys(record[name] ?? {}).length > 0)
    .map((name) => [labels[name], asText(record[name])]);
}

function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
    return value.join('\n');
  try {
    return JSON.stringify(value, null, 2);
  } catch {
    // JSON.parse reads deeper nesting than JSON.stringify writes.
    return 'Nested too deeply to show.';
  }
}
