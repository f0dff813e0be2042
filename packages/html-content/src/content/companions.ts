// Short lines that the model takes for furniture, but that a text cannot do without: the price of
// a product, the authors of a thread, and the subtitle of a manual.
import { attribute } from '@x/html-core/nodes';
import { Totals } from '../page/totals.js';
import { type Block, type Box, Mark, type Page } from '../page/types.js';
import { DOUBTFUL } from './evidence.js';

const ELSEWHERE = Mark.Navigation | Mark.Related | Mark.Consent | Mark.Dialog | Mark.Footer;

const MAX_LENGTH = 80;
const NAMES_TO_TRY = 3;

const PRICE = /price|preis|prix|precio|prezzo|prijs/i;

/** How many blocks before and after the headline a price may be, and how many it may take. */
const PRICE_BEFORE = 3;
const PRICE_AFTER = 60;
const PRICE_LINES = 4;
/** One that nothing names as a price has to be nearer. */
const BARE_PRICE_AFTER = 8;

const AUTHOR =
  /user-?_?(?:name|details|link)|author|poster|nick|member-?name|(?:^|\s)(?:user|name)(?:\s|$)/i;
const PROFILE = /\b(?:users?|members?|memberlist|profiles?|profil|people|showuser)\b|\/u\/|\/@/i;

/** The lines of the price that is nearest to the headline. */
export function findPrice({ blocks, headline, type }: Page): number[] {
  if (headline === -1) return [];
  // What an article calls a price is mostly that of a share, or in an advert.
  const isArticle = type === 'article' && !isInProduct((blocks[headline] as Block).box);
  const isNamed = isArticle ? isStatedPrice : isNamedPrice;
  const isPrice = (index: number) => {
    const block = blocks[index];
    if (!block || block.digits === 0 || block.length > MAX_LENGTH) return false;
    if (block.box.marks & ELSEWHERE || block.linkLength === block.length) return false;
    const isOfProduct =
      type.includes('product') ||
      (!isArticle &&
        (block.box.marks & Mark.Product ||
          (index <= headline + BARE_PRICE_AFTER && hasButtonAfter(blocks, index))));
    return (
      (block.currencies > 0 && isOfProduct && block.length < MAX_LENGTH / 4) ||
      !!boxNamed(block, isNamed)
    );
  };
  const near = (from: number, count: number) =>
    Array.from({ length: count }, (_, step) => from + step);
  const first = [
    ...near(headline + 1, PRICE_AFTER),
    ...near(headline - PRICE_BEFORE, PRICE_BEFORE),
  ].find(isPrice);
  return first === undefined ? [] : near(first, PRICE_LINES).filter(isPrice);
}

/** Some shops give every page the type of an article. */
function isInProduct(inner: Box): boolean {
  let box: Box | null = inner;
  while (box && !((box.name?.marks ?? 0) & Mark.Product)) box = box.parent;
  return box !== null;
}

/** Shops whose classes are only styles still put a button under the price. */
function hasButtonAfter(blocks: Block[], index: number): boolean {
  const next = blocks.slice(index + 1, index + 1 + PRICE_LINES);
  return next.some(({ controlLength, length }) => controlLength === length);
}

function isNamedPrice(box: Box): boolean {
  const { element } = box;
  return (
    PRICE.test(attribute(element, 'class') ?? attribute(element, 'id') ?? '') || isStatedPrice(box)
  );
}

function isStatedPrice({ element }: Box): boolean {
  return attribute(element, 'itemprop') === 'price';
}

/** The plain line that shares a box with the headline, and with nothing else. */
export function findSubtitle({ blocks, headline }: Page): number[] {
  const around = blocks[headline]?.box.outer;
  if (around?.first !== headline || around.end !== headline + 2) return [];
  const { box, links, digits } = blocks[headline + 1] as Block;
  return links + digits > 0 || box.marks & (DOUBTFUL | Mark.Control) ? [] : [headline + 1];
}

/** The line that names the author of each post, if the kept text is made of posts. */
export function findAuthors({ blocks, boxes }: Page, root: Box, kept: Uint8Array): number[] {
  const content = new Totals(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    content.add(kept[index] ? (blocks[index] as Block).length : 0);
  }
  // For each box, the nearest that has some text: the post, if the box is a name beside it.
  const posts = new Array<Box>(boxes.length).fill(root);
  for (let index = root.index + 1; index < root.after; index++) {
    const box = boxes[index] as Box;
    posts[index] = content.in(box) > 0 ? box : (posts[box.parent?.index ?? 0] as Box);
  }
  // Posts also name those who liked or edited them, but each has its author in the same place.
  const byPlace = new Map<unknown, Map<Box, number>>();
  for (let index = root.first; index < root.end; index++) {
    const block = blocks[index] as Block;
    const post = posts[block.box.index] as Box;
    if (kept[index] || post === root || block.length > MAX_LENGTH) continue;
    const named = boxNamed(block, isNamedAuthor);
    if (!named || block.box.marks & ELSEWHERE & ~post.marks & ~Mark.Footer) continue;
    const place = attribute(named.element, 'class')?.split(' ', 1)[0] ?? named.parent?.name;
    const lines = byPlace.get(place) ?? new Map<Box, number>();
    if (!lines.has(post)) byPlace.set(place, lines.set(post, index));
  }
  let best = new Map<Box, number>();
  for (const lines of byPlace.values()) if (lines.size > best.size) best = lines;
  const covered = [...best.keys()].reduce((sum, post) => sum + content.in(post), 0);
  return best.size > 1 && covered > content.all / 3 ? [...best.values()] : [];
}

function isNamedAuthor({ element }: Box): boolean {
  return (
    AUTHOR.test(attribute(element, 'class') ?? '') || PROFILE.test(attribute(element, 'href') ?? '')
  );
}

/** The first box just around one of a short block's texts that passes a test. */
function boxNamed({ leaves }: Block, test: (box: Box) => boolean): Box | null {
  for (const leaf of leaves) {
    if (leaf.node.type !== 'text' || leaf.node.text.trim() === '') continue;
    let box: Box | null = leaf.box;
    for (
      let step = 0;
      box && step < NAMES_TO_TRY && box.end - box.first <= 3;
      step++, box = box.parent
    ) {
      if (test(box)) return box;
    }
  }
  return null;
}
