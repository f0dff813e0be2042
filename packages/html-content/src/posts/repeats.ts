// Finds posts by the structure that repeats: like elements of prose, each with its own author or date.
import { words } from '@x/html-core/ascii';
import type { Part } from '../layout/layout.js';

import { groupsOf } from './groups.js';
import { type Region, regionsOf } from './regions.js';
import type { Signs } from './signs.js';
import { isThread, withoutArticle } from './threads.js';

const PARAGRAPHS = /* @__PURE__ */ words('blockquote ol p pre ul');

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
