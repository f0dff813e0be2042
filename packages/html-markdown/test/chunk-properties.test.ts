import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from '@x/html-ast';
import { decodeHtml } from '@x/html-encoding';
import { needsFolder } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { listShared, sharedPath } from '@x/test-support/shared';
import { expect, test } from 'vitest';
import { toChunks, toMarkdown } from '../src/index.js';
import { chunkChecker, renderQuickly } from './chunk-checks.js';
import { reading, render } from './support.js';
import { makeBlocks, makeParagraph } from './trees.js';

const SLOW = { timeout: 900_000 };
const LENGTHS = [200, 300, 500, 1000, 2000, 4000];

test('the chunks of generated pages fit, lose nothing, and cite their source', SLOW, () => {
  for (let seed = 0; seed < 80; seed++) {
    const random = new Random(seed);
    const html = `<h1 id=top>Top</h1>${makeBlocks(random)}<h2 id=more>More</h2>${makeBlocks(random)}`;
    const document = parse(html);
    expect(chunkChecker(document)(random.between(40, 400)), html).toEqual([]);
    const [whole] = toChunks(document, { maxLength: Number.POSITIVE_INFINITY });
    expect(whole.markdown).toBe(toMarkdown(document));
  }
});

test('a paragraph that is cut keeps each character, with its styles and its link', SLOW, () => {
  const read = (markdown) =>
    reading(render(markdown), { ignore: ['p'] }).filter((item) => item !== ' ' && item !== 'break');
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(seed);
    const phrases = Array.from({ length: 12 }, () => makeParagraph(random).slice(3, -4));
    const document = parse(`<p>${phrases.join(' ')}`);
    const chunks = toChunks(document, { maxLength: 200, links: seed % 2 ? 'text' : 'inline' });
    const whole = toMarkdown(document, { links: seed % 2 ? 'text' : 'inline' });
    expect(
      chunks.flatMap(({ markdown }) => read(markdown)),
      whole,
    ).toEqual(read(whole));
  }
});

test('so do the chunks of real manuals', SLOW, (context) => {
  needsFolder('extraction')(context);
  const problems = [];
  for (const [index, name] of listShared('extraction/manuals', '.html.gz').entries()) {
    const bytes = gunzipSync(readFileSync(sharedPath('extraction/manuals', name)));
    const check = chunkChecker(parse(decodeHtml(bytes).text), renderQuickly);
    // Every page at every length takes minutes, so by default the pages take turns.
    const lengths = process.env.ALL_LENGTHS ? LENGTHS : [LENGTHS[index % LENGTHS.length]];
    problems.push(
      ...lengths.flatMap((length) => check(length)).map((problem) => `${name}: ${problem}`),
    );
  }
  expect(problems).toEqual([]);
});
