// Finds where a page shows the name of its product.
import { HEADINGS } from '@x/html-core/elements';
import { holds, type Layout, lengthOf, lineage, type Part } from '../layout/layout.js';
import { fold } from '../metadata/strings.js';

const NAME = /\b(?:product|item|pdp)-?(?:name|title)\b/;

const MAX_LENGTH = 300;
const MAX_COPIES = 4;
const MIN_SCORE = 0.45;

/** The best first. A page may have it twice or more, for wide and narrow screens. */
export function findHeadlines(layout: Layout, titles: string[]): Part[] {
  const wordings = [...titles, ...titles.map(longestPartOf)].map(wordsOf);

  const candidates = new Set([
    ...layout.parts.filter(({ tag, names }) => HEADINGS.has(tag) || NAME.test(names)),
    // Old shops have no headings.
    ...layout.runs.flatMap(({ part, text }) =>
      titles.some((title) => mayName(text, title)) ? part : [],
    ),
  ]);
  const scored = [...candidates].flatMap((part) => {
    const words = wordsOf(layout.textOf(part, MAX_LENGTH));
    if (words.size === 0) return [];
    let score = Math.max(0, ...wordings.map((wording) => likeness(wording, words)));
    if (part.tag === 'h1') score += 0.5;
    else score -= HEADINGS.has(part.tag) ? 0.05 : 0.15;
    if (NAME.test(part.names)) score += 0.1;
    // A heading that is all one link is the site's logo, or another product.
    const inner = layout.parts[part.index + 1];
    const isAway = [
      ...lineage(part, 4),
      ...(inner && holds(part, inner) && lengthOf(inner) === lengthOf(part) ? [inner] : []),
    ].some(({ tag, names }) => tag === 'a' || tag === 'nav' || /breadcrumb|\blogo\b/.test(names));
    return { part, score: isAway ? score - 0.35 : score };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), MIN_SCORE);
  return scored
    .filter(({ score }) => score >= best - 0.05)
    .slice(0, MAX_COPIES)
    .sort((a, b) => b.score - a.score)
    .map(({ part }) => part);
}

function mayName(text: string, title: string): boolean {
  return text.length > 3 && title.slice(0, MAX_LENGTH).includes(text.slice(0, 20));
}

/** The others are the names of the shop and the department. */
function longestPartOf(title: string): string {
  const parts = title.slice(0, MAX_LENGTH).split(/ [-–—:»] |[|｜]/);
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** An ideograph counts as a word. */
export function wordsOf(text: string): Set<string> {
  const spaced = text
    .slice(0, MAX_LENGTH)
    .replace(/[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}]/gu, ' $& ');
  return new Set(fold(spaced).split(' ').filter(Boolean));
}

/** From 0 to 1: the share of their words that two texts have in common. */
export function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const word of other) if (one.has(word)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (one.size + other.size);
}
