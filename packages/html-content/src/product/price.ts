// Settles the price from what the markup states and what the page shows.
import type { Offer } from './offers.js';
import type { ShownPrice } from './shown-prices.js';

export interface Price {
  amount: string | null;
  currency: string | null;
  /** The offers that state it. */
  offers: Offer[];
}

/** A shown price with this score is surely the product's, and one below `DOUBTFUL` is not. */
export const SURE = 1.5;
export const DOUBTFUL = -1;

/** How much better a shown price must score to outweigh one that is both shown and stated. */
const AGREEMENT = 3;

export function choosePrice(offers: Offer[], shown: ShownPrice[]): Price {
  const priced = offers.filter(({ amounts }) => amounts.length > 0);
  const stating = new Map<number, Offer[]>();
  for (const offer of priced) {
    for (const amount of offer.amounts.map(Number)) {
      if (!stating.get(amount)?.push(offer)) stating.set(amount, [offer]);
    }
  }
  const offersFor = ({ amount, currency }: ShownPrice) =>
    (stating.get(Number(amount ?? Number.NaN)) ?? []).filter(
      (offer) => !currency || !offer.currency || offer.currency === currency,
    );
  const isStated = (price: ShownPrice) => offersFor(price).length > 0;
  const payable = shown.filter(
    ({ kind, score }) => kind === 'payable' && score > DOUBTFUL - AGREEMENT,
  );
  const [best] = payable;
  const statedCurrency = offers.find(({ currency }) => currency)?.currency ?? null;

  const agreed = payable.find(isStated);
  if (best && agreed && agreed.score >= best.score - AGREEMENT) {
    const same = offersFor(agreed);
    const [offer] = same;
    const amount = offer?.amounts.find((each) => Number(each) === Number(agreed.amount)) ?? null;
    return { amount, currency: offer?.currency ?? agreed.currency ?? statedCurrency, offers: same };
  }

  // Markup goes stale, and may have the price from before a sale.
  const isOutdated = shown.some(
    (price) => price.kind === 'old' && price.score > DOUBTFUL && isStated(price),
  );
  const least = priced.length === 0 || isOutdated ? DOUBTFUL : SURE;
  if (best && best.score >= least && (best.amount !== null || priced.length === 0)) {
    const currency = best.currency ?? (best.sign === '' ? statedCurrency : null);
    return { amount: best.amount, currency, offers: [] };
  }
  return lowestOf(priced, statedCurrency);
}

/** What "from" would say, in the currency of the first offer. */
function lowestOf(priced: Offer[], statedCurrency: string | null): Price {
  const [first] = priced;
  const rivals = priced.filter(
    ({ amounts, currency, source }) =>
      amounts.length === 1 && currency === first?.currency && source === first.source,
  );
  const least = Math.min(...rivals.map(({ amounts }) => Number(amounts[0])));
  const offers = rivals.filter(({ amounts }) => Number(amounts[0]) === least);
  return {
    amount: offers[0]?.amounts[0] ?? null,
    currency: first?.currency ?? statedCurrency,
    offers,
  };
}
