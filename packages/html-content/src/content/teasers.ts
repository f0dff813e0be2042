// Teasers for the site's other articles, which stand between the paragraphs of this one. They are
// sentences in the text's own box, so the model takes them for more of it.
import { words } from '@x/html-core/ascii';
import { hrefOf, textOf } from '../page/text.js';
import { type Block, type Box, Mark, type Page, Target } from '../page/types.js';
import { PROSE_LENGTH } from './evidence.js';
import type { Furniture } from './furniture.js';
import { isFile } from './references.js';

/** "See also", "Source" and "Learn more" are left out: an author writes those. */
const LABELS = /* @__PURE__ */ words(`also-read read-also read-more read-next must-read related
  related-article related-story dont-miss lesen-sie-auch lies-auch auch-interessant mehr-zum-thema
  lire-aussi à-lire-aussi a-lire-aussi lire-également leggi-anche lee-también lea-también
  te-puede-interesar leia-também leia-mais lees-ook les-også læs-også läs-också läs-mer lue-myös
  czytaj-też czytaj-także zobacz-też читайте-также читайте-також baca-juga`);
const LABELLED = /^[\s>»►]*([^:|]{4,25}?) ?[:|]/;

const MIN_TITLE_WORDS = 4;
const MAX_CARD_BLOCKS = 5;
const MAX_CARD_LENGTH = 350;

/** More cards than this are what the text is made of, such as the entries of a ranking. */
const MAX_CARDS = 2;

/** A card is a title and a blurb. What has a listing, a list or a table is a section. */
const SUBSTANCE = Mark.Code | Mark.Item | Mark.Table;

/** Unlike `#ref=home`, which only counts the click. */
const SECTION_FRAGMENT = /#[^#=]+$/;

/** The kept blocks that are in a teaser. None is part of a list, table or note. */
export function findTeasers(page: Page, furniture: Furniture, kept: Uint8Array): number[] {
  const found: number[] = [];
  const cards: Box[] = [];
  for (let index = kept.indexOf(1); index !== -1; index = kept.indexOf(1, index + 1)) {
    const block = page.blocks[index] as Block;
    if (block.links !== 1 || block.words.length < MIN_TITLE_WORDS) continue;
    if (index === page.headline || furniture.structureOf(block)) continue;
    const card = cardOf(block, page);
    const hasLabel = isLabelled(block);
    if (!(hasLabel || card) || !leadsIntoSite(block, page)) continue;
    if (hasLabel) found.push(index);
    else if (card) cards.push(card);
  }
  for (const { first, end } of cards.length > MAX_CARDS ? [] : cards) {
    for (let index = first; index < end; index++) found.push(index);
  }
  return found;
}

/** "Read also:" and a link. */
function isLabelled(block: Block): boolean {
  if (block.linkLength < block.length / 2) return false;
  const [whole = '', label = ''] = LABELLED.exec(textOf(block)) ?? [];
  const key = label.toLowerCase().replace(/['’]/g, '').replaceAll(' ', '-');
  return LABELS.has(key) && block.length - block.linkLength <= whole.length + 1;
}

/** The small box that a linked heading is in, if the same text goes on before and after it. */
function cardOf(title: Block, { blocks, text }: Page): Box | null {
  const card = title.box.outer;
  if (!card || title.level === 0 || title.linkLength < title.length) return null;
  if (card.end - card.first > MAX_CARD_BLOCKS || text.in(card) > MAX_CARD_LENGTH) return null;
  const isSubstance = ({ box }: Block) => box.marks & SUBSTANCE & ~card.marks;
  if (blocks.slice(card.first, card.end).some(isSubstance)) return null;
  if (SECTION_FRAGMENT.test(hrefOf(title))) return null;
  const [before, after] = [blocks[card.first - 1], blocks[card.end]];
  const isBeside = (block: Block | undefined) =>
    block?.level === 0 && block.length >= PROSE_LENGTH && block.box.outer === card.outer;
  return card.tagName !== 'section' && isBeside(before) && isBeside(after) ? card : null;
}

/** A link elsewhere is to a source, or to what a review is about. */
function leadsIntoSite(block: Block, { host }: Page): boolean {
  const href = hrefOf(block);
  if (block.target === Target.SamePage || isFile(href)) return false;
  const url = URL.parse(href.startsWith('//') ? `https:${href}` : href);
  return url === null || (host !== '' && url.host === host);
}
