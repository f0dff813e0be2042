// What each part of a page would be in a post: prose, an author, a date or furniture.
import { HEADINGS } from '@x/html-core/elements';
import { attribute, hasAttribute } from '@x/html-core/nodes';
import { type Layout, lengthOf, lineage, type Part, type Run, SEAM } from '../layout/layout.js';
import type { Totals } from '../page/totals.js';
import * as names from './vocabulary.js';

/** What a part is in. */
export const enum Zone {
  /** A quote or code: whatever it says, it is part of the post's text. */
  Quote = 1 << 0,
  /** A signature, or a note of who liked or edited it. */
  Furniture = 1 << 1,
  Card = 1 << 2,
  /** Navigation, a sidebar, reviews and the like. */
  Elsewhere = 1 << 3,

  Link = 1 << 4,
  /** A link to another page. */
  Away = 1 << 5,
  Author = 1 << 6,
  Date = 1 << 7,
  /** Buttons. The date may be among them. */
  Controls = 1 << 8,
  Heading = 1 << 9,
}

const MAX_NAME_LENGTH = 60;
const MAX_DATE_LENGTH = 70;
const MAX_CONTROLS_LENGTH = 300;
const MAX_CARD_LENGTH = 600;
const MIN_TITLE_LENGTH = 20;

/** Text that stands so many times in a page comes from its template. */
const TEMPLATE_REPEATS = 3;

/** Each of the totals is by the index of a part. */
export class Signs {
  /** The `<h1>`s, of which a post has none around its text. */
  readonly headlines: Totals;
  readonly layout: Layout;
  /** The length of what someone may have written. */
  readonly prose: Totals;
  /** The length of labels, buttons and the like. */
  readonly noise: Totals;
  /** Parts that are named as the text of a post is. */
  readonly bodies: Totals;
  readonly authors: Totals;
  readonly dates: Totals;
  /** Headings and long links with words of their own, as teasers have. */
  readonly titles: Totals;
  /** The texts that say when a post was written, by the part that they are in. */
  readonly dateRuns = new Map<Part, Run[]>();
  private readonly zones: Uint16Array;
  private readonly repeats = new Map<string, number>();

  constructor(layout: Layout) {
    this.layout = layout;
    const { parts, runs } = layout;
    this.bodies = layout.total((part) => +names.BODY.test(part.names));
    this.zones = layout.inherit((part, inherited) => this.zoneOf(part, inherited));
    for (const { text } of runs) {
      const key = withoutDigits(text);
      this.repeats.set(key, (this.repeats.get(key) ?? 0) + 1);
    }

    const prose = new Uint32Array(parts.length);
    const noise = new Uint32Array(parts.length);
    const titles = new Uint32Array(parts.length);
    for (const run of runs) {
      const { part, text } = run;
      const isDate = this.saysWhen(run);
      if (isDate && !this.dateRuns.get(part)?.push(run)) this.dateRuns.set(part, [run]);
      const isNoise =
        isDate ||
        this.isIn(part, Zone.Furniture | Zone.Controls | Zone.Card | Zone.Author | Zone.Date) ||
        (!this.isIn(part, Zone.Quote) && this.isTemplate(text));
      const sum = isNoise ? noise : this.isTitle(run) ? titles : prose;
      if (sum === prose && this.isIn(part, Zone.Link)) continue;
      sum[part.index] = (sum[part.index] ?? 0) + text.length;
    }
    this.prose = layout.total(({ index }) => prose[index] ?? 0);
    this.noise = layout.total(({ index }) => noise[index] ?? 0);
    this.titles = layout.total(({ index }) => titles[index] ?? 0);
    this.headlines = layout.total((part) => +(part.tag === 'h1'));
    this.authors = layout.total((part) => +this.isAuthor(part));
    this.dates = layout.total((part) => +(this.dateRuns.has(part) || this.isDate(part)));
  }

  isIn({ index }: Part, zones: number): boolean {
    return ((this.zones[index] ?? 0) & zones) !== 0;
  }

  isAuthor(part: Part): boolean {
    return this.isIn(part, Zone.Author) && !this.isIn(part, Zone.Furniture) && lengthOf(part) > 0;
  }

  isDate(part: Part): boolean {
    return this.isIn(part, Zone.Date) && !this.isIn(part, Zone.Furniture);
  }

  isNamedBody({ index }: Part): boolean {
    return this.bodies.between(index, index + 1) > 0;
  }

  /** How many times a text stands in the page, with any numbers. */
  repeatsOf(text: string): number {
    return this.repeats.get(withoutDigits(text)) ?? 0;
  }

  private isTemplate(text: string): boolean {
    return this.repeatsOf(text) >= TEMPLATE_REPEATS;
  }

  private isTitle({ part, text }: Run): boolean {
    const [isHeading, isAway] = [this.isIn(part, Zone.Heading), this.isIn(part, Zone.Away)];
    if (this.isIn(part, Zone.Quote) || /^(?:re|aw):|^https?:/i.test(text)) return false;
    return text.length >= MIN_TITLE_LENGTH ? isHeading || isAway : isHeading && isAway;
  }

  private saysWhen({ part, text, start }: Run): boolean {
    if (text.length > MAX_DATE_LENGTH || this.isIn(part, Zone.Quote | Zone.Furniture)) return false;
    const found = names.WHEN.exec(text);
    if (!found) return false;
    const firstDigit = Math.max(0, text.search(/(?:\p{Lu}\p{L}{2,8}[ ,.]{1,2}){0,2}\d/u));
    return !this.followsOtherLabel(start + firstDigit) && !this.followsOtherLabel(start);
  }

  /** The label may be on the line before, as in a `<dl>`. */
  private followsOtherLabel(offset: number): boolean {
    const before = this.layout.text.slice(Math.max(0, offset - 40), offset);
    return names.OTHER_DATE.test(before.replaceAll(SEAM, ' '));
  }

  private zoneOf(part: Part, inherited: number): number {
    const { tag, element } = part;
    const href = tag === 'a' ? attribute(element, 'href') : null;
    let zone = href === null ? 0 : Zone.Link;
    if (inherited & Zone.Quote || this.isQuote(part)) return zone | Zone.Quote;
    if (HEADINGS.has(tag)) zone |= Zone.Heading;
    if (href && !href.includes('#')) zone |= Zone.Away;
    zone |= this.furnitureZone(part);
    if (this.isElsewhere(part)) zone |= Zone.Elsewhere;
    const length = lengthOf(part);
    if (this.bodies.between(part.index, part.after) > 0 && tag !== 'time') return zone;
    if (length <= MAX_CARD_LENGTH && names.CARD.test(part.names)) zone |= Zone.Card;
    if (length <= MAX_NAME_LENGTH && isNamedAuthor(part, href, this.layout.textOf(part)))
      zone |= Zone.Author;
    if (length <= MAX_DATE_LENGTH && this.isNamedDate(part)) zone |= Zone.Date;
    return zone;
  }

  private isNamedDate(part: Part): boolean {
    const isNamed =
      part.tag === 'time' ||
      hasAttribute(part.element, 'datetime') ||
      (names.DATE.test(part.names) && /\d/.test(this.layout.textOf(part)));
    if (!isNamed || /join|regist/.test(part.names)) return false;
    return !this.followsOtherLabel(part.start) && !/^join|^regist/i.test(this.layout.textOf(part));
  }

  private isQuote(part: Part): boolean {
    if (part.tag === 'pre' || part.tag === 'code') return true;
    // Some engines put the whole text of a post in a <blockquote>.
    if (part.tag === 'blockquote' && !names.QUOTE.test(part.names))
      return !this.isNamedBody(part) && !/message|post/.test(part.names);
    return part.isBlock && / (?:bb\w*-)*(?:\w+-)?quote|\bonebox/.test(part.names);
  }

  private furnitureZone(part: Part): number {
    const { tag, element, index, after } = part;
    // Some engines call the author's card under a post its signature.
    if (names.SIGNATURE.test(part.names) && !/post-signature/.test(part.names))
      return Zone.Furniture;
    if (lengthOf(part) > MAX_CONTROLS_LENGTH || this.bodies.between(index, after) > 0) return 0;
    if (names.REACTIONS.test(part.names)) return Zone.Furniture;
    if (part.names === ' reply ' && lengthOf(part) < MIN_TITLE_LENGTH) return Zone.Controls;
    const isButton = attribute(element, 'role') === 'button' && !/spoiler/.test(part.names);
    return tag === 'button' || isButton || names.CONTROLS.test(part.names) ? Zone.Controls : 0;
  }

  private isElsewhere(part: Part): boolean {
    // The names of a wrapper around most of the page describe its layout.
    const isWrapper = lengthOf(part) > this.layout.text.length / 2;
    if (names.NOT_POSTS.test(part.names) && !isNewComment(part))
      return (
        !isWrapper || (!/^(?:html|body|main)$/.test(part.tag) && / reviews? /.test(part.names))
      );
    if (isWrapper || names.REPLY.test(part.names)) return false;
    if (part.tag === 'nav' || part.tag === 'aside') return true;
    return names.SIDEBAR.test(part.names) && !names.POST.test(part.names);
  }
}

/** Among the comments, "recent" marks a new one, and not a widget that lists them. */
function isNewComment(part: Part): boolean {
  if (!/\b(?:recent|latest)-?comment/.test(part.names)) return false;
  return lineage(part, 3)
    .slice(1)
    .some((outer) => outer.tag !== 'body' && names.REPLY.test(outer.names));
}

function isNamedAuthor(part: Part, href: string | null, text: string): boolean {
  const isNamed =
    names.NAME.test(part.names) ||
    names.AUTHOR.test(part.names) ||
    (href !== null && names.PROFILE_URL.test(href.slice(0, 300)));
  if (!isNamed || /mention/.test(part.names)) return false;
  // A badge marks the replies of whoever started the thread.
  if (/^(?:author|autor|op)$|\?$/i.test(text)) return false;
  // A theme may move the name out of the byline, and leave the date.
  return !/^(?:\p{L}{3,9}[,.]? ){0,2}\d/u.test(text) || !names.WHEN.test(text);
}

function withoutDigits(text: string): string {
  return text.length > MAX_DATE_LENGTH ? text : text.replace(/\d[\d.,]*/g, '0');
}
