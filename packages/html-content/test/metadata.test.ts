import { parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { readMetadata } from '../src/index.js';

const read = (html, options?) => readMetadata(parse(html), options);
const jsonLd = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const TEXT =
  '<p>Warm the pot first, and let the leaves steep for three minutes before you pour the tea into the cups.';
const shown = (line, lang = '') =>
  `<html lang="${lang}"><article><h1>Making tea</h1><p class=byline>${line}</p>${TEXT}`;

test('a page that says nothing has nothing', () => {
  expect(read('')).toEqual({
    ...{
      title: null,
      description: null,
      siteName: null,
      language: null,
      canonical: null,
      image: null,
    },
    ...{ authors: [], published: null, modified: null, feeds: [], openGraph: {}, jsonLd: [] },
  });
});

test('the head gives addresses, which are resolved, and every value of Open Graph', () => {
  const html = `<html lang=en-GB><base href=/b/><link rel=canonical href=tea>
    <link rel=alternate type=application/rss+xml href=/feed><meta name=description content=" How  to ">
    <meta property=og:image content=1.png><meta property=og:image content=2.png>
    <meta property=og:site_name content="Kitchen Notes">`;
  expect(read(html, { url: 'https://a.example/a' })).toMatchObject({
    ...{ language: 'en-GB', description: 'How to', siteName: 'Kitchen Notes' },
    ...{ canonical: 'https://a.example/b/tea', image: 'https://a.example/b/1.png' },
    feeds: ['https://a.example/feed'],
    openGraph: { 'og:image': ['1.png', '2.png'] },
  });
});

test('JSON-LD is read through @graph and @id, and a broken block is skipped', () => {
  const article = {
    '@type': ['NewsArticle'],
    headline: 'Tea &amp; cake',
    author: [{ '@id': '#ann' }, 'Bo Chen'],
    datePublished: '2024-03-18T23:30:00-08:00',
    dateModified: '2024-04-01',
  };
  const graph = { '@graph': [{ '@id': '#ann', '@type': 'Person', name: 'Ann Lee' }, article] };
  expect(read(`<script type="application/ld+json">{"a":</script>${jsonLd([graph])}`)).toMatchObject(
    {
      ...{ title: 'Tea & cake', authors: ['Ann Lee', 'Bo Chen'], jsonLd: [[graph]] },
      ...{ published: '2024-03-18T23:30:00-08:00', modified: '2024-04-01' },
    },
  );
});

test('microdata is read', () => {
  const html = `<article itemscope itemtype=https://schema.org/Article><h1 itemprop=headline>Tea</h1>
    <span itemprop=author itemscope><span itemprop=name>Ann Lee</span></span>
    <time itemprop=datePublished datetime=2024-03-18>Monday</time>${TEXT}`;
  expect(read(html)).toMatchObject({ title: 'Tea', authors: ['Ann Lee'], published: '2024-03-18' });
});

test.each([
  '<title>Making tea | Kitchen Notes</title>',
  '<title>Kitchen Notes - Making tea</title><h1>Making tea</h1>',
  '<title>Making tea – Notes</title><meta property=og:title content="Click here"><h1>Making tea</h1>',
])('the title is the one that the page bears out, without the site: %s', (html) => {
  expect(read(html + TEXT).title).toBe('Making tea');
});

test.each([
  ['By Ann Lee and Bo Chen', ['Ann Lee', 'Bo Chen']],
  ['Written by Ann Lee | March 18, 2024', ['Ann Lee']],
  ['Von Jürgen Müller, 18. März 2024', ['Jürgen Müller']],
  ['5 min read', []],
])('the byline %s names %j', (line, authors) => {
  expect(read(shown(line)).authors).toEqual(authors);
});

test.each([
  ['18 March 2024', '', '2024-03-18'],
  ['18. März 2024', 'de', '2024-03-18'],
  ['2024年3月18日', 'ja', '2024-03-18'],
  ['18/03/2024', '', '2024-03-18'],
  ['03/04/2024', 'en-US', '2024-03-04'],
  ['03/04/2024', 'en-GB', '2024-04-03'],
  ['03/04/2024', '', null],
  ['30 February 2024', 'en', null],
  ['Two days ago', 'en', null],
])('the date %s in %j is %s', (line, lang, published) => {
  expect(read(shown(line, lang)).published).toBe(published);
});
