// A listing signs each of its cards in the same way, and none of them is the page.
import { type Block, Mark, type Page } from '../page/types.js';
import { isFullName } from './names.js';

/** Where a page shows the names of authors. */
export interface Signature {
  names: string[];
  /** The index of its block. */
  index: number;
  /** The same for elements of one shape, as `Box.path` is. */
  path: number;
}

/** So many people make a list, and so many more make a page that is one. */
const MIN_IN_LIST = 3;
const MIN_IN_LISTING = 5;

/** An item has more text than stands between joint authors, such as a job and an employer. */
const MIN_ITEM_LENGTH = 60;

/** A byline is no more blocks from its title than this. */
const MAX_DISTANCE = 12;

/** Of the signatures in a list, only those right by the headline stay: they sign the page itself. */
export function withoutCards<T extends Signature>(signatures: T[], page: Page): T[] {
  const byPath = new Map<number, T[]>();
  for (const each of signatures.toSorted((a, b) => a.index - b.index)) {
    if (!byPath.get(each.path)?.push(each)) byPath.set(each.path, [each]);
  }
  const lists = new Map<number, Block[]>();
  for (const [path, alike] of byPath) {
    const titles = titlesSigned(alike, page);
    // A few posts of a thread end in a link, but every card has a title.
    const signers = new Set(alike.map(({ names }) => names[0])).size;
    if (titles.length >= Math.max(MIN_IN_LIST, 0.7 * signers)) lists.set(path, titles);
    else if (signers >= MIN_IN_LISTING && page.type !== 'article') {
      const items = itemsSigned(alike, page);
      if (items.length >= Math.max(MIN_IN_LISTING, 0.7 * alike.length)) lists.set(path, items);
    }
  }
  const isListing =
    page.type !== 'article' && [...lists.values()].some(({ length }) => length >= MIN_IN_LISTING);
  // A listing may have no heading of its own, so that its first card seems to give the headline.
  const headline = page.blocks[page.headline];
  const isHeadlineOwn = ![...lists.values()]
    .flat()
    .some((title) => title !== headline && title.box.path === headline?.box.path);
  return signatures.filter(({ path, index }) => {
    if (!isListing && !lists.has(path)) return true;
    return !(isListing && lists.has(path)) && isHeadlineOwn && isByHeadline(index, page);
  });
}

/** For each signer, a title above the signature. Joint authors and replies have none between them. */
function titlesSigned(alike: Signature[], page: Page): Block[] {
  const titles = new Map<string | undefined, Block>();
  for (const [at, { index, names }] of alike.entries()) {
    const start = Math.max((alike[at - 1]?.index ?? -1) + 1, index - MAX_DISTANCE);
    const title = page.blocks.slice(start, index).findLast((block) => isOtherTitle(block, page));
    if (title) titles.set(names[0], title);
  }
  return [...titles.values()];
}

/** The signed lines of a list's items, whatever their titles are like. Joint authors have no text between them. */
function itemsSigned(alike: Signature[], { blocks, text }: Page): Block[] {
  // Those who post in a thread mostly go by a nickname.
  return alike.flatMap(({ index, names }, at) => {
    const block = blocks[index];
    const gap = text.between(index + 1, alike[at + 1]?.index ?? index + MAX_DISTANCE);
    if (!block || block.box.marks & (Mark.Thread | Mark.Comments)) return [];
    return !names.some(isFullName) || gap < MIN_ITEM_LENGTH ? [] : block;
  });
}

function isByHeadline(index: number, page: Page): boolean {
  const { blocks, headline } = page;
  if (headline === -1 || Math.abs(index - headline) > MAX_DISTANCE) return false;
  const between = blocks.slice(Math.min(index, headline) + 1, Math.max(index, headline));
  return !between.some((block) => isOtherTitle(block, page));
}

function isOtherTitle(block: Block, { titleWords }: Page): boolean {
  const { level, length, linkLength, words, digits } = block;
  // The date of a post is a link too.
  if (words.length < 4 || (level === 0 && (linkLength < 0.7 * length || digits >= 4))) return false;
  // Each reply in a thread may repeat its title.
  return words.filter((word) => titleWords.count(word) > 0).length < 0.6 * words.length;
}
