// Tells posts from what else repeats with names and dates: teasers, changelogs, tables of threads
// and the pieces of an article.
import { attribute } from '@x/html-core/nodes';
import { lengthOf, lineage, type Part } from '../layout/layout.js';
import { authorOf } from './byline.js';
import type { Region } from './regions.js';
import type { Signs } from './signs.js';
import { ONE_REPLY, POST, REPLY, THREAD } from './vocabulary.js';

/** How far above its text a post's own element may be. */
const LEVELS = 6;

/** Of the prose of a thread's page, its posts have at least this much. */
const MIN_SHARE = 0.3;

export function isThread(posts: Region[], signs: Signs): boolean {
  const most = (test: (post: Region) => boolean) => posts.filter(test).length > posts.length / 2;
  const areCalled = (pattern: RegExp) => most((post) => isCalled(post, pattern));
  const proseOf = ({ body, bodyEnd }: Region) => signs.prose.between(body.index, bodyEnd);
  const areSigned = most(({ hasAuthor, hasDate }) => hasAuthor && hasDate);
  const haveNamedText = most(({ body }) => signs.isNamedBody(body));
  const haveTitles = most((post) => isTitled(post, signs));
  if (!most((post) => proseOf(post) > 0 || (haveNamedText && !isEmpty(post.body)))) return false;

  if (areCalled(REPLY)) {
    if (posts.length === 1) return areSigned && !haveTitles && areCalled(ONE_REPLY);
    if (haveTitles) return areSigned && haveNamedText && areCalled(ONE_REPLY);
    return areSigned || areCalled(ONE_REPLY);
  }
  if (haveTitles || posts.some((post) => holdsHeadline(post, signs))) return false;

  const areInForum = areCalled(THREAD);
  if (posts.length === 1) return areSigned && haveNamedText && areInForum && areCalled(POST);
  if (posts.length === 2 && !areInForum && !areTwins(posts)) return false;
  // Posts that are not under an article are what the page is for.
  const isMain = posts.reduce((sum, post) => sum + proseOf(post), 0) >= signs.prose.all * MIN_SHARE;
  const showTimes = most((post) => showsTime(post, signs));
  const areNamed = haveNamedText && posts.length > 2 && areCalled(POST);
  if (areSigned) return isMain || showTimes || areInForum || areNamed;
  if (!isMain) return false;
  const areCalledPosts = areInForum || areCalled(POST);
  if (showTimes) return areCalledPosts || most((post) => authorOf(post, signs) !== null);
  return areCalledPosts && haveNamedText && most(({ hasAuthor }) => hasAuthor);
}

/** An article may be made like the comments under it. The first post of a thread is called so. */
export function withoutArticle(posts: Region[]): Region[] {
  const [first, ...rest] = posts;
  if (!first || rest.length === 0 || isCalled(first, REPLY) || isCalled(first, THREAD))
    return posts;
  return rest.every((post) => isCalled(post, /\bcomment/)) ? rest : posts;
}

function isCalled({ body }: Region, pattern: RegExp): boolean {
  return lineage(body, LEVELS).some(
    ({ tag, names }) => tag !== 'body' && tag !== 'html' && pattern.test(names),
  );
}

function isEmpty(part: Part): boolean {
  return lengthOf(part) === 0 && part.after === part.index + 1;
}

function isTitled({ body, bodyEnd, from, to, isWhole }: Region, { titles, prose }: Signs): boolean {
  const inside = titles.between(body.index, bodyEnd);
  if (titles.between(from, to) > inside) return true;
  return inside > 0 && (isWhole || inside > prose.between(body.index, bodyEnd));
}

/** Whether it takes in the page's headline along with a byline. */
function holdsHeadline({ body, bodyEnd, isWhole }: Region, { headlines }: Signs): boolean {
  return isWhole && headlines.between(body.index, bodyEnd) > 0;
}

/** Any two boxes of a page may share a class, but one template gives two posts the same ones. */
function areTwins(posts: Region[]): boolean {
  const lookOf = ({ body }: Region) =>
    `${attribute(body.element, 'class')?.replace(/\b(?:odd|even|first|last|alt)\b|[\d\s]/g, '')} ${body.parent?.tag}`;
  return new Set(posts.map(lookOf)).size === 1;
}

function showsTime({ from, to }: Region, { layout, dateRuns }: Signs): boolean {
  return layout.parts
    .slice(from, to)
    .some((part) => dateRuns.get(part)?.some(({ text }) => /\d:\d\d/.test(text)));
}
