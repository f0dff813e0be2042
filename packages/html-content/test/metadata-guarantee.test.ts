// Every value is something that the page says about itself.
import { parse } from '@x/html-ast';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMetadata } from '../src/index.js';

const read = (html) => readMetadata(parse(html));
const script = (text) => `<script type="application/ld+json">${text}</script>`;
const jsonLd = (value) => script(JSON.stringify(value));
const item = (type, inside, property = '') =>
  `<div ${property && `itemprop=${property}`} itemscope itemtype=https://schema.org/${type}>${inside}</div>`;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const TEXT = `<p>${'Warm the pot first, and let the leaves steep for three minutes before you pour. '.repeat(3)}</p>`;

const PAGES = [
  { lang: 'en', title: 'Making tea at home', name: 'Ann Lee', by: 'By', date: 'March 18, 2024' },
  {
    lang: 'de',
    title: 'Tee zu Hause kochen',
    name: 'Jürgen Müller',
    by: 'Von',
    date: '18.03.2024',
  },
  {
    lang: 'ru',
    title: 'Как заварить чай',
    name: 'Анна Иванова',
    by: 'Автор:',
    date: '18 марта 2024',
  },
  { lang: 'ja', title: 'お茶の入れ方', name: '山田花子', by: '著者：', date: '2024年3月18日' },
  { lang: 'ar', title: 'طريقة تحضير الشاي', name: 'سارة أحمد', by: 'بقلم', date: '١٨ مارس ٢٠٢٤' },
];

/** The ways in which a page gives its own author and date. */
const STATEMENTS = [
  ({ by, name, date }) => `<p>${by} ${name}</p><p>${date}</p>`,
  ({ name }) => `<meta name=author content="${name}"><meta name=date content=2024-03-18>`,
  ({ title, name }) =>
    jsonLd({
      '@type': 'BlogPosting',
      headline: title,
      author: { name },
      datePublished: '2024-03-18',
    }),
  ({ name }) =>
    `<b itemprop=author>${name}</b> <data itemprop=datePublished value=2024-03-18></data>`,
];

const OTHER = { author: 'Bo Chan', datePublished: '1999-01-02' };
const OTHER_PROPERTIES = `<b itemprop=name>Growing roses</b> <p itemprop=author>Bo Chan</p>
  <time itemprop=datePublished datetime=1999-01-02>2 January 1999</time>`;

/** The ways in which it gives those of something else. */
const MENTIONS = [
  '<pre>Author: Bo Chan\nDate: 1999-01-02</pre>',
  '<p><code>published: 1999-01-02</code></p>',
  '<dl><dt id=csv.writer>Bo Chan</dt><dd>Writes rows.</dd></dl>',
  '<blockquote><p>By Bo Chan</p><p>January 2, 1999</p></blockquote>',
  '<p>By Easter, Bo Chan had left the farm.</p>',
  '<p>The farm was sold on 2 January 1999.</p>',
  '<p>Accepted: <time datetime=1999-01-02>2 January 1999</time></p>',
  '<ol class=references><li><span class=author>Bo Chan</span>, 2 January 1999</ol>',
  `<div>${times(2, (i) => `<div><h3><a href=/${i}>How to grow good roses</a></h3><p>By Bo Chan<p>January 2, 1999</div>`)}</div>`,
  `${TEXT}<div id=comments><p class=author>Bo Chan</p><p>January 2, 1999</p><p>Thank you!</div>`,
  item('Book', OTHER_PROPERTIES, 'citation'),
  item('Book', OTHER_PROPERTIES),
  item('Review', OTHER_PROPERTIES),
  item('Comment', OTHER_PROPERTIES, 'comment'),
  item('NewsArticle', OTHER_PROPERTIES),
  jsonLd({ '@type': 'WebPage', citation: { '@type': 'Article', ...OTHER } }),
  jsonLd({ '@type': 'Book', name: 'Growing roses', ...OTHER }),
  jsonLd({ '@type': 'VideoObject', name: 'Growing roses', ...OTHER }),
  jsonLd(
    ['Roses', 'Tulips', 'Lilies'].map((headline) => ({ '@type': 'Article', headline, ...OTHER })),
  ),
];

test('what a page mentions neither replaces what it says of itself, nor fills a gap', () => {
  const mentions = fc.shuffledSubarray(MENTIONS, { maxLength: 3 });
  const parts = [fc.constantFrom(...PAGES), fc.subarray(STATEMENTS), mentions, mentions] as const;
  const property = fc.property(...parts, (page, statements, early, late) => {
    const own = statements.map((state) => state(page)).join('');
    const body = `<h1>${page.title}</h1>${own}${early.join('')}${TEXT}${late.join('')}${TEXT}`;
    const html = `<html lang=${page.lang}><title>${page.title} | Pots</title>${item('Article', body)}`;
    expect(read(html)).toMatchObject({
      title: page.title,
      authors: own ? [page.name] : [],
      published: own ? '2024-03-18' : null,
      modified: null,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('JSON-LD that is too deep for JSON.stringify is skipped like a broken script', () => {
  const nested = (depth) => script('['.repeat(depth) + ']'.repeat(depth));
  expect(JSON.stringify(read(nested(20_000) + nested(256)).jsonLd)).toHaveLength(514);
});

test.each([
  [
    'an @id',
    jsonLd([
      { '@type': 'Article', author: Array(3000).fill('a') },
      { '@id': 'a', name: 'b '.repeat(2000) },
    ]),
  ],
  [
    'a meta tag',
    `<meta property="${times(3000, (i) => `og:${i} `)}" content="${'x'.repeat(3000)}">`,
  ],
  [
    'the base',
    `<base href="https://a.example/${'x'.repeat(200_000)}/">${times(500, (i) => `<link rel=alternate type=application/rss+xml href=${i}>`)}`,
  ],
])('a record does not copy %s for each reference', (_, html) => {
  expect(JSON.stringify(read(html)).length).toBeLessThan(10 * html.length);
});
