import { LimitError, parse, serialize, walk } from '@x/html-ast';
import { resolveLinks } from '@x/html-links';
import { expect, test } from 'vitest';
import { mainContent, readArticle, readMetadata } from '../src/index.js';

const TEXT =
  'The work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, and leave the bed to settle.';
const pageWith = (html, head = '') =>
  parse(`${head}<main><p>${TEXT}</p><div>Then ${html} ${TEXT}</div><p>Last: ${TEXT}</p></main>`);

test.each([
  ['<b onclick="run()" title="JavaScript: a book">a</b>', '<b title="JavaScript: a book">a</b>'],
  ['<a href=" java\nscript:run()">a</a>', '<a>a</a>'],
  ['<a href="data:text/html,run()">a</a>', '<a>a</a>'],
  ['<img src=a.png srcset="b.png 1x, javascript:run() 2x" onerror=run()>', '<img src="a.png">'],
  ['<iframe src=/a srcdoc="<script>run()</script>">run()</iframe>', '<iframe src="/a"></iframe>'],
  ['<i style="background: url(\'j\\61vascript:run()\')">a</i>', '<i>a</i>'],
  ['<math href="javascript:run()"><mi>a</mi></math>', '<math><mi>a</mi></math>'],
  ['<video src=a><script>run()</script><source onerror=run()></video>', '<source></video>'],
  [
    `<figure><svg onload=run()><script>run()</script><a xlink:href="javascript:run()">
      <set attributeName=href to="javascript:run()"/><set attributeName=onclick to="run()"/></a></svg></figure>`,
    '<svg><a>',
  ],
])('nothing in %s runs', (html, left) => {
  const copy = serialize(mainContent(pageWith(html)));
  expect(copy).toContain(left);
  expect(copy).not.toContain('run()');
});

const urlsOf = (root) =>
  [...walk(root)]
    .filter(({ tagName }) => tagName === 'a' || tagName === 'img')
    .flatMap(({ attributes }) => attributes.map(({ value }) => value));

test.each([
  'https://cdn.example/v2/index.html?a=1#top',
  '//cdn.example/v2/',
  '/v2/',
  '../',
  '..',
  'v2/page',
  '?page=2',
  '',
  'javascript:run()',
  'https://[',
])('links resolve as they do in a page whose base is %j', (base) => {
  const links = ['a', '../b?q=é#c', '/c', '//d.example/', '?e', '#f', '', 'mailto:g@example.com'];
  const html = `${links.map((href) => `<a href="${href}">it</a> and`).join(' ')}
    <img src=h.png srcset="i.png 1x, /j.png 2x" style="background: url(k.png)">`;
  const page = pageWith(html, `<base href="${base}">`);
  const copy = mainContent(page);
  const options = { url: 'https://example.com/one/two/three?four', encoding: 'windows-1252' };
  resolveLinks(copy, options);
  resolveLinks(page, options);
  expect(urlsOf(copy)).toEqual(urlsOf(page));
});

test('a base cannot multiply without limit', () => {
  const page = pageWith('<a href=a>a</a> <a href=b>b</a>', '<base href=/a/long/way/>');
  expect(() => mainContent(page, { limits: { maxResolvedLength: 20 } })).toThrow(LimitError);
});

test('the copy points into the source of the page', () => {
  const copy = mainContent(pageWith('<em>soon</em>'));
  const { start, end } = [...walk(copy)].find(({ tagName }) => tagName === 'em');
  expect(copy.source.slice(start, end)).toBe('<em>soon</em>');
});

test('readArticle gives what the two other calls give', () => {
  const page = pageWith('', '<title>Beds</title><link rel=canonical href=/beds><h1>Beds</h1>');
  const url = 'https://example.com/';
  const { metadata, content } = readArticle(page, { url, headline: true });
  expect(metadata).toEqual(readMetadata(page, { url }));
  expect(serialize(content)).toBe(serialize(mainContent(page, { headline: true })));
});
