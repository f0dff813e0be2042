import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse, parseFragment } from '@x/html-ast';
import { decodeHtml } from '@x/html-encoding';
import { selectAll, textContent } from '@x/html-query';
import { needsFolder, needsShared } from '@x/test-support/needs';
import { listShared, loadPages, sharedPath } from '@x/test-support/shared';
import katex from 'katex';
import { expect, test } from 'vitest';
import { toMarkdown } from '../src/index.js';
import { render } from './support.js';
import { firstDifference } from './words.js';

const SLOW = { timeout: 600_000 };

/** The pages with a formula that KaTeX refuses. */
const UNPARSED = {
  'manuals/pages/python-mpmath-doc-188.html.gz': 'Its own TeX has \\mbox, which only MathJax knows',
};

function* labelledPages(step) {
  for (const [index, name] of listShared('extraction', '.html.gz').entries()) {
    if (index % step !== 0) continue;
    yield { name, html: decodeHtml(gunzipSync(readFileSync(sharedPath('extraction', name)))).text };
  }
}

/** Expects `problemOf` to find something on the named pages, and on no other. */
function expectOnly(exceptions, pages, problemOf) {
  const problems = {};
  for (const { name, html } of pages) {
    const problem = problemOf(html);
    if (problem) problems[name] = problem;
  }
  expect(Object.keys(problems).sort(), JSON.stringify(problems, null, 1)).toEqual(
    Object.keys(exceptions).sort(),
  );
}

test('the saved pages render back with the same words', SLOW, (context) => {
  needsShared(context);
  expectOnly({}, loadPages(), firstDifference);
});

test('so does every fifth labelled page', SLOW, (context) => {
  needsFolder('extraction')(context);
  expectOnly({}, labelledPages(5), firstDifference);
});

test('on all pages, formulas parse, and marks and definitions match', SLOW, (context) => {
  needsShared(context);
  needsFolder('extraction')(context);
  const mayHaveEither = /<math|mathjax|katex|latex|footnote|<sup[^>]*><a |#_?(?:fn|ftn)/i;
  let [formulas, footnotes] = [0, 0];
  const problemOf = (html) => {
    const markdown = mayHaveEither.test(html) ? toMarkdown(parse(html)) : '';
    const prose = markdown.replace(/^([ >]*)(`{3,})[\s\S]*?^\1\2$|`[^`\n]+`/gm, '');
    const labels = (pattern) => [...new Set(prose.match(pattern))].sort();
    const defined = labels(/^\[\^[\w-]+\](?=:)/gm);
    expect(labels(/(?<!\\)(?!^\[\^[\w-]+\]:)\[\^[\w-]+\]/gm)).toEqual(defined);
    footnotes += defined.length;
    const lines = prose.split('\n').filter((line) => /(?<!\\)\$.+\$/.test(line));
    const rendered = parseFragment(render(lines.map((line) => line.trim()).join('\n\n')));
    const written = selectAll(rendered, 'math').map(textContent);
    formulas += written.length;
    return written.map(parseError).find(Boolean);
  };
  expectOnly({}, loadPages(), problemOf);
  expectOnly(UNPARSED, labelledPages(1), problemOf);
  expect(formulas).toBeGreaterThan(100);
  expect(footnotes).toBeGreaterThan(100);
});

function parseError(tex) {
  try {
    katex.renderToString(tex, { displayMode: true, strict: false, output: 'mathml' });
    return null;
  } catch (error) {
    return error.message;
  }
}
