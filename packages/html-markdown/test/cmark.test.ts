import { Random } from '@x/test-support/random';
import { beforeEach, expect, test } from 'vitest';
import { needsCmark, renderWithCmark } from './cmark.js';
import { convert, reading, render } from './support.js';
import { makeBlocks, makeParagraph } from './trees.js';

beforeEach(needsCmark);

const read = (markup) => reading(markup, { ignore: ['p'] });

test.each([
  ['paragraphs', makeParagraph, 2000],
  ['blocks', makeBlocks, 300],
])('cmark-gfm reads generated %s as they were meant', (_name, make, count) => {
  const pages = Array.from({ length: count }, (_, seed) => make(new Random(seed)));
  const documents = pages.map((html) => convert(html));
  for (const [index, rendered] of renderWithCmark(documents).entries()) {
    expect(read(rendered), `${pages[index]}\n${documents[index]}`).toEqual(read(pages[index]));
  }
});

test.each([
  ['<del>$5</del><strong>$4</strong>'],
  ['<img alt="^a" src="a.png"> <a href="/b">^c</a>'],
])('both renderers read %s alike', (html) => {
  const markdown = convert(html);
  expect(read(renderWithCmark([markdown])[0])).toEqual(read(html));
  expect(read(render(markdown))).toEqual(read(html));
});

test.each(['a[x] b', '<code>a[X]</code>', '<a href=/a>x</a>'])(
  '%s leaves its task open',
  (text) => {
    const markdown = convert(`<ul><li><input type=checkbox> ${text}</ul>`);
    for (const rendered of [render(markdown), ...renderWithCmark([markdown])]) {
      expect(rendered).toContain('type="checkbox"');
      expect(rendered).not.toContain('checked');
    }
  },
);

test('a footnote keeps all its blocks', () => {
  const note = '<pre>a\n b</pre><ul><li>c</ul><p>d';
  const markdown = convert(`<p>e<a href=#n role=doc-noteref>1</a>(f)<div id=n>${note}</div>`);
  for (const rendered of [render(markdown), ...renderWithCmark([markdown])]) {
    expect(rendered).toMatch(/<\/sup>\(f\).*<li id=.*<code>a\n b\n<\/code>.*<li>c<\/li>.*<p>d /s);
  }
});
