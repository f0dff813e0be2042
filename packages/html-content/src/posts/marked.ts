// The posts that a page's markup describes. https://developers.google.com/search/docs/appearance/structured-data/discussion-forum
import { attribute } from '@x/html-core/nodes';
import type { Markup } from '../markup/markup.js';
import { Literal, type Thing } from '../markup/thing.js';

export interface MarkedPost {
  thing: Thing;
  text: Literal;
}

const OPENINGS = ['DiscussionForumPosting', 'Question'];

const LEADS_TO_POSTS = ['mainEntity', 'hasPart', 'acceptedAnswer', 'suggestedAnswer', 'comment'];

/** Each post comes before the replies to it. */
export function markedPosts({ things }: Markup): MarkedPost[] {
  const posts: MarkedPost[] = [];
  const seen = new Set<Thing>();
  const pending = things.toReversed();
  for (let thing = pending.pop(); thing; thing = pending.pop()) {
    if (seen.has(thing) || thing.is('FAQPage', 'Review') || isFrequentQuestion(thing)) continue;
    seen.add(thing);
    const text = thing.is('Comment', ...OPENINGS) ? textOf(thing) : undefined;
    if (text) posts.push({ thing, text });
    for (const property of LEADS_TO_POSTS.toReversed()) {
      for (const inner of thing.things(property).reverse()) pending.push(inner);
    }
  }
  return withoutRemarks(posts);
}

/** Where there are answers, a comment is a remark in the margin, unless it is shown as they are. */
function withoutRemarks(posts: MarkedPost[]): MarkedPost[] {
  const lookOf = ({ text }: MarkedPost) =>
    text.element && `${text.element.tagName} ${attribute(text.element, 'class')}`;
  const looks = new Set(posts.filter(({ thing }) => thing.is('Answer')).map(lookOf));
  const isShown = [...looks].some(Boolean);
  return posts.filter((post) => {
    if (post.thing.is('Answer', ...OPENINGS)) return true;
    return post.text.element ? !isShown || looks.has(lookOf(post)) : !looks.has(null);
  });
}

export function isThreadPage({ things }: Markup): boolean {
  return things
    .flatMap((thing) => [thing, ...thing.things('mainEntity')])
    .some((thing) => thing.is('DiscussionForumPosting', 'QAPage'));
}

function answersOf(thing: Thing): Thing[] {
  return [...thing.things('acceptedAnswer'), ...thing.things('suggestedAnswer')];
}

/** A site's own question and answer: nobody asked it, and it has no text but its title. */
function isFrequentQuestion(thing: Thing): boolean {
  if (!thing.is('Question') || textOf(thing)) return false;
  return answersOf(thing).every((answer) => answer.values('author').length === 0);
}

function textOf(thing: Thing): Literal | undefined {
  return ['text', 'articleBody', 'commentText']
    .flatMap((property) => thing.values(property))
    .find((value) => value instanceof Literal);
}
