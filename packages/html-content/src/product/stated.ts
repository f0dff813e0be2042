// Picks, from all the products in a page's markup, those that are the page's own.
import { holds } from '../layout/layout.js';
import type { Markup } from '../markup/markup.js';
import { Literal, Thing } from '../markup/thing.js';
import { likeness, wordsOf } from './headline.js';
import type { Shop } from './shop.js';

/** A page that has more is a list, or its markup repeats itself. */
const MAX_OWN = 200;

const MIN_LIKENESS = 0.4;

/** With an offer, these are products too. Themes also give the offer to the page itself. */
const ALSO_SOLD = ['Book', 'Game', 'ItemPage', 'Movie', 'MusicAlbum', 'Thing'];

/** The properties by which a page leads to its subject. */
const TO_SUBJECT = ['mainEntity', 'mainEntityOfPage', 'mainContentOfPage', 'about', 'product'];

/** The products in the markup, but for those in a list, a review or another product. */
export function productsOf(things: Thing[]): Thing[] {
  const reached = new Set(things);
  for (const thing of reached) {
    if (thing.is('Article', 'Review')) continue;
    for (const inner of TO_SUBJECT.flatMap((property) => thing.things(property)))
      reached.add(inner);
  }
  const products = [...reached].flatMap((thing) => {
    if (isProduct(thing)) return [thing];
    if (!thing.is('Offer', 'Offering')) return [];
    // An offer may have the product inside it, or be all that there is.
    const [offered = thing] = [...thing.things('itemOffered'), ...thing.things('includes')];
    if (offered.is('Service')) return [];
    return [offered === thing ? offering(thing, thing) : offered, offering(offered, thing)];
  });
  return [...new Set(products)];
}

function isProduct(thing: Thing): boolean {
  return thing.is('Product') || (thing.is(...ALSO_SOLD) && thing.values('offers').length > 0);
}

/** A product with the name of one thing, and another for its offer. */
function offering(named: Thing, offer: Thing): Thing {
  const product = new Thing(null, offer.element);
  product.addType('Product');
  for (const name of named.values('name')) product.add('name', name);
  product.add('offers', offer);
  return product;
}

/** Several are the same product, described twice or once for each size. The surest comes first. */
export function ownProducts(products: Thing[], shop: Shop, titles: string[]): Thing[] {
  const { layout, headlines } = shop;
  const wordings = [...titles, ...headlines.map((part) => layout.textOf(part))].map(wordsOf);
  const scored = products.flatMap((thing) => {
    const part = layout.partOf(thing.element);
    if (part && !shop.isOwn(part)) return [];
    const name = thing.text('name') ?? '';
    const words = wordsOf(name);
    const fit = Math.max(0, ...wordings.map((wording) => likeness(wording, words)));
    const holdsHeadline = part && headlines.some((headline) => holds(part, headline));
    return { thing, name, score: holdsHeadline ? Math.max(fit, 1) : fit };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  const names = new Set(scored.map(({ name }) => name).filter(Boolean));
  // A lone product need not be named like its page, if the page sells something.
  const isLone =
    names.size <= 1 &&
    (best > 0 || headlines.length === 0 || shop.buyButtons.length > 0 || names.size === 0);
  if (best < MIN_LIKENESS && !isLone) return [];
  // JSON-LD and microdata may each describe it, under names that differ a little.
  const own = [false, true].flatMap((isShown) => {
    const rivals = scored.filter(({ thing }) => (thing.element !== null) === isShown);
    const top = rivals.reduce((most, { score }) => Math.max(most, score), 0);
    const least = Math.max(top - 0.05, Math.min(best, MIN_LIKENESS));
    return rivals.filter(
      ({ name, score }) => score >= least || (name === '' && rivals.length <= 3),
    );
  });
  // Of many with other names, one that is somewhat like the title is only an item in a list.
  if (names.size > 2 && best < 0.7 && shop.buyButtons.length === 0) return [];
  return own
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_OWN)
    .map(({ thing }) => thing);
}

/** Open Graph's product, in the same shape. https://developers.facebook.com/docs/marketing-api/catalog/reference */
export function openGraphProduct(markup: Markup): Thing {
  const product = new Thing();
  const offer = new Thing();
  const copy = (thing: Thing, property: string, names: string) => {
    const [content] = markup.meta(...names.split(' '));
    if (content) thing.add(property, new Literal(() => content));
  };
  copy(
    offer,
    'price',
    'product:sale_price:amount product:price:amount og:price:amount og:product:price:amount product:price og:price',
  );
  copy(
    offer,
    'priceCurrency',
    'product:price:currency og:price:currency product:sale_price:currency og:product:price:currency',
  );
  copy(offer, 'availability', 'product:availability og:availability');
  copy(product, 'sku', 'product:sku product:retailer_item_id product:retailer_part_no');
  copy(product, 'gtin', 'product:gtin product:ean product:upc product:isbn og:upc og:ean');
  copy(product, 'brand', 'product:brand og:brand');
  copy(product, 'image', 'og:image og:image:url og:image:secure_url twitter:image');
  product.add('offers', offer);
  return product;
}
