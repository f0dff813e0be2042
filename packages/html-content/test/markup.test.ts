import { parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { Markup } from '../src/markup/markup.js';

const read = (html) => new Markup(parse(html));
const script = (text) => `<script type="application/ld+json">${text}</script>`;
const things = (...values) =>
  read(values.map((value) => script(JSON.stringify(value))).join('')).things;

test('nodes with one @id are one thing, across scripts', () => {
  const [article, person] = things(
    { '@type': 'Article', author: { '@id': '#p', name: 'Ann' }, publisher: '#p', url: '#p' },
    { '@id': '#p', '@type': 'Person', url: '/ann' },
  );
  expect(article.things('author')).toEqual([person]);
  expect([person.text('name'), person.text('url')]).toEqual(['Ann', '/ann']);
  expect([article.text('publisher'), article.text('url')]).toEqual(['Ann', '#p']);
});

test('lists, sets and value objects give their members in order', () => {
  const [thing] = things({
    'schema:author': { '@list': ['A', [{ name: { '@value': 'B' } }], { '@set': ['C'] }, null] },
    price: 12.5,
  });
  expect(thing.texts('author')).toEqual(['A', 'B', 'C']);
  expect(thing.text('price')).toBe('12.5');
});

test.each([
  ['https://schema.org/ReportageNewsArticle', 'Article', true],
  ['schema:LiveBlogPosting', 'Article', true],
  ['JobPosting', 'Article', false],
  ['ClaimReview', 'Review', true],
  ['ProductGroup', 'Product', true],
  ['AggregateOffer', 'Offer', true],
])('%s is a kind of %s: %s', (type, kind, expected) => {
  expect(things({ '@type': type })[0].is(kind)).toBe(expected);
});

test.each([
  '//<![CDATA[\n{"a":["b c"]}\n//]]>',
  '/* <![CDATA[ */ {"a":["b c"]} /* ]]> */',
  '<!-- {"a":["b c"]} -->',
  '{"a":["b\nc"]};',
])('JSON-LD is read as sites write it: %j', (text) => {
  expect(read(script(text)).jsonLd).toEqual([{ a: ['b c'] }]);
});

test('microdata has nested items, itemref and the values of its elements', () => {
  const { things, loose } = read(`<p itemprop=headline>Tea</p><b id=x itemprop=sku>T-1</b>
    <div itemscope itemtype=http://schema.org/Product itemref=x><a itemprop=image href=i.png>See</a>
    <p itemprop=offers itemscope><span itemprop=price content=2.50>2,50 €</span>`);
  expect(things).toHaveLength(1);
  expect(['sku', 'image', 'price'].map((name) => things[0].text(name))).toEqual([
    'T-1',
    'i.png',
    undefined,
  ]);
  expect(things[0].text('offers', 'price')).toBe('2.50');
  expect([loose.text('headline'), loose.text('sku')]).toEqual(['Tea', undefined]);
});
