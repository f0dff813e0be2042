// The headings that could be a page's title.
import { attribute } from '@x/html-core/nodes';
import { tidy } from '../markup/strings.js';
import { textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import type { Site } from './site.js';
import { fold } from './strings.js';

export interface Heading {
  block: Block;
  /** All of its text. */
  whole: string;
  /** Without a kicker, a badge or a subtitle. */
  text: string;
}

/** The names of what a heading may hold beside the title. */
const LABEL =
  /kicker|label|prefix|(?:top|over|roof)-?line|dachzeile|eyebrow|badge|count\b|sub-?(?:title|head|line)/i;

const LOGO = /logo(?![a-z])|navbar-brand|site[-_]?(?:title|name)/i;
const HOME_PAGE = /^(?:(?:https?:)?\/\/[^/]+\/?|\/)(?:index\.\w+)?$/;

const ASIDE = Mark.Navigation | Mark.Footer | Mark.Aside;
const MAX_HEADINGS = 50;

/** The headline and the high headings, but for those that name the site. */
export class Headings {
  readonly headline: Heading | undefined;
  private known: Heading[] | undefined;

  constructor(
    private readonly page: Page,
    private readonly site: Site,
  ) {
    const block = page.blocks[page.headline];
    this.headline = block && this.read(block);
  }

  /** Most pages need only their headline, so these are read on demand. */
  get all(): Heading[] {
    const { blocks, headline } = this.page;
    this.known ??= blocks
      .filter((block, index) => index === headline || isHigh(block))
      .slice(0, MAX_HEADINGS)
      .map((block) => (block === blocks[headline] ? this.headline : this.read(block)))
      .filter((heading) => heading !== undefined);
    return this.known;
  }

  private read(block: Block): Heading | undefined {
    const heading = headingOf(block);
    const { text } = heading;
    return fold(text) === '' || this.site.isNamed(text) || isLogo(block) ? undefined : heading;
  }
}

function isHigh({ level, box }: Block): boolean {
  return level > 0 && level <= 3 && !(box.marks & ASIDE);
}

function headingOf(block: Block): Heading {
  const isLabel = (box: Box | null) =>
    box !== null && box.depth > block.box.depth && LABEL.test(box.className);
  const leaves = block.leaves.filter(({ box }) => !isLabel(box) && !isLabel(box.parent));
  const plain = (text: string) => tidy(text).replace(/ ?[¶§🔗]$| #$/u, '');
  const [whole, rest] = [plain(textOf(block)), plain(textOf({ leaves }))];
  return {
    block,
    whole,
    text: rest.length > whole.length / 3 ? rest.replace(/^[:–—-] /, '') : whole,
  };
}

/** Whether it links to the home page, or it or what wraps it is called a logo. */
function isLogo(block: Block): boolean {
  let box: Box | null = block.box;
  for (let steps = 0; box && steps < 4 && box.end - box.first <= 2; steps++, box = box.parent) {
    const { element, href, className } = box;
    if (HOME_PAGE.test(href ?? '') || LOGO.test(className)) return true;
    // An id may repeat the heading, as in "designing-a-logo".
    if (/^(?:logo|site-?(?:title|name))$/i.test(attribute(element, 'id') ?? '')) return true;
  }
  return false;
}
