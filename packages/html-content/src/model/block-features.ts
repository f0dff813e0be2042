// The features of a block that do not depend on how other blocks were scored.
import { endsSentence } from '../page/text.js';
import { type Block, MARK_COUNT, Mark, type Page } from '../page/types.js';
import type { WordScores } from './lexicon.js';
import { Rows } from './rows.js';
import { Surroundings } from './surroundings.js';

/** How many columns describe the page as a whole. They come first. */
const PAGE_COLUMNS = 17;

/** How many columns all these features take. */
export const BLOCK_COLUMNS = 106;

const enum Char {
  Colon = 0x3a,
  Ellipsis = 0x2026,
}

const OPEN_GRAPH_TYPES = ['website', 'article', 'product'];

/** The marks whose share of a page's text tells an article from a forum or a shop. */
const TELLING_MARKS = [Mark.Comments, Mark.Thread, Mark.Product, Mark.Main, Mark.Article];

const NOT_PROSE =
  Mark.Comments | Mark.Thread | Mark.Footer | Mark.Consent | Mark.Aside | Mark.Dialog;

export function writeBlockFeatures(
  rows: Rows,
  page: Page,
  scores: WordScores,
  genres: number[],
  wanted: Uint8Array,
): void {
  const { blocks, headline } = page;
  const { ofText, ofPath } = scores;
  const ofPage = describePage(page, genres);
  const { worst, best } = extremesOfPaths(page, scores);
  const surroundings = new Surroundings(page);
  const firstWithText = new Map<number, number>();
  // The latest heading of any level, and the latest high one. They may say "Related" or "Reviews".
  let [heading, section] = [-1, -1];
  let [sections, textSinceHeadline] = [0, 0];
  // The heading since the headline that most suggests that the content has ended.
  let [worstHeading, worstAt] = [0, 0];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const twin = firstWithText.get(block.hash);
    if (twin === undefined) firstWithText.set(block.hash, index);
    if (block.level > 0) heading = index;
    if (block.level === 1 || block.level === 2) section = index;
    if (index > headline) {
      textSinceHeadline += block.length;
      if (section === index) sections++;
      if (heading === index && (ofText[index] ?? 0) < worstHeading)
        [worstHeading, worstAt] = [ofText[index] ?? 0, index];
    }
    if (!wanted[index]) continue;

    const { box } = block;
    rows.seek(index, 0);
    rows.copy(ofPage);
    writeText(rows, block, page);
    for (let bit = 0; bit < MARK_COUNT; bit++) rows.level((box.marks >> bit) & 1);
    rows.amount(twin === undefined ? 0 : index - twin, 20);

    rows.signed(scores.ofBlock[index] ?? 0, 3);
    for (let at = index - 1; at <= index + 1; at++) rows.signed(ofText[at] ?? 0, 1);
    rows.signed(ofPath[box.index] ?? 0, 2);
    rows.signed(worst[box.index] ?? 0, 1);
    rows.signed(best[box.index] ?? 0, 1);
    rows.signed((ofPath[box.index] ?? 0) - (ofPath[box.outer?.index ?? 0] ?? 0), 1);

    rows.signed(ofText[heading] ?? 0, 1);
    rows.signed(ofText[section] ?? 0, 1);
    rows.amount(index - heading, 8);
    rows.level(heading === headline ? 7 : (blocks[heading]?.level ?? 0));
    rows.signed(headline === -1 ? -1e6 : index - headline, 15);
    rows.amount(textSinceHeadline - (index > headline ? block.length : 0), 3000);
    rows.level(sections);

    writeNeighbour(rows, block, blocks[index - 1]);
    writeNeighbour(rows, block, blocks[index + 1]);
    surroundings.write(rows, index);
    rows.signed(worstHeading, 1);
    rows.amount(index - worstAt, 15);
  }
}

function describePage({ blocks, boxes, type }: Page, genres: number[]): Uint8Array {
  let [all, links, prices, prose] = [0, 0, 0, 0];
  const marked = new Float64Array(TELLING_MARKS.length);
  for (const { length, linkLength, currencies, box } of blocks) {
    const text = length - linkLength;
    all += text;
    links += linkLength;
    if (currencies > 0 && length < 40) prices++;
    if (text > 100 && !(box.marks & NOT_PROSE)) prose += text;
    for (let i = 0; i < marked.length; i++) {
      if (box.marks & (TELLING_MARKS[i] ?? 0)) marked[i] = (marked[i] ?? 0) + text;
    }
  }
  const row = new Rows(1);
  for (const score of genres) row.signed(score, 3);
  for (const text of marked) row.share(text, all);
  row.level(OPEN_GRAPH_TYPES.indexOf(type) + 1);
  row.amount(all, 6000);
  row.share(links, all + links);
  row.amount(prices, 10);
  row.amount(prose, 2500);
  row.amount(boxes.length, 300);
  return row.cells.subarray(0, PAGE_COLUMNS);
}

function writeText(rows: Rows, block: Block, { titleWords, summaryWords }: Page): void {
  const { length, words, lastChar } = block;
  const tagName = block.box.container?.element.tagName;
  rows.amount(length, 70);
  rows.share(block.linkLength, length);
  rows.level(block.links);
  rows.level(block.target);
  rows.share(block.controlLength, length);
  rows.share(block.emphasisLength, length);
  rows.share(block.capitals, length);
  rows.share(block.digits, length);
  rows.share(block.symbols, length);
  rows.level(block.commas);
  rows.level(block.stops);
  rows.level(block.currencies);
  if (endsSentence(block)) rows.level(3);
  else rows.level(lastChar === Char.Colon ? 2 : Number(lastChar !== Char.Ellipsis));
  rows.level(block.level);
  rows.level(tagName === 'p' ? 2 : Number(tagName !== 'div'));
  rows.level(block.box.container?.images ?? 0);
  let [inTitle, inSummary] = [0, 0];
  for (const word of words) {
    inTitle += titleWords.count(word);
    inSummary += summaryWords.count(word);
  }
  rows.share(inTitle, words.length);
  rows.share(inSummary, words.length + 2);
  rows.amount(length / block.pieces, 30);
}

function writeNeighbour(rows: Rows, block: Block, neighbour: Block | undefined): void {
  rows.amount(neighbour?.length ?? 0, 60);
  rows.share(neighbour?.linkLength ?? 0, neighbour?.length ?? 0);
  rows.level(neighbour?.level ?? 0);
  rows.level(Number(neighbour?.box.container?.parent === block.box.container?.parent));
}

/** For each box, the lowest and the highest score of a name on the way down to it. */
function extremesOfPaths(
  { boxes }: Page,
  { ofBox }: WordScores,
): Record<'worst' | 'best', Float32Array> {
  const worst = new Float32Array(boxes.length);
  const best = new Float32Array(boxes.length);
  for (const { index, parent, tag } of boxes) {
    if (!parent || !tag) continue;
    worst[index] = Math.min(ofBox[index] ?? 0, worst[parent.index] ?? 0);
    best[index] = Math.max(ofBox[index] ?? 0, best[parent.index] ?? 0);
  }
  return { worst, best };
}
