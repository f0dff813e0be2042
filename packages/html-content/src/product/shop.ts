// A page as a shopper sees it: the product's name, and what is near it and about it.
import { HEADINGS } from '@x/html-core/elements';
import { attribute, hasAttribute } from '@x/html-core/nodes';
import { holds, type Layout, lengthOf, lineage, type Part } from '../layout/layout.js';
import type { Totals } from '../page/totals.js';
import { type PriceTag, priceTagsOf } from './price-tags.js';
import { BUY_NAME, BUY_TEXT, ELSEWHERE, QUANTITY, SORTING } from './vocabulary.js';

/** A card shows a picture, a name and a price, and little else. */
const MAX_CARD_LENGTH = 500;

const MAX_BUTTONS = 8;

const NEAR = 1500;

/** Stands for the distance from a headline that was not found. */
const UNKNOWN_DISTANCE = 500;

export class Shop {
  readonly layout: Layout;
  readonly headlines: Part[];
  readonly tags: PriceTag[];
  /** The buttons and fields that put this product in the cart, the nearest to the headline first. */
  readonly buyButtons: Part[];
  /** How many other products the page shows with a price. */
  cards = 0;
  private readonly elsewhere: Uint16Array;
  private readonly tagTotals: Totals;
  private readonly linkTotals: Totals;
  private readonly looksTotals: Totals;

  constructor(layout: Layout, headlines: Part[]) {
    this.layout = layout;
    this.headlines = headlines;
    this.tags = priceTagsOf(layout);
    const tagged = new Set(this.tags.map(({ part }) => part));
    this.tagTotals = layout.total((part) => +tagged.has(part));
    this.linkTotals = layout.total((part) => +leadsAway(part));
    this.looksTotals = layout.total((part) => +showsProduct(part));
    this.elsewhere = layout.inherit((part, inherited) => inherited || +this.isAboutOthers(part));
    this.buyButtons = layout.parts
      .filter((part) => this.isOwn(part) && isBuyButton(part, layout))
      .sort((a, b) => this.distanceOf(a.start) - this.distanceOf(b.start))
      .slice(0, MAX_BUTTONS);
  }

  /** Whether a button offers to buy it now. */
  get canBuy(): boolean {
    return this.buyButtons.some(
      (part) =>
        !hasAttribute(part.element, 'disabled') && BUY_TEXT.test(labelOf(part, this.layout)),
    );
  }

  /** Whether one of the buttons is within so many characters. */
  isNearButton(offset: number, distance: number): boolean {
    return this.buyButtons.some(({ start }) => Math.abs(start - offset) < distance);
  }

  /** Whether it lets one sort what follows, as a list does. Reviews are sorted too, but after the price. */
  offersSorting(priceStart: number | undefined): boolean {
    const headlineEnd = this.headlines[0]?.end ?? 0;
    const end = priceStart ?? headlineEnd + NEAR;
    return this.layout.runs.some(
      ({ part, text, start }) =>
        start < end && SORTING.test(text) && (start > headlineEnd || this.isOwn(part)),
    );
  }

  /** Whether a part may be about the page's own product. */
  isOwn({ index }: Part): boolean {
    return this.elsewhere[index] === 0;
  }

  /** Whether it is also near enough to the headline to be about the product without a label. */
  isNear(part: Part): boolean {
    return this.isOwn(part) && this.distanceOf(part.start) < NEAR;
  }

  /** What follows each label that is about the product, the nearest to its headline first. */
  afterLabels(label: RegExp): string[] {
    const { layout } = this;
    const isInSentence = (offset: number) => layout.lineBefore(offset, 60).length === 60;
    return [...layout.text.matchAll(label)]
      .filter(({ index }) => this.isOwn(layout.partAt(index)) && !isInSentence(index))
      .sort((a, b) => this.distanceOf(a.index) - this.distanceOf(b.index))
      .map(({ 0: text, index }) =>
        layout.text.slice(index + text.length, index + text.length + 80),
      );
  }

  /** In characters from the headline. What is above it counts as further away. */
  distanceOf(offset: number): number {
    const distances = this.headlines.map(({ start, end }) =>
      offset >= start ? Math.max(0, offset - end) : 3 * (start - offset) + 50,
    );
    return distances.length > 0
      ? Math.min(...distances)
      : Math.min(offset, UNKNOWN_DISTANCE + offset / 20);
  }

  private isAboutOthers(part: Part): boolean {
    if (!part.parent || this.headlines.some((headline) => holds(part, headline))) return false;
    const { tag, names, previous, next } = part;
    const isTwin = (other: Part | null) =>
      other !== null &&
      this.isCard(other) &&
      other.tag === tag &&
      firstName(other) === firstName(part);
    if (this.isCard(part) && (isTwin(previous) || isTwin(next))) {
      this.cards++;
      return true;
    }
    if (lengthOf(part) > this.layout.text.length * 0.8) return false;
    const isAbove = tag === 'header' && this.headlines.some(({ start }) => part.end < start);
    return isAbove || tag === 'nav' || tag === 'footer' || ELSEWHERE.test(names);
  }

  private isCard(part: Part): boolean {
    const { index, after } = part;
    return (
      lengthOf(part) <= MAX_CARD_LENGTH &&
      this.tagTotals.between(index, after) > 0 &&
      this.linkTotals.between(index, after) > 0 &&
      this.looksTotals.between(index, after) > 0 &&
      !this.headlines.some((headline) => holds(part, headline))
    );
  }
}

function firstName({ names }: Part): string {
  return (names.trim().split(' ', 1)[0] ?? '').replace(/\d+/g, '');
}

/** A link to another page that shows a picture or a name. */
function leadsAway(part: Part): boolean {
  const href = part.tag === 'a' ? attribute(part.element, 'href') : null;
  return (
    !!href &&
    !/^(?:#|javascript:)/.test(href) &&
    (lengthOf(part) > 3 || part.after > part.index + 1)
  );
}

/** A picture or a name, which a row with a price and "Learn more" has not. */
function showsProduct(part: Part): boolean {
  const isName = HEADINGS.has(part.tag) || /name|title/.test(part.names);
  return part.tag === 'img' || isName || (part.tag === 'a' && lengthOf(part) >= 20);
}

export function isInLink(part: Part): boolean {
  return lineage(part, 5).some(leadsAway);
}

function isBuyButton(part: Part, layout: Layout): boolean {
  const { tag, names, element } = part;
  if (tag === 'form')
    return /cart\/add|add[-_]?to[-_]?(?:cart|basket)/i.test(attribute(element, 'action') ?? '');
  if (/^(?:input|select)$/.test(tag) && QUANTITY.test(`${names} ${attribute(element, 'name')}`))
    return true;
  if (!/^(?:a|button|input)$/.test(tag) && !/\b(?:btn|button)\b/.test(names)) return false;
  return BUY_NAME.test(names) || BUY_TEXT.test(labelOf(part, layout));
}

function labelOf(part: Part, layout: Layout): string {
  const { element } = part;
  return layout.textOf(part, 60) || attribute(element, 'value') || attribute(element, 'alt') || '';
}
