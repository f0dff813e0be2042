// Which of the things in a page's markup are the page itself, and not what it cites, lists or recommends.
import type { Element } from '@x/html-ast';
import type { Markup } from '../markup/markup.js';
import type { Thing } from '../markup/thing.js';
import { MAX_TITLE_LENGTH } from '../page/head.js';
import { textOf, wordsOf } from '../page/text.js';
import type { Box, Page } from '../page/types.js';

const WRITINGS = ['Article', 'Question'];
const WORKS = ['Recipe', 'HowTo', 'Review', 'Course', 'Dataset', 'Episode', 'CreativeWork'];
/** What a page may present, but just as well tell of. Beside a writing, they have other authors and dates. */
const TOPICS = ['Product', 'Event', 'Book'];

/** A page describes itself a few times at most. */
const MAX_OF_A_KIND = 4;

const MIN_LIKENESS = 0.6;

export class Subjects {
  /** The surest first. */
  readonly things: Thing[];
  /** The words of what the page calls itself. */
  private readonly titleWords: Set<number>;
  private readonly aroundHeadline = new Set<Element | null>();

  constructor(markup: Markup, { blocks, headline }: Page) {
    const heading = blocks[headline];
    const titles = [markup.title, markup.meta('og:title')[0], heading && textOf(heading)];
    this.titleWords = new Set(titles.flatMap(wordsOfTitle));
    for (let box: Box | null = heading?.box ?? null; box; box = box.parent) {
      this.aroundHeadline.add(box.element);
    }

    const tops = [...markup.things, markup.loose];
    const all = [...new Set([...tops, ...tops.flatMap(mainPartsOf)])];
    const ofKind = (types: string[]) => all.filter((thing) => thing.is(...types));
    const writings = this.own(ofKind(WRITINGS));
    const isTitled = (thing: Thing) =>
      this.likeness(thing) >= MIN_LIKENESS || this.titleWords.size === 0;
    const main =
      writings.length > 0
        ? [...writings, ...ofKind(WORKS).filter(isTitled)]
        : [...this.own(ofKind(WORKS)), ...ofKind(TOPICS).filter(isTitled)];
    const untyped = all.filter(({ types, element }) => element && types.length === 0);
    const kinds = [
      main,
      all.filter((thing) => thing.is('WebPage') || (thing.element && thing.is('Blog'))),
      this.own(untyped),
      [markup.loose],
      main.length > 0 ? [] : ofKind(['VideoObject']).filter(isTitled),
    ];
    this.things = kinds.flatMap((things) => things.slice(0, MAX_OF_A_KIND));
  }

  /** The value of a property for each subject that has it, the surest first. */
  texts(property: string, inner?: string): string[] {
    return this.things.flatMap((thing) => thing.text(property, inner) ?? []);
  }

  /** Whether the page says that it is news. */
  get isNews(): boolean {
    return this.things.some(
      (thing) =>
        thing.is('NewsArticle', 'LiveBlogPosting') ||
        (thing.is('Article') &&
          thing.things('publisher').some((each) => each.is('NewsMediaOrganization'))),
    );
  }

  /** Of things of one kind, those that have the page's title, or else those that no other rivals. */
  private own(things: Thing[]): Thing[] {
    const best = things.reduce((most, thing) => Math.max(most, this.likeness(thing)), 0);
    if (best >= MIN_LIKENESS) {
      // Teasers on a related subject share some words of the title too.
      const titled = things.filter((thing) => this.likeness(thing) >= best - 0.15);
      return [...titled, ...things.filter((thing) => !thing.element && !nameOf(thing))];
    }
    const scripted = things.filter(({ element }) => !element);
    const items = things.filter((thing) => thing.element && this.mayBeThePage(thing));
    const isList = new Set(scripted.map(nameOf)).size > 2;
    return [...(isList ? [] : scripted), ...(items.length === 1 ? items : [])];
  }

  /** For an item away from the headline, which is mostly a teaser, a cited work or a customer's review. */
  private mayBeThePage(thing: Thing): boolean {
    return this.titleWords.size === 0 || !(nameOf(thing) || thing.is('Review'));
  }

  /** From 0 to 1: how much of its name is in the page's titles. */
  private likeness(thing: Thing): number {
    if (this.aroundHeadline.has(thing.element)) return 1;
    const words = wordsOfTitle(nameOf(thing));
    return words.filter((word) => this.titleWords.has(word)).length / (words.length || 1);
  }
}

function mainPartsOf(thing: Thing): Thing[] {
  const parts = ['mainEntity', 'blogPost', 'mainContentOfPage'].flatMap((name) =>
    thing.things(name),
  );
  // The questions of a list of them are not what the page is.
  return thing.is('FAQPage') ? [] : parts;
}

function nameOf(thing: Thing): string | undefined {
  return thing.text('headline') ?? thing.text('name');
}

function wordsOfTitle(title: string | undefined): number[] {
  return wordsOf(title?.slice(0, MAX_TITLE_LENGTH) ?? '');
}
