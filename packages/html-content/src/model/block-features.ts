// The features of a block that do not depend on how other blocks were scored.
import { endsSentence, endsWithColon } from '../page/text.js';
import { type Block, Mark, type Page } from '../page/types.js';
import { Feature, type Row, share } from './features.js';
import type { WordScores } from './lexicon.js';
import { Surroundings } from './surroundings.js';

const enum Char {
  Ellipsis = 0x2026,
}

const FURNITURE = Mark.Consent | Mark.Share | Mark.Advert | Mark.Signup | Mark.Dialog;

/** Writes to each block's row, if it has one. */
export function describeBlocks(rows: (Row | null)[], page: Page, scores: WordScores): void {
  const { blocks, headline } = page;
  const { ofText, ofPath } = scores;
  const { worst, best } = extremesOfPaths(page, scores);
  const surroundings = new Surroundings(page);
  // The latest heading of any level, and the latest high one. They may say "Related" or "Reviews".
  let [heading, section] = [-1, -1];
  let [headings, text] = [0, 0];
  // The heading since the headline that most suggests that the content has ended.
  let [worstHeading, worstAt] = [0, 0];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const wordOdds = ofText[index] as number;
    if (block.level > 0) heading = index;
    if (block.level === 1 || block.level === 2) section = index;
    if (index > headline && heading === index) {
      headings++;
      if (wordOdds < worstHeading) [worstHeading, worstAt] = [wordOdds, index];
    }
    const row = rows[index];
    if (row) {
      const { box } = block;
      describeText(row, block, page);
      describePlace(row, box.marks);
      surroundings.describe(row, index);
      row[Feature.LengthBefore] = blocks[index - 1]?.length ?? 0;
      row[Feature.LengthAfter] = blocks[index + 1]?.length ?? 0;

      const pathOdds = ofPath[box.index] as number;
      row[Feature.BlockOdds] = scores.ofBlock[index] as number;
      row[Feature.WordOdds] = wordOdds;
      row[Feature.WordOddsBefore] = ofText[index - 1] ?? 0;
      row[Feature.WordOddsAfter] = ofText[index + 1] ?? 0;
      row[Feature.PathOdds] = pathOdds;
      row[Feature.WorstNameOdds] = worst[box.index] as number;
      row[Feature.BestNameOdds] = best[box.index] as number;
      row[Feature.OwnNameOdds] = pathOdds - (ofPath[box.outer?.index ?? 0] as number);

      row[Feature.HeadingOdds] = ofText[heading] ?? 0;
      row[Feature.SectionOdds] = ofText[section] ?? 0;
      row[Feature.SinceHeading] = index - heading;
      row[Feature.SinceHeadline] = headline === -1 ? -1e6 : index - headline;
      row[Feature.TextSinceHeadline] = text;
      row[Feature.HeadingsSinceHeadline] = headings;
      row[Feature.WorstHeadingOdds] = worstHeading;
      row[Feature.SinceWorstHeading] = index - worstAt;
    }
    if (index > headline) text += block.length;
  }
}

function describeText(row: Row, block: Block, { titleWords, summaryWords }: Page): void {
  const { length, words, lastChar } = block;
  const tagName = block.box.container?.tagName;
  row[Feature.Length] = length;
  row[Feature.LinkShare] = block.linkLength / length;
  row[Feature.LinkTarget] = block.target;
  row[Feature.ControlShare] = block.controlLength / length;
  row[Feature.CapitalShare] = block.capitals / length;
  row[Feature.DigitShare] = block.digits / length;
  row[Feature.SymbolShare] = block.symbols / length;
  row[Feature.Commas] = block.commas;
  if (endsSentence(block)) row[Feature.Ending] = 3;
  else row[Feature.Ending] = endsWithColon(block) ? 2 : Number(lastChar !== Char.Ellipsis);
  row[Feature.HeadingLevel] = block.level;
  row[Feature.Container] = tagName === 'p' ? 2 : Number(tagName !== 'div' && tagName !== 'td');
  row[Feature.PieceLength] = length / block.pieces;
  let [inTitle, inSummary] = [0, 0];
  for (const word of words) {
    inTitle += titleWords.count(word);
    inSummary += summaryWords.count(word);
  }
  row[Feature.InTitle] = share(inTitle, words.length);
  row[Feature.InSummary] = inSummary / (words.length + 2);
}

function describePlace(row: Row, marks: number): void {
  row[Feature.InNavigation] = Math.sign(marks & (Mark.Navigation | Mark.Menu));
  row[Feature.InMain] = Math.sign(marks & Mark.Main);
  row[Feature.InArticle] = Math.sign(marks & Mark.Article);
  row[Feature.InItem] = Math.sign(marks & Mark.Item);
  row[Feature.InComments] = Math.sign(marks & Mark.Comments);
  row[Feature.InByline] = Math.sign(marks & Mark.Byline);
  row[Feature.InThread] = Math.sign(marks & Mark.Thread);
  row[Feature.InProduct] = Math.sign(marks & Mark.Product);
  row[Feature.InRelated] = Math.sign(marks & Mark.Related);
  row[Feature.InFurniture] = Math.sign(marks & FURNITURE);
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
