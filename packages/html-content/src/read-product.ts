import type { Document, Fragment } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { checkRoot } from './guards.js';
import { Layout } from './layout/layout.js';
import { Markup } from './markup/markup.js';
import { thingsOfRdfa } from './markup/rdfa.js';
import { absolute, baseOf, checkUrl, firstUrl } from './markup/urls.js';
import { findLanguage } from './metadata/language.js';
import { ownText } from './own-text.js';
import { codeInUrl, findGtin, findSku } from './product/codes.js';
import {
  findAvailability,
  findBrand,
  findImages,
  findName,
  findRating,
  type Rating,
} from './product/details.js';
import { findHeadlines } from './product/headline.js';
import { isProductPage } from './product/is-product.js';
import { offersAt, offersOf } from './product/offers.js';
import { choosePrice } from './product/price.js';
import { Shop } from './product/shop.js';
import { shownPrices } from './product/shown-prices.js';
import { openGraphProduct, ownProducts, productsOf } from './product/stated.js';

/** Options of `readProduct`. */
export interface ProductOptions {
  /** The absolute URL that the page came from. It resolves `image`, and may name a variant or a country. */
  url?: string | URL | undefined;
}

/** The product that a page sells. What the page does not say, or leaves ambiguous, is null. */
export interface Product {
  name: string | null;
  /** What one pays now, as a decimal with a point: `'1024.50'`. */
  price: string | null;
  /** An ISO 4217 code, such as `EUR`. */
  currency: string | null;
  /** schema.org's word, such as `InStock`. */
  availability: string | null;
  /** The shop's own code for it. */
  sku: string | null;
  /** The digits of its barcode: an EAN, UPC or ISBN. */
  gtin: string | null;
  brand: string | null;
  /** The URL of its picture. */
  image: string | null;
  rating: Rating | null;
}

/** Reads the page's own product from its markup and from what it shows. Null if it is not a product's page. */
export function readProduct(
  document: Document | Fragment,
  options: ProductOptions = {},
): Product | null {
  checkRoot(document);
  checkOptions(options, ['url']);
  const url = checkUrl(options.url);
  const markup = new Markup(document);
  const layout = Layout.of(document);
  const base = baseOf(markup.base, url);
  const [canonical = ''] = [...markup.linked('canonical'), ...markup.meta('og:url')];
  const pageUrl = url ?? absolute(canonical, base) ?? '';
  const titles = [markup.title, ...markup.meta('og:title').slice(0, 1)];
  const shop = new Shop(layout, findHeadlines(layout, titles));

  const described = productsOf([...markup.things, ...thingsOfRdfa(document)]);
  const own = ownProducts(described, shop, titles);
  const others = [markup.loose, openGraphProduct(markup)];
  const allOffers = offersOf([...own, ...others]);
  const picked = offersAt(url, allOffers, base);
  const offers = picked ?? allOffers;
  const shown = shownPrices(shop, {
    codes: offers.flatMap(({ currency }) => currency ?? []),
    language: findLanguage(markup) ?? '',
    hostname: pageUrl && new URL(pageUrl).hostname,
  });
  const price = choosePrice(offers, shown);

  const chosen = price.offers.length > 0 ? price.offers : offers;
  const variants = chosen.map(({ product }) => product);
  const products = picked ? [...variants, ...own, ...others] : [...own, ...variants, ...others];
  const groups = [
    picked ? variants : own,
    variants,
    chosen.map(({ thing }) => thing),
    own.filter(({ element }) => !element),
    ...others.map((thing) => [thing]),
  ];
  const sku = findSku(groups, shop, [pageUrl, absolute(canonical, base) ?? '']);
  const gtin = findGtin(groups, shop);
  const brand = findBrand(products, shop);
  const availability = findAvailability([chosen, offers], shop);
  const code = sku ?? gtin;
  const facts = [code, brand, availability].filter(Boolean).length;
  if (!isProductPage({ markup, shop, products: own, offers, shown, code, facts })) return null;
  return {
    name: ownText(findName(own, shop, markup)),
    price: ownText(price.amount),
    currency: price.currency,
    availability,
    sku: ownText(sku ?? codeInUrl(pageUrl, shop)),
    gtin: ownText(gtin),
    brand: ownText(brand),
    image: ownText(firstUrl(findImages(products), base)),
    rating: findRating(products),
  };
}
