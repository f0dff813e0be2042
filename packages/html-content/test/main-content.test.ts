import { parse, serialize } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { expect, test } from 'vitest';
import { mainContent, readMetadata } from '../src/index.js';

const PARAGRAPH = `The work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, mix in plenty of compost, and leave the bed to settle.`;
const page = parse(`<title>Making a seed bed | Garden Notes</title>
  <meta property="article:published_time" content="Mon, 03/18/2024 - 09:15">
  <nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
  <article><h1>Making a seed bed</h1><p>${PARAGRAPH}<h2 class="header-with-link">Choosing a spot</h2><p>Then: ${PARAGRAPH}</article>
  <footer><a href="/legal">Legal</a></footer>`);

test('keeps the article, and nothing around it', () => {
  expect(readableText(mainContent(page))).toBe(
    `${PARAGRAPH}\n\nChoosing a spot\n\nThen: ${PARAGRAPH}`,
  );
});

test('reads the title and the date', () => {
  expect(readMetadata(page)).toMatchObject({
    title: 'Making a seed bed',
    siteName: 'Garden Notes',
    published: '2024-03-18T09:15',
  });
});

const contentOf = (html, options?) =>
  serialize(
    mainContent(
      parse(
        `<nav><a href=/>Home</a></nav><main><p>${PARAGRAPH}</p>${html}<p>Then: ${PARAGRAPH}</main>`,
      ),
      options,
    ),
  );

test.each([
  '<ul><li>Dig the bed over</li><li>Rake it level</li></ul>',
  '<pre><code>dig --depth 30\n  rake</code></pre>',
  '<blockquote><p>Sow <em>thinly</em>, as <a href="/a">they</a> say.</p></blockquote>',
  '<table><tbody><tr><th>Crop</th><th>Depth</th></tr><tr><td>Pea</td><td>5</td></tr></tbody></table>',
  '<figure><img src="bed.jpg" alt="A bed"><figcaption>The bed in May</figcaption></figure>',
])('the copy keeps %s', (html) => {
  expect(contentOf(html)).toContain(html);
});

test('a lazy image gets its real address', () => {
  expect(contentOf('<img src="data:," data-src="bed.jpg">')).toContain('<img src="bed.jpg"');
});

test('the page is not changed, and explain is told of each block', () => {
  const before = serialize(page);
  const told = [];
  mainContent(page, {
    headline: true,
    explain: ({ kept, text }) => told.push([kept, text.slice(0, 6)]),
  });
  expect(serialize(page)).toBe(before);
  expect(told.join(' ')).toBe(
    'false,Home S true,Making true,The wo true,Choosi true,Then:  false,Legal',
  );
});

test.each(['', '<frameset><frame src=a></frameset>', '<nav><a href=/>Home</a></nav>'])(
  '%j has no content',
  (html) => {
    expect(mainContent(parse(html)).children).toEqual([]);
  },
);

test.each([
  ['10,000 levels', `${'<div>'.repeat(9997)}<p>${PARAGRAPH}`, 1],
  ['100,000 siblings', '<p>The work starts when the ground has dried.'.repeat(100_000), 100_000],
])('%s work', (_name, html, count) => {
  const document = parse(html);
  expect(readableText(mainContent(document)).match(/The work/g)).toHaveLength(count);
  expect(readMetadata(document).published).toBeNull();
});

test('the byline of a short article is left to the metadata', () => {
  const html =
    '<h1>Tea</h1><p class="byline">By Ann Lee, 18 March 2024</p><p>Warm the pot first.</p>';
  expect(readableText(mainContent(parse(`<article>${html}</article>`)))).toBe(
    'Warm the pot first.',
  );
});
