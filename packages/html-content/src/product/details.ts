// A product's name, brand, picture, stock and rating.
import { SEAM } from '../layout/layout.js';
import type { Markup } from '../markup/markup.js';
import type { Thing } from '../markup/thing.js';
import type { Offer } from './offers.js';
import type { Shop } from './shop.js';
import { BRAND_LABEL, STOCK_TEXTS } from './vocabulary.js';

/** How buyers rate a product. */
export interface Rating {
  value: number;
  /** The top of the scale. */
  best: number | null;
  /** How many ratings or reviews there are. */
  count: number | null;
}

/** https://schema.org/ItemAvailability */
const AVAILABILITIES = `BackOrder Discontinued InStock InStoreOnly LimitedAvailability MadeToOrder
  OnlineOnly OutOfStock PreOrder PreSale Reserved SoldOut`;

export function findName(
  products: Thing[],
  { layout, headlines }: Shop,
  markup: Markup,
): string | undefined {
  const stated = products.map((product) => product.text('name'));
  const shown = headlines.map((part) => layout.textOf(part));
  return [...stated, ...shown, ...markup.meta('og:title')].find(Boolean);
}

export function findImages(products: Thing[]): (string | undefined)[] {
  return products.map(
    (product) => product.text('image', 'url') ?? product.text('image', 'contentUrl'),
  );
}

export function findBrand(products: Thing[], shop: Shop): string | null {
  const stated = ['brand', 'manufacturer'].flatMap((property) =>
    products.flatMap((product) => product.text(property) ?? []),
  );
  const labelled = shop
    .afterLabels(BRAND_LABEL)
    .flatMap(
      (text) =>
        /^[ \u2063]?[:：][\s\u2063]?([^\n]{1,40})\n/.exec(text)?.[1] ??
        /^\n([^\n]{1,40})\n/.exec(text)?.[1] ??
        [],
    )
    .map((text) => text.replaceAll(SEAM, ''));
  return (
    [...stated, ...labelled].find(
      (name) => /\p{L}/u.test(name) && !/^https?:|^\$\w|:$/.test(name),
    ) ?? null
  );
}

/** The first group of offers that tells decides. A product is in stock if any of them is. */
export function findAvailability(groups: Offer[][], shop: Shop): string | null {
  for (const offers of groups) {
    const stated = offers.flatMap(({ thing }) => availabilityOf(thing.text('availability')) ?? []);
    if (stated[0]) return stated.includes('InStock') ? 'InStock' : stated[0];
  }
  const shown = shop.layout.runs
    .filter(({ part, text }) => text.length < 50 && shop.isNear(part))
    .flatMap(({ text }) => stockIn(text.replace(/^[^:]{0,20}: /, '')) ?? []);
  const [only, other] = new Set(shown);
  // Templates have a hidden "Sold out" ready beside the button.
  const isContradicted = other !== undefined || (only === 'OutOfStock' && shop.canBuy);
  if (isContradicted) return null;
  return only ?? null;
}

function availabilityOf(written: string | undefined): string | undefined {
  if (!written) return undefined;
  const term = written
    .slice(written.lastIndexOf('/') + 1)
    .replace(/^\w+:|[\s_-]/g, '')
    .toLowerCase();
  if (term === 'oos') return 'OutOfStock';
  return (
    AVAILABILITIES.split(/\s+/).find((word) => word.toLowerCase() === term) ?? stockIn(written)
  );
}

function stockIn(text: string): string | undefined {
  return STOCK_TEXTS.find(([, pattern]) => pattern.test(text))?.[0];
}

export function findRating(products: Thing[]): Rating | null {
  for (const rating of products.flatMap((product) => product.things('aggregateRating'))) {
    const decimal = (property: string) => {
      const [number] = /\d{1,4}(?:[.,]\d{1,20})?/.exec(rating.text(property) ?? '') ?? [];
      return number ? Number(number.replace(',', '.')) : null;
    };
    const counted = rating.text('ratingCount') ?? rating.text('reviewCount') ?? '';
    const [digits] = /\d{1,12}(?:[., ]\d{3}){0,3}/.exec(counted) ?? [];
    const count = digits ? Number(digits.replace(/\D/g, '')) : null;
    const value = decimal('ratingValue');
    // Shops give 0 to what nobody has rated.
    if (value && count !== 0) return { value, best: decimal('bestRating'), count };
  }
  return null;
}
