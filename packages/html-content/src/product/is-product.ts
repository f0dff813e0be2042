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
  /** Its SKU or barcode. */
  code: string | null;
  /** How many of these it gives: a code, a brand and whether it is in stock. */
  facts: number;
}

export function isProductPage(evidence: Evidence): boolean {
  const { markup, shop, products, offers, shown, code, facts } = evidence;
  const hasCode = code !== null;
  // Prices outside any item may be those of a list.
  const isLoose = (product: Thing) =>
    product === markup.loose && new Set(product.texts('price')).size !== 1;
  const hasStatedPrice = offers.some(
    ({ amounts, product }) => amounts.length > 0 && !isLoose(product),
  );
  const price = shown.find(({ kind }) => kind === 'payable');
  const score = price?.score ?? Number.NEGATIVE_INFINITY;
  const is = (...types: string[]) => markup.things.some((thing) => thing.is(...types));
  const isArticle = is('Article') || (products.length > 0 && is('Review'));
  const hasButton = shop.buyButtons.length > 0;

  // Reviews describe their subject as a product, and firms their services, to get stars in search results.
  if (products.length > 0) {
    if (isArticle && !hasButton) return hasStatedPrice && (hasCode || score >= SURE);
    if (hasStatedPrice || hasButton || score >= DOUBTFUL) return true;
    if (code && shop.layout.text.includes(code)) return true;
    const isRated = products.every((product) => product.values('aggregateRating').length > 0);
    const hasOffer = products.some((product) => product.values('offers').length > 0);
    return (hasCode && hasOffer) || (!isRated && shop.cards <= FEW_CARDS);
  }
  if (hasStatedPrice && !isArticle) return true;
  if (is('CollectionPage') || shop.offersSorting(price?.start)) return false;
  const [type = ''] = markup.meta('og:type');
  if (/\bproduct(?:\.item)?$|:item$/i.test(type))
    return hasStatedPrice || score >= DOUBTFUL || shop.cards === 0;

  const canBuy = !!price && shop.isNearButton(price.start, MAX_BUTTON_DISTANCE);
  if (isArticle) return canBuy && score >= SURE;
  // What is sold out has no price and no button, but keeps its data sheet.
  if (facts >= 2 && shop.headlines.length > 0) return true;
  if (score < DOUBTFUL) return false;
  if (hasCode) return true;
  // A list or a table of plans has many prices that are as good.
  const rivals = shown.filter((each) => each.kind === 'payable' && each.score > score - 1.5);
  const choices = new Set(rivals.map(({ number }) => number)).size;
  if (!canBuy) return score >= (type === 'article' ? SURE : PROMINENT) && choices === 1;
  const isAlone = choices <= 2;
  return shop.cards <= FEW_CARDS || (score >= PROMINENT && isAlone) || score >= SURE + 1;
}
