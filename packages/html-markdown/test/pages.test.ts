import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeHtml } from '@x/html-encoding';
import { needsFolder, needsShared } from '@x/test-support/needs';
import { listShared, loadPages, sharedPath } from '@x/test-support/shared';
import { expect, test } from 'vitest';
import { firstDifference } from './words.js';

function expectSameWords(pages) {
  const differing = pages
    .map(({ name, html }) => ({ name, difference: firstDifference(html) }))
    .filter(({ difference }) => difference !== null);
  expect(differing.length / pages.length, JSON.stringify(differing)).toBeLessThanOrEqual(0.03);
}

test('at least 97% of the saved pages render back with the same words', (context) => {
  needsShared(context);
  expectSameWords(loadPages());
});

test('so do those of every fifth labelled page', { timeout: 600_000 }, (context) => {
  needsFolder('extraction')(context);
  const names = listShared('extraction', '.html.gz').filter((_name, index) => index % 5 === 0);
  const read = (name) => decodeHtml(gunzipSync(readFileSync(sharedPath('extraction', name)))).text;
  expectSameWords(names.map((name) => ({ name, html: read(name) })));
});
