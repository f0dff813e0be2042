// Decides which elements are the posts: those that the markup names, or those that repeat.
import { holds, lengthOf, lineage, type Part } from '../layout/layout.js';
import { type Region, regionsOf } from './regions.js';
import { repeatingPosts } from './repeats.js';
import { type Signs, Zone } from './signs.js';
import { OPENING } from './vocabulary.js';

/**
 * In document order. `marked` are the elements that microdata gives as the text of a post, and
 * `isThread` tells that markup calls the page a thread.
 */
export function findPosts(signs: Signs, marked: Part[], isThread: boolean): Region[] {
  const bodies = [...new Set(marked)].sort((a, b) => a.index - b.index);
  const repeating = repeatingPosts(signs);
  // Many sites mark only the first post, or that and the accepted answer.
  const isPartial =
    repeating.length > 2 * bodies.length - 2 &&
    overlapCount(bodies, repeating) >= Math.max(1, bodies.length - 1);
  const posts = bodies.length > 1 && !isPartial ? regionsOf(bodies, signs) : repeating;
  const [first] = posts;
  const [firstMarked] = bodies;
  const isBefore = firstMarked && firstMarked.after <= (first?.body.index ?? firstMarked.after);
  const opening = isBefore
    ? firstMarked
    : (first || isThread) && openingBefore(first, signs, isThread);
  if (!opening || (first && saySame(opening, first.body, signs))) return posts;
  return regionsOf([opening, ...posts.map(({ body }) => body)], signs);
}

/** A page may have its first post once more, for search engines. */
function saySame(one: Part, other: Part, { layout }: Signs): boolean {
  const startOf = ({ start, end }: Part) => layout.text.slice(start, Math.min(end, start + 200));
  return startOf(one) === startOf(other);
}

/** How many of the bodies are those of posts, or hold them, or are in them. */
function overlapCount(bodies: Part[], posts: Region[]): number {
  let next = 0;
  return bodies.filter((body) => {
    while ((posts[next]?.bodyEnd ?? Number.POSITIVE_INFINITY) <= body.index) next++;
    const post = posts[next];
    return post && (holds(body, post.body) || holds(post.body, body));
  }).length;
}

/** The post that starts a thread often has a template of its own. An article is no such post. */
function openingBefore(
  first: Region | undefined,
  signs: Signs,
  isThread: boolean,
): Part | undefined {
  const { layout, prose } = signs;
  const parts = layout.parts.slice(0, first?.from);
  const headline = parts.findLast((part) => part.tag === 'h1' && lengthOf(part) > 0);
  const isNamed = (part: Part) =>
    lineage(part, 5).some((outer) => OPENING.test(outer.names) && !holds(outer, first?.body));
  let best: Part | undefined;
  let most = 0;
  for (const part of parts.slice(headline?.after)) {
    if (!signs.isNamedBody(part) || part.after > parts.length) continue;
    if (signs.isIn(part, Zone.Quote | Zone.Furniture | Zone.Card | Zone.Elsewhere)) continue;
    const length = prose.between(part.index, part.after);
    // An inner element with most of the text is the same post, with less around it.
    if (length <= (best && holds(best, part) ? 0.8 * most : most)) continue;
    if (isThread || isNamed(part)) [best, most] = [part, length];
  }
  if (!best) return undefined;
  const [{ hasAuthor, hasDate }] = regionsOf(first ? [best, first.body] : [best], signs) as [
    Region,
  ];
  return (isNamed(best) ? hasAuthor || hasDate : hasAuthor && hasDate) ? best : undefined;
}
