// Finds the block that shows the page's title: a high heading that says what the head does.
import type { Head } from './head.js';
import { isSetAsTitle } from './old-style.js';
import { wordsOf } from './text.js';
import { Totals } from './totals.js';
import { type Block, type Box, Mark, Target } from './types.js';
import { WordSet } from './word-set.js';

/** What stands between the parts of a title, such as the page's own and the site's name. */
export const TITLE_SEPARATOR: RegExp = /( (?:[-–—·•»«›>/~]|::?|\/\/|--) | ?[|｜] ?)/;

const AWAY = Mark.Navigation | Mark.Aside | Mark.Footer | Mark.Dialog;
const BONUS_BY_LEVEL = [-0.15, 0.7, 0.25, 0.15, 0.1, 0.1, 0.1];
const OLD_STYLE_BONUS = 0.6;
const MIN_SCORE = 0.55;
const MIN_CHAPTERS = 3;
const MAX_LENGTH = 250;
const PARAGRAPH_LENGTH = 100;

/** Its index, or -1. */
export function findHeadline(blocks: Block[], { titles, siteName }: Head): number {
  const parts = titles.map((title) => title.split(TITLE_SEPARATOR));
  const site = new WordSet(wordsOf(siteName));
  const wordings = [...titles, ...parts.map(ownPart)].map((title) => new WordSet(wordsOf(title)));
  const divided = parts.find(({ length }) => length > 1) ?? [];
  const ending = new WordSet(ownPart(divided) === divided[0] ? wordsOf(divided.at(-1) ?? '') : []);
  const prose = new Totals(blocks.length);
  let [highest, chapters] = [0, 0];
  for (const block of blocks) {
    const { length, linkLength } = block;
    if (block.level === 1) highest++;
    if (chapterOf(block)) chapters++;
    prose.add(length - linkLength >= PARAGRAPH_LENGTH ? length : 0);
  }

  let [best, bestScore] = [-1, MIN_SCORE];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const { length, linkLength, level, words, box, target } = block;
    const isLink = linkLength === length;
    if (length > MAX_LENGTH || (level === 0 && (isLink || box.marks & Mark.Code))) continue;
    // Nothing but a heading could do better.
    if (level === 0 && bestScore > 1) continue;
    let likeness = 0;
    for (const wording of wordings) likeness = Math.max(likeness, likenessTo(wording, words));
    // Sharing a word or two with the title is what any heading of the page does.
    let score =
      likeness ** 2 +
      (level === 0 && isSetAsTitle(block) ? OLD_STYLE_BONUS : (BONUS_BY_LEVEL[level] ?? 0));
    if (score + 0.2 < bestScore) continue;
    if (likenessTo(site, words) === 1) score -= 1;
    else if (likenessTo(ending, words) === 1) score -= highest > 1 ? 0.6 : 0.4;
    // A book on one page has many of the highest headings, and its title is none of them.
    const chapter = chapters >= MIN_CHAPTERS && likeness === 0 && chapterOf(block);
    if (chapter && titles.length > 0 && prose.in(chapter) < prose.all / 2) score -= 0.4;
    // A heading that is a link is often the site's logo.
    if (isLink && target !== Target.SamePage) score -= 0.2;
    if (box.marks & AWAY) score -= 0.3;
    if (box.marks & (Mark.Main | Mark.Article)) score += 0.1;
    if (prose.between(index + 1, index + 12) > 0) score += 0.1;
    score -= (0.5 * prose.between(0, index)) / (prose.all + 500);
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  return best;
}

/** The first part of a title, unless that is a trail of sections that ends in a far longer one. */
function ownPart(parts: string[]): string {
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const isLongest = parts.slice(0, -1).every(({ length }) => 2 * length < last.length);
  return parts.length > 3 && isLongest ? last : first;
}

/** The section that a heading of the highest level starts. */
function chapterOf({ level, box }: Block): Box | null {
  const around = level === 1 ? box.container?.parent : null;
  return around?.tagName === 'section' ? around : null;
}

/** From 0 to 1. */
function likenessTo(title: WordSet, words: number[]): number {
  let shared = 0;
  for (const word of words) shared += title.count(word);
  return shared === 0 ? 0 : Math.min(1, (2 * shared) / (title.size + words.length));
}
