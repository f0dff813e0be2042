// A floor under the shipped weights and the rules together. They were trained on these pages, so
// the figures are higher than those of docs/content.md, and only tell that nothing has broken.
import { mainContent } from '@x/html-content';
import { readableText } from '@x/html-query';
import { needsFolder } from '@x/test-support/needs';
import { beforeEach, expect, test } from 'vitest';
import { documentOf, loadCorpus } from '../src/corpus.js';
import { olderSets } from '../src/older.js';

beforeEach(needsFolder('extraction'));
beforeEach(needsFolder('pages'));

async function run(set, every = 1) {
  const corpus = await loadCorpus();
  const pages = corpus[set].filter((_, index) => index % every === 0);
  return { corpus, pages, texts: pages.map((page) => readableText(mainContent(documentOf(page)))) };
}

test('manuals come out whole and clean', async () => {
  const { corpus, pages, texts } = await run('manuals');
  const { whole, clean } = corpus.wholeAndClean(pages, texts);
  expect(whole).toBeGreaterThanOrEqual(0.98);
  expect(clean).toBeGreaterThanOrEqual(0.98);
});

test.each([
  ['news', 1, 'wordF1', 0.945],
  ['forums', 1, 'wordF1', 0.88],
  ['multilingual', 3, 'snippetF1', 0.93],
  ['mixed', 6, 'wordF1', 0.88],
])('%s, one page in %i, has a %s of at least %f', async (set, every, measure, floor) => {
  const { corpus, pages, texts } = await run(set, every);
  expect(corpus[measure](pages, texts)).toBeGreaterThanOrEqual(floor);
});

test.each([
  ['News of 2013', 0.93],
  ['News of 2013, rewritten in tables', 0.85],
])('%s, which no weights have seen, has an F1 of at least %f', async (label, floor) => {
  const corpus = await loadCorpus();
  const pages = olderSets(corpus)[label];
  const texts = pages.map((page) => readableText(mainContent(documentOf(page))));
  expect(corpus.wordF1(pages, texts)).toBeGreaterThanOrEqual(floor);
});
