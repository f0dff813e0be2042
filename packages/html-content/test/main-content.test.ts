import { parse } from '@x/html-ast';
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
