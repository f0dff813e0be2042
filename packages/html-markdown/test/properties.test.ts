import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { convert, reading, render } from './support.js';
import { makeBlocks, makeParagraph } from './trees.js';

test.each([
  ['paragraphs', makeParagraph, 1200],
  ['blocks', makeBlocks, 300],
])('generated %s keep each character, with its styles and its link', (_name, make, count) => {
  for (let seed = 0; seed < count; seed++) {
    const html = make(new Random(seed));
    const markdown = convert(html);
    // Whether an item's text is in a paragraph is for the renderer to say.
    const read = (markup) => reading(markup, { ignore: ['p'] });
    expect(read(render(markdown)), `${html}\n${markdown}`).toEqual(read(html));
  }
});
