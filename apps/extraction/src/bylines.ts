// Scores the authors and dates of posts. The labels give each as the page writes it.
import { type Document, type Fragment, walk } from '@x/html-ast';
import type { Post } from '@x/html-content';
import { readableText } from '@x/html-query';
import type { Corpus, ForumPage } from './corpus.js';

export interface Thread {
  document: Document | Fragment;
  posts: Post[];
}

/** Whether each field is right. Undefined where the label does not tell. */
export interface Verdict {
  author: boolean | undefined;
  date: boolean | undefined;
}

/** One for each labelled post that was found, by the measure of `postF1`. */
export function verdictsOn(
  page: ForumPage,
  { document, posts }: Thread,
  postF1: Corpus['postF1'],
): Verdict[] {
  const left = new Map(posts.map((post) => [post, readableText(post.content)]));
  const links = linkTexts(document);
  return page.posts.flatMap((label) => {
    const only = { ...page, posts: [label] };
    const [post] = [...left].find(([, text]) => postF1([only], [[text]]) === 1) ?? [];
    if (!post) return [];
    left.delete(post);
    const names = namesOf(label.user ?? '', links);
    return {
      author: names.length > 0 ? names.includes(plain(post.author ?? '')) : undefined,
      date: isSameDay(label.date ?? '', post.published),
    };
  });
}

/** A label is a name, or the URL of a profile, which stands for the text of the links to it. */
function namesOf(user: string, links: Map<string, string[]>): string[] {
  const names = links.get(user) ?? (/[/?]/.test(user) ? [] : [plain(user)]);
  return names.filter(Boolean);
}

function linkTexts(document: Document | Fragment): Map<string, string[]> {
  const texts = new Map<string, string[]>();
  for (const node of walk(document)) {
    if (node.type !== 'element' || node.tagName !== 'a') continue;
    const href = node.attributes.find(({ name }) => name === 'href')?.value;
    if (href) texts.set(href, [...(texts.get(href) ?? []), plain(readableText(node))]);
  }
  return texts;
}

function plain(name: string): string {
  return name.toLowerCase().replace(/\s+/g, ' ').trim();
}

/** By the numbers of the day and the year, so that the product's own parser does not judge it. */
function isSameDay(label: string, published: string | null): boolean | undefined {
  if (!/\d/.test(label) || /\bago\b|\bvor\b|today|yesterday/i.test(label)) return undefined;
  const written = label.replace(/T?\d\d?:\d\d.*/, '').match(/\d+/g) ?? [];
  const numbers = written.map(Number);
  const [year = 0, , day = 0] = (published ?? '').slice(0, 10).split('-').map(Number);
  const hasYear = numbers.includes(year) || numbers.includes(year % 100);
  return numbers.includes(day) && (hasYear || numbers.length === 1);
}
