// The offers in a product's markup. https://schema.org/Offer
import { Literal, type Thing } from '../markup/thing.js';
import { absolute } from '../markup/urls.js';
import { readingsOf } from './amounts.js';
import { codesOf, decimalsOf, statedCode } from './currencies.js';

export type Source = 'json-ld' | 'elements' | 'meta';

export interface Offer {
  thing: Thing;
  /** The product or variant that it is for. */
  product: Thing;
  /** Offers with one source are alternatives. Those of another describe the same ones again. */
  source: Source;
  /** What its price may mean: nothing if it has none, and two things if it is ambiguous. */
  amounts: string[];
  currency: string | null;
}

const MAX_OFFERS = 1000;

/** A price specification of these types is not what one pays. https://schema.org/PriceTypeEnumeration */
const NOT_PAID = /list|strikethrough|msrp|srp|minimumadvertised|invoice|installment|downpayment/i;

/** In the order of the products. A product may state a price itself. */
export function offersOf(products: Thing[]): Offer[] {
  const owners = new Map<Thing, Thing>();
  const variants = new Set(
    products.flatMap((product) => [product, ...product.things('hasVariant')]),
  );
  for (const product of variants) {
    const things = [...product.things('offers'), ...product.things('offerDetails')];
    for (const thing of things.slice(0, MAX_OFFERS)) {
      if (owners.has(thing)) continue;
      owners.set(thing, product);
      for (const inner of thing.things('offers')) owners.set(inner, product);
    }
    if (!owners.has(product)) owners.set(product, product);
    if (owners.size > MAX_OFFERS) break;
  }
  return [...owners].slice(0, MAX_OFFERS).map(([thing, product]) => offerOf(thing, product));
}

/** The offers of the variant that a URL's query picks, as in `?variant=2`, or null if it picks none. */
export function offersAt(
  url: string | undefined,
  offers: Offer[],
  base: string | undefined,
): Offer[] | null {
  if (!url?.includes('?')) return null;
  const page = absolute(url, undefined);
  const picked = offers.filter(({ thing, product }) => {
    const stated = thing.text('url') ?? product.text('url');
    return stated && absolute(stated, base) === page;
  });
  return picked.some(({ amounts }) => amounts.length > 0) ? picked : null;
}

function offerOf(thing: Thing, product: Thing): Offer {
  const specifications = [
    ...thing.things('priceSpecification'),
    ...thing.things('hasPriceSpecification'),
  ].filter(isPaid);
  const sources = [thing, ...specifications.slice(0, 5)];
  const first = (...properties: string[]) =>
    properties
      .flatMap((property) => sources.flatMap((source) => source.values(property)))
      .find((value): value is Literal => value instanceof Literal && value.text !== '');
  const price = first('price', 'hasCurrencyValue', 'lowPrice', 'minPrice');
  const [sign = ''] = /[^\d\s.,-]{1,4}/.exec(price?.text ?? '') ?? [];
  const currency =
    statedCode(first('priceCurrency', 'hasCurrency', 'currency')?.text) ??
    (codesOf(sign).length === 1 ? statedCode(sign) : null);
  const source = thing.element ? 'elements' : product.types.length > 0 ? 'json-ld' : 'meta';
  return { thing, product, source, amounts: amountsOf(price?.text ?? '', currency), currency };
}

function isPaid(specification: Thing): boolean {
  const kinds = [...specification.texts('priceType'), ...specification.texts('priceComponentType')];
  return (
    !kinds.some((kind) => NOT_PAID.test(kind)) &&
    !specification.is('DeliveryChargeSpecification', 'PaymentChargeSpecification') &&
    specification.values('validForMemberTier').length === 0
  );
}

/** schema.org asks for a point and no separators, but sites also write the price as they show it. */
function amountsOf(written: string, currency: string | null): string[] {
  const [number = ''] =
    /(?<!-)\d(?:[\d.,'’]{0,30}\d)?(?: \d{3}(?:[.,]\d+)?){0,3}/.exec(written) ?? [];
  // Shops put 0 where a script is to fill in the price.
  if (!/[1-9]/.test(number) || written.startsWith('-')) return [];
  const readings = readingsOf(number);
  const [grouped, decimal] = readings;
  if (!grouped || !decimal || !currency) return readings;
  const decimals = decimalsOf(currency);
  if (decimals === 3) return number.includes('.') ? [decimal] : readings;
  return decimals === 0 || number.includes(',') || number !== written ? [grouped] : readings;
}
