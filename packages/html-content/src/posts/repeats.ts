// Finds posts by the structure that repeats: like elements of prose, each with its own author or date.
import { words } from '@x/html-core/ascii';
import { lineage, type Part } from '../layout/layout.js';
import { authorOf } from './byline.js';
import { groupsOf } from './groups.js';
import { type Region, regionsOf } from './regions.js';
import type { Signs } from './signs.js';
import { ONE_REPLY, POST, REPLY, THREAD } from './vocabulary.js';

const PARAGRAPHS = /* @__PURE__ */ words('blockquote ol p pre ul');

/** How far above its text a post's own element may be. */
const LEVELS = 6;

/** Of the prose of a thread's page, its posts have at least this much. */
const MIN_SHARE = 0.3;

export function repeatingPosts(signs: Signs): Region[] {
  if (signs.authors.all + signs.dates.all === 0) return [];
  let best: Region[] = [];
  let bestScore = 0;
  for (const group of groupsOf(signs)) {
    if (group.some(isOneParagraphOfMany)) continue;
    const posts = regionsOf(group, signs).filter(({ hasAuthor, hasDate }) => hasAuthor || hasDate);
    // The paragraphs of a post are alike too, but they share one header.
    const share = posts.length / group.length;
    const score = share ** 2 * posts.reduce((sum, post) => sum + worthOf(post, signs), 0);
    // Of two that are as good, the later is the inner one.
    if (share > 0.5 && score >= bestScore && isThread(posts, signs))
      [best, bestScore] = [posts, score];
  }
  return withoutArticle(best);
}

/** An article may be made like the comments under it. The first post of a thread is called so. */
function withoutArticle(posts: Region[]): Region[] {
  const [first, ...rest] = posts;
  if (!first || rest.length === 0 || isCalled(first, REPLY) || isCalled(first, THREAD))
    return posts;
  return rest.every((post) => isCalled(post, /\bcomment/)) ? rest : posts;
}

function isOneParagraphOfMany({ tag, previous, next }: Part): boolean {
  const isParagraph = (part: Part | null) => part?.names === '' && PARAGRAPHS.has(part.tag);
  return PARAGRAPHS.has(tag) && (isParagraph(previous) || isParagraph(next));
}

/** It grows slowly with length, so that many posts count for more than one long text. */
function worthOf({ body, bodyEnd, hasAuthor, hasDate, isWhole }: Region, signs: Signs): number {
  const prose = signs.prose.between(body.index, bodyEnd);
  const noise = signs.noise.between(body.index, bodyEnd);
  const purity = (prose + 50) / (prose + 50 + noise / 2);
  const isNamed = signs.isNamedBody(body);
  let worth = Math.sqrt(prose + (isNamed ? 10 : 1)) * purity;
  if (isNamed) worth *= 1.4;
  if (isWhole) worth *= 0.5;
  return hasAuthor && hasDate ? worth : worth * 0.7;
}

/** Teasers, changelogs and tables of threads repeat with names and dates too. */
function isThread(posts: Region[], signs: Signs): boolean {
  const most = (test: (post: Region) => boolean) => posts.filter(test).length > posts.length / 2;
  const isNamed = (pattern: RegExp) => most((post) => isCalled(post, pattern));
  const proseOf = ({ body, bodyEnd }: Region) => signs.prose.between(body.index, bodyEnd);
  const isSigned = most(({ hasAuthor, hasDate }) => hasAuthor && hasDate);
  const hasNamedText = most(({ body }) => signs.isNamedBody(body));
  const hasTitles = most((post) => isTitled(post, signs));
  if (!hasNamedText && !most((post) => proseOf(post) > 0)) return false;

  if (isNamed(REPLY)) {
    if (posts.length === 1) return isSigned && !hasTitles && isNamed(ONE_REPLY);
    return hasTitles
      ? isSigned && hasNamedText && isNamed(ONE_REPLY)
      : isSigned || isNamed(ONE_REPLY);
  }
  // What is not under an article is what the page is for.
  const length = posts.reduce((sum, post) => sum + proseOf(post), 0);
  const hasTimes = most((post) => showsTime(post, signs));
  const isInForum = isNamed(THREAD);
  if (hasTitles || (length < signs.prose.all * MIN_SHARE && !(isSigned && (hasTimes || isInForum))))
    return false;
  if (posts.length === 1) return isSigned && hasNamedText && isInForum && isNamed(POST);
  if (isSigned) return true;
  return hasTimes
    ? isInForum || isNamed(POST) || most((post) => hasName(post, signs))
    : hasNamedText && most(({ hasAuthor }) => hasAuthor);
}

function hasName(post: Region, signs: Signs): boolean {
  return authorOf(post, signs) !== null;
}

function isCalled({ body }: Region, pattern: RegExp): boolean {
  return lineage(body, LEVELS).some(
    ({ tag, names }) => tag !== 'body' && tag !== 'html' && pattern.test(names),
  );
}

function isTitled({ body, bodyEnd, from, to, isWhole }: Region, { titles, prose }: Signs): boolean {
  const inside = titles.between(body.index, bodyEnd);
  if (titles.between(from, to) > inside) return true;
  return inside > 0 && (isWhole || inside > prose.between(body.index, bodyEnd));
}

function showsTime({ from, to }: Region, { layout, dateRuns }: Signs): boolean {
  return layout.parts
    .slice(from, to)
    .some((part) => dateRuns.get(part)?.some(({ text }) => /\d:\d\d/.test(text)));
}
