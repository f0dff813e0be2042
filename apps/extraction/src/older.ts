// Older news, for which there are no public labels.
import { readFileSync } from 'node:fs';
import { parse, serialize } from '@x/html-ast';
import { decodeHtml } from '@x/html-encoding';
import { readableText, selectAll } from '@x/html-query';
import { Random } from '@x/test-support/random';
import { listShared, sharedPath } from '@x/test-support/shared';
import { type Corpus, htmlOf, type LabelledPage } from './corpus.js';
import { age } from './training/age.js';

/**
 * Model-labelled: a selector for the story of each saved page, by the start of the page's file name.
 * As in the news set, a story is its paragraphs, lists and subheadings, without captions or bylines.
 */
const STORIES: Record<string, string> = {
  '005055': '.articlePage > p',
  '039c4b 09198e 4e0e39 b1a85f d95b90': '#articleText p',
  '15925c 1bbc7f a4dbbc e1e4db': '.articleBody p',
  '1e62a2 230f4f ee6491': 'article > p',
  '20f195': '.post-content > :is(p, ol)',
  '26c3b9 5f8c9f': '.zoomMe',
  '3733bd': '#post-content-229512 > :is(p, blockquote)',
  '3b2783': '#story-body > p',
  '412e27': '.content.no-heading > :is(p, h2)',
  '45b606 cc2f5b': ':is(.articleText, .article-text) > p',
  '464ce5': '.sty_txt > p',
  '5826a9': '#article-body-blocks > p',
  '60bcce': 'div[dir=ltr] > p',
  '63c6d5': '.content1 > p',
  '65742d 819e8b 872148 88363f 9e04cb ce8389': '.story-body > :is(p, .cross-head)',
  '69087c': '#primary > p:not(.caption)',
  '6d30ab': '.bg-opaque > div > p',
  '71bf3c': '#text > :is(p:not(.dtlcomment), .infobox)',
  '74e8bc': '#lblBody',
  '7fc58a e30bf7': '#MainDiv > span',
  '83c362 8a701b bbe6bc c6c812 d6e0ca f5419e f7b4b6': '.double-wide > p:not(.video-desc)',
  '8c0dd0 9fba51': '.emp-decription > p',
  '8d612a': '#maincontent > :is(p, blockquote)',
  '900d47 a8e3b7': '.entry-content > p',
  '952fa4': '#content-article > .article',
  a9c82d: '.post-body',
  'b02e15 f0ad16': ':is(#body, #article-mpu-container) > p',
  b415b9: '#story_body > p',
  b84ec6: '#text > .content > p',
  c064d5: '#content > :is(p, ul)',
  dbec06: '.story.last > p',
  e59c81: '.article-body > p',
  e92204: ':is(.story-body, .story-intro) > p',
  ea80cf: 'p.Text_Body',
  f243b2: '.article.story > p',
  fc5a55: '#nfBodyText > p',
};

const NO_FACTS = { title: null, author: null, date: null };

/** By the label of their row. None of them is trained on. */
export function olderSets({ news }: Corpus): Record<string, LabelledPage[]> {
  const classic = classicPages();
  return {
    'News, rewritten in tables': news.map(inTables),
    'News of 2013': classic,
    'News of 2013, rewritten in tables': classic.map(inTables),
  };
}

/** The saved pages of 2013. Two are left out, whose stories no element is around. */
export function classicPages(): LabelledPage[] {
  const stories = Object.entries(STORIES);
  return listShared('pages/classic', '.html').flatMap((id) => {
    const selector = stories.find(([names]) => names.includes(id.slice(0, 6)))?.[1];
    if (!selector) return [];
    const bytes = readFileSync(sharedPath('pages/classic', id));
    const text = selectAll(parse(decodeHtml(bytes).text), selector)
      .map((element) => readableText(element))
      .join('\n');
    return { id, url: `https://classic${id}.example/`, ...NO_FACTS, text, bytes: () => bytes };
  });
}

/** The same page laid out with tables, and without any class, id or meta tag. */
export function inTables(page: LabelledPage): LabelledPage {
  const bytes = () => {
    const document = parse(htmlOf(page));
    age(document, new Random(page.id, 'tables'));
    return new TextEncoder().encode(`\ufeff${serialize(document)}`);
  };
  return { ...page, id: `${page.id} in tables`, bytes };
}
