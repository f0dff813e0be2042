// Teasers for the site's other articles, which stand between the paragraphs of this one. They are
// sentences in the text's own box, so the model takes them for more of it.
import { words } from '@x/html-core/ascii';
import { hrefOf, textOf } from '../page/text.js';
import { type Block, type Page, Target } from '../page/types.js';
import type { Furniture } from './furniture.js';
import { isFile } from './references.js';
import type { Run } from './weighing.js';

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
const PROSE_LENGTH = 60;

/** The kept blocks that are in a teaser. None is part of a list, table or note. */
export function findTeasers(page: Page, furniture: Furniture, kept: Uint8Array): number[] {
  const found: number[] = [];
  for (let index = kept.indexOf(1); index !== -1; index = kept.indexOf(1, index + 1)) {
    const block = page.blocks[index] as Block;
    if (block.links !== 1 || block.words.length < MIN_TITLE_WORDS) continue;
    if (index === page.headline || furniture.structureOf(block)) continue;
    const teaser = isLabelled(block) ? { first: index, end: index + 1 } : cardOf(block, page);
    if (!teaser || !leadsIntoSite(block, page)) continue;
    for (let each = teaser.first; each < teaser.end; each++) found.push(each);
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
function cardOf(title: Block, { blocks, text }: Page): Run | null {
  const card = title.box.outer;
  if (!card || title.level === 0 || title.linkLength < title.length) return null;
  if (card.end - card.first > MAX_CARD_BLOCKS || text.in(card) > MAX_CARD_LENGTH) return null;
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
