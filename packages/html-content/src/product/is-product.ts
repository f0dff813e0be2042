// Tells the page of one product from a list of them, and from an article that names a price.
import type { Markup } from '../markup/markup.js';
import type { Thing } from '../markup/thing.js';
import type { Offer } from './offers.js';
import { DOUBTFUL, SURE } from './price.js';
import type { Shop } from './shop.js';
import type { ShownPrice } from './shown-prices.js';

/** A button further from the price than this, in characters, buys something else. */
const MAX_BUTTON_DISTANCE = 2500;

/** A page with more cards than this may be a list of them. */
const FEW_CARDS = 5;

/** A price with this score stands alone right under the headline, or is named as one and near it. */
const PROMINENT = 0.7;

export interface Evidence {
  markup: Markup;
  shop: Shop;
  /** The page's own products in its markup. */
  products: Thing[];
  offers: Offer[];
  /** The best first. */
  shown: ShownPrice[];
  hasSku: boolean;
}

export function isProductPage(evidence: Evidence): boolean {
  const { markup, shop, products, offers, shown, hasSku } = evidence;
  // Prices outside any item may be those of a list.
  const isList = (product: Thing) =>
    product === markup.loose && new Set(product.texts('price')).size !== 1;
  const hasStatedPrice = offers.some(
    ({ amounts, product }) => amounts.length > 0 && !isList(product),
  );
  const price = shown.find(({ kind }) => kind === 'payable');
  const score = price?.score ?? Number.NEGATIVE_INFINITY;
  const is = (...types: string[]) => markup.things.some((thing) => thing.is(...types));
  const isArticle = is('Article') || (products.length > 0 && is('Review'));
  const hasButton = shop.buyButtons.length > 0;

  // Reviews describe their subject as a product, and firms their services, to get stars in search results.
  if (products.length > 0) {
    if (isArticle && !hasButton) return hasStatedPrice && (hasSku || score >= SURE);
    if (hasStatedPrice || hasButton || score >= DOUBTFUL) return true;
    const isRated = products.every((product) => product.values('aggregateRating').length > 0);
    const isIdentified = hasSku && products.some((product) => product.values('offers').length > 0);
    return isIdentified || (!isRated && shop.cards <= FEW_CARDS);
  }
  if (/\bproduct(?:\.item)?$|:item$/i.test(markup.meta('og:type')[0] ?? ''))
    return hasStatedPrice || score >= DOUBTFUL || shop.cards === 0;
  if (hasStatedPrice && !isArticle) return true;

  if (!price || is('CollectionPage')) return false;
  const canBuy = shop.isNearButton(price.start, MAX_BUTTON_DISTANCE);
  if (isArticle) return canBuy && score >= SURE;
  if (hasSku) return score >= DOUBTFUL;
  // A list or a table of plans has many prices that are as good.
  const rivals = shown.filter((each) => each.kind === 'payable' && each.score > score - 1.5);
  const count = new Set(rivals.map(({ number }) => number)).size;
  if (!canBuy) return score >= PROMINENT && count <= 2;
  return shop.cards > FEW_CARDS ? score >= SURE && count <= 2 : score >= DOUBTFUL;
}
