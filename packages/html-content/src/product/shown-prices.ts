// Ranks the prices that a page shows by how likely each is the one to pay for its product.
import { attribute } from '@x/html-core/nodes';
import { lineage, type Part } from '../layout/layout.js';
import { amountOf, decimalMarkOf } from './amounts.js';
import { type Clues, codesOf, settle } from './currencies.js';
import type { PriceTag } from './price-tags.js';
import { isInLink, type Shop } from './shop.js';
import * as words from './vocabulary.js';

export interface ShownPrice extends PriceTag {
  /** Null if the number is ambiguous. */
  amount: string | null;
  currency: string | null;
  /** `old` is struck out or labelled so, and `other` is a saving, an instalment or the shipping. */
  kind: 'payable' | 'old' | 'other';
  /** About 3 for a price that is named so, and has a line to itself right under the headline. */
  score: number;
}

/** Two prices that are this near each other are shown as a pair. */
const PAIR_GAP = 25;

const BUY_BOX_LENGTH = 300;

/** The best first. Those of other products are left out. */
export function shownPrices(shop: Shop, clues: Clues): ShownPrice[] {
  const { tags, layout } = shop;
  const noted = words.CURRENCY_NOTE.exec(layout.text)?.slice(1) ?? [];
  const codes = [...new Set(clues.codes.length > 0 ? clues.codes : noted)];
  const mark = decimalMarkOf(
    tags.map(({ number }) => number),
    clues.language,
  );
  const prices = tags.flatMap((tag, at): ShownPrice[] => {
    if (!shop.isOwn(tag.part) || !/[1-9]/.test(tag.number)) return [];
    const currency = settle(tag.sign, { ...clues, codes });
    const amount = amountOf(tag.number, currency ? [currency] : codesOf(tag.sign), mark);
    return [{ ...tag, amount, currency, ...judge(tag, tags[at - 1], tags[at + 1], shop) }];
  });
  for (const [at, price] of prices.entries()) weighPair(price, prices[at + 1], shop);
  return prices.sort((a, b) => b.score - a.score);
}

function judge(
  { part, start, end, sign }: PriceTag,
  previous: PriceTag | undefined,
  next: PriceTag | undefined,
  shop: Shop,
): Pick<ShownPrice, 'kind' | 'score'> {
  const { layout } = shop;
  const around = lineage(part, 5);
  // The names of an element with two prices do not say which of them they mean.
  const own = around.filter(
    (outer) =>
      outer.end - outer.start < 80 &&
      outer.start >= (previous?.end ?? 0) - 1 &&
      outer.end <= (next?.start ?? Number.POSITIVE_INFINITY) + 1,
  );
  const isNamed = (pattern: RegExp) => own.some(({ names }) => pattern.test(names));
  const before = layout.lineBefore(start, 60);
  const rest = layout.lineAfter(end, 60);
  // A style sheet may put "/mo" back on the line.
  const after = rest || (layout.text[end + 1] === '/' ? layout.lineAfter(end + 1, 60) : '');
  // A label may have the cell or line before to itself.
  const above = before === '' ? layout.lineBefore(start - 1, 30) : '';
  const label =
    before || (/[:：]$/.test(above) || /^t[dh]$|^dd$/.test(own.at(-1)?.tag ?? '') ? above : '');

  let score = -Math.log2(1 + shop.distanceOf(start) / 150);
  if (around.some(({ names }) => words.PRICE.test(names)) || words.PRICE_LABEL.test(label))
    score += 2;
  if (isNamed(words.CURRENT_NAME) || own.some(({ tag }) => tag === 'ins')) score += 0.5;
  // Notes on tax and shipping may follow it, where its own element sets it apart.
  const leads = before === '' && isNamed(words.PRICE);
  const standsAlone = leads || before.length + after.length <= 40 || shop.distanceOf(start) === 0;
  score += standsAlone ? 1 : -1;
  if (words.SECOND_ENDING.test(after) || words.SECOND_LABEL.test(label)) score -= 2;
  if (isInLink(part)) score -= 2;
  if (sign === '') score -= 1;
  // A long description may stand between the headline and the box with the price and the button.
  if (standsAlone && shop.isNearButton(start, BUY_BOX_LENGTH)) score += score < 0 ? 2 : 0.5;

  if (around.some(isStruck) || isNamed(words.OLD_NAME) || words.OLD_LABEL.test(label))
    return { kind: 'old', score };
  // "10 € - 20 €" is a range, and not a reduction.
  const endsRange = previous !== undefined && start - previous.end <= 3;
  const isOther =
    isNamed(words.OTHER_NAME) ||
    (words.OTHER_LABEL.test(label) && !endsRange && !/ - $/.test(label)) ||
    words.OTHER_ENDING.test(after);
  return { kind: isOther ? 'other' : 'payable', score };
}

function isStruck({ tag, element }: Part): boolean {
  return /^(?:del|s|strike)$/.test(tag) || /line-through/i.test(attribute(element, 'style') ?? '');
}

/** A reduced price stands beside the old one, though often only a style sheet strikes that out. */
function weighPair(one: ShownPrice, other: ShownPrice | undefined, { layout }: Shop): void {
  if (!other || other.start - one.end > PAIR_GAP) return;
  const [lower, higher] = Number(one.amount) < Number(other.amount) ? [one, other] : [other, one];
  const ratio = Number(lower.amount) / Number(higher.amount);
  if (lower.kind !== 'payable' || !(ratio > 0.2 && ratio < 1)) return;
  if (higher.kind === 'old') lower.score += 1;
  const between = layout.text.slice(one.end, other.start);
  const isPair =
    one.sign === other.sign && (!/\p{L}/u.test(between) || words.PRICE_LABEL.test(between));
  if (higher.kind === 'payable' && isPair && higher.score - lower.score < 1)
    lower.score = Math.max(lower.score, higher.score + 0.1);
}
