import { tests } from 'commonmark-spec';
import { micromark } from 'micromark';
import { expect, test } from 'vitest';
import { convert, reading, render } from './support.js';

const renderCommonMark = (markdown, allowDangerousHtml = true) =>
  micromark(markdown, { allowDangerousHtml, allowDangerousProtocol: true });

// The specification shows tabs as arrows.
const examples = tests
  .map(({ number, markdown, html }) => ({
    number,
    markdown: markdown.replaceAll('→', '\t'),
    html: html.replaceAll('→', '\t'),
  }))
  .filter(({ markdown }) => renderCommonMark(markdown) === renderCommonMark(markdown, false));

test('580 examples of the specification have no raw HTML', () => {
  expect(examples).toHaveLength(580);
});

test.each([
  ['CommonMark', renderCommonMark],
  ['GFM', render],
])('each keeps its blocks, styles and links when it is rendered again as %s', (_name, renderer) => {
  for (const { number, html } of examples) {
    const markdown = convert(html);
    expect.soft(reading(renderer(markdown)), `${number}: ${markdown}`).toEqual(reading(html));
  }
});
