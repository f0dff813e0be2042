import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { extract } from '../src/index.js';

const folder = new URL('../../html-markdown/test/fixtures/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
/** A streamed page is no part of an article: its parts are at the end of the body. */
const names = readdirSync(folder).filter((name) => name.endsWith('.html') && name !== 'react.html');

const PROSE =
  '<p>Part of the work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, mix in plenty of compost, and leave the bed to settle.</p>';

test.each(names)('the main content keeps the notes, formulas and code of %s', (name) => {
  const page = `<title>Beds</title><nav><a href=/>Home</a></nav><article>${PROSE}${PROSE}${read(name)}${PROSE}</article>`;
  const { content } = extract(page, { headline: true, url: 'https://example.com/beds' });
  const lines = read(name.replace(/html$/, 'md')).split('\n');
  expect(lines.filter((line) => !content.includes(line))).toEqual([]);
});
