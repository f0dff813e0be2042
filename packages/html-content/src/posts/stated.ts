// The author, date and text that markup gives a post.
import {
  createElement,
  createFragment,
  type Element,
  type Fragment,
  parseFragment,
} from '@x/html-ast';
import type { Base } from '../content/base.js';
import { Layout, type Part } from '../layout/layout.js';
import type { Thing } from '../markup/thing.js';
import { parseDate } from '../metadata/parse-date.js';
import { fold } from '../metadata/strings.js';
import { userName } from './byline.js';
import { copyPost } from './copy.js';
import type { MarkedPost } from './marked.js';

/** How much of a text is read to tell it from the others. */
const START_LENGTH = 300;
const KEY_LENGTH = 60;

export function statedAuthor(thing: Thing | undefined): string | null {
  return userName(thing?.text('author') ?? thing?.text('creator') ?? '');
}

export function statedDate(thing: Thing | undefined, language: string): string | null {
  const written =
    thing?.text('datePublished') ?? thing?.text('dateCreated') ?? thing?.text('commentTime');
  return written ? parseDate(written, language) : null;
}

/** JSON-LD has a post as plain text or as HTML. */
export function statedContent(text: string, base: Base | null): Fragment {
  if (!/<\/(?:p|div|a|pre|blockquote)>|<br ?\/?>/.test(text))
    return createFragment([createElement('p', {}, [text])]);
  const layout = Layout.of(parseFragment(text));
  return copyPost(layout.parts[0] as Part, layout, () => false, base);
}

/** Finds the markup of a shown post: by its element, or in JSON-LD by how its text begins. */
export function matcher(marked: MarkedPost[], layout: Layout): (body: Part) => Thing | undefined {
  const things = new Map<Element | string, Thing | undefined>();
  for (const { thing, text } of marked) {
    const key = text.element ?? keyOf(text.text.slice(0, START_LENGTH).replace(/<[^<>]*>/g, ''));
    // Two posts that say the same cannot be told apart.
    if (key) things.set(key, things.has(key) ? undefined : thing);
  }
  return ({ element, start, end }) =>
    things.get(element) ??
    things.get(keyOf(layout.text.slice(start, Math.min(end, start + START_LENGTH))));
}

function keyOf(text: string): string {
  return fold(text).replaceAll(' ', '').slice(0, KEY_LENGTH);
}
