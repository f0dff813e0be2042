import type { Document, Fragment } from '@x/html-ast';
import { Base, hrefOfBase } from './content/base.js';
import { checkRoot } from './guards.js';
import { Layout, type Part } from './layout/layout.js';
import { Markup } from './markup/markup.js';
import { findLanguage } from './metadata/language.js';
import { ownText } from './own-text.js';
import { authorOf } from './posts/byline.js';
import { copyPost } from './posts/copy.js';
import { findPosts } from './posts/find.js';
import { isFurniture } from './posts/furniture.js';
import { isThreadPage, markedPosts } from './posts/marked.js';
import { Signs } from './posts/signs.js';
import { matcher, statedAuthor, statedContent, statedDate } from './posts/stated.js';
import { dateOf, languageOfDates } from './posts/when.js';

/** A post of a thread, an answer or a comment. What the page does not say is null. */
export interface Post {
  /** The name that the author goes by there. */
  author: string | null;
  /** ISO 8601, as exact as the page gives it and in the page's own time zone. */
  published: string | null;
  /** A copy of its text, with quotes and code, and without the signature, user's card or buttons. */
  content: Fragment;
}

/** Reads the posts of a thread, of a question with its answers, or under an article, in order. */
export function readPosts(document: Document | Fragment): Post[] {
  checkRoot(document);
  const markup = new Markup(document);
  const layout = Layout.of(document);
  const signs = new Signs(layout);
  const base = Base.of(hrefOfBase(document), undefined);
  const language = languageOfDates(signs, findLanguage(markup) ?? '');
  const marked = markedPosts(markup);
  const shown = marked.flatMap(({ text }) => layout.partOf(text.element) ?? []);
  const regions = findPosts(signs, shown, isThreadPage(markup));

  // A page whose script draws the posts may still have them in its JSON-LD.
  const unshown = marked.filter(({ text }) => !text.element && text.text !== '');
  if (regions.length <= 1 && unshown.length > regions.length) {
    return unshown.map(({ thing, text }) => ({
      author: ownText(statedAuthor(thing)),
      published: ownText(statedDate(thing, language)),
      content: statedContent(text.text, base),
    }));
  }

  const thingOf = matcher(marked, layout);
  const bodies = new Set(regions.map(({ body }) => body));
  return regions.map((region) => {
    const thing = thingOf(region.body);
    const omits = (part: Part) => bodies.has(part) || isFurniture(part, region, signs);
    return {
      author: ownText(statedAuthor(thing) ?? authorOf(region, signs)),
      published: ownText(statedDate(thing, language) ?? dateOf(region, signs, language)),
      content: copyPost(region.body, layout, omits, base),
    };
  });
}
