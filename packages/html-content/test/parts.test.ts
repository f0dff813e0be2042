// Parts of a text that the model thinks little of, at either end of the text and in its middle.
import { parse, serialize } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { describe, expect, test } from 'vitest';
import { select } from '../src/content/select.js';
import { Structures } from '../src/content/structures.js';
import { mainContent } from '../src/index.js';
import { readPage } from '../src/page/read-page.js';
import { textOf } from '../src/page/text.js';

const TEXT =
  '<p>Text: the work starts when the ground has dried, and it goes on for about two weeks. Loosen the soil with a fork, and leave the bed to settle.</p>';
const pageOf = (body) =>
  `<title>Beds</title><nav><a href=/>Home</a></nav><main><h1>Beds</h1><div>${body}</div></main>`;

/** The kept lines but the text's, if only that and the headings score well. */
function keptBeside(html) {
  const page = readPage(parse(html));
  const texts = page.blocks.map(textOf);
  const isText = (index) => texts[index].startsWith('Text:');
  const chances = Float32Array.from(page.blocks, ({ level }, index) =>
    isText(index) || level > 0 ? 1 : 0.04,
  );
  const { kept } = select(page, chances, new Structures(page), false);
  return texts.filter((_, index) => kept[index] && !isText(index));
}

describe.each([
  ['before', (part) => part + TEXT + TEXT],
  ['inside', (part) => TEXT + part + TEXT],
  ['after', (part) => TEXT + TEXT + part],
])('%s the text', (_, place) => {
  test.each([
    [
      '<table><tr><th>Code<th>Land<tr class=ad><td>AD<td><span class=sponsor>Andorra</span></table>',
      ['Code', 'Land', 'AD', 'Andorra'],
    ],
    ['<dl><dt>Depth<dd>Two inches</dl>', ['Depth', 'Two inches']],
    ['<aside><h3>Why?</h3><p>Roots need air.</p></aside>', ['Why?', 'Roots need air.']],
    [
      '<h2>See also</h2><ul><li><a href=/a>Compost</a><li><a href=/b>Mulch</a></ul>',
      ['See also', 'Compost', 'Mulch'],
    ],
    [
      '<section><h2>Tools</h2><p>Bring:</p><ul><li>A fork</ul></section>',
      ['Tools', 'Bring:', 'A fork'],
    ],
    [
      '<section id=cookies><h2>Sessions</h2><p>The server sets just one, and it names the session.</p></section>',
      ['Sessions', 'The server sets just one, and it names the session.'],
    ],
    ['<aside><p><a href=/a>Read about ten other ways to dig.</a></p></aside>', []],
  ])('%s gives %j', (part, lines) => {
    expect(keptBeside(pageOf(place(part)))).toEqual(lines);
  });
});

test('a listing that is no <pre> keeps the lines that are only comments', () => {
  const listing =
    '<div class="fragment"><div class="line">dig();</div><div class="line"><span class="comment">// Done</span></div><div class="line">}</div></div>';
  expect(serialize(mainContent(parse(pageOf(TEXT + listing + TEXT))))).toContain(listing);
});

test('links that are labelled Previous and Next go from a manual', () => {
  const pager = '<div><a href=/a><span>Previous</span><span>Soil</span></a></div>';
  const method = '<p><a href=/next>Next</a></p>';
  const html = pageOf(`${TEXT}<pre>dig --deep</pre>${method}${TEXT}${pager}`);
  const text = readableText(mainContent(parse(html)));
  expect(text).toContain('Next');
  expect(text).not.toContain('Previous');
});

test('a manual keeps its subtitle', () => {
  const html = `<header><h1>dig</h1><span>Turn the soil</span></header><div><p>Text: <code>dig --deep</code></p>${TEXT}</div>`;
  expect(keptBeside(html)).toEqual(['Turn the soil']);
});

test('a price that no class names is known by the button under it', () => {
  const shop = (button) =>
    `<h1>Fork</h1><div class=text-xl>€24,50</div>${button}<div>${TEXT}${TEXT}</div>`;
  expect(keptBeside(shop('<button>Buy</button>'))).toEqual(['€24,50']);
  expect(keptBeside(shop(''))).toEqual([]);
});

test('a page that is laid out with a table loses its menu and its bar of links', () => {
  const menu = ['Home', 'World', 'Sport', 'Jobs'].map((name) => `<a href=/${name}>${name}</a>`);
  const story = TEXT.replace(/<\/?p>/g, '');
  const html = `<table><tr><td colspan=2>3 May 2005<tr><td>${menu.join('<br>')}
    <td>${story}<br><br><a href=/print>Print</a> | <a href=/mail>Email</a></table>`;
  const page = readPage(parse(html));
  const chances = new Float32Array(page.blocks.length).fill(0.9);
  const { kept } = select(page, chances, new Structures(page), false);
  expect(
    page.blocks.filter((_, index) => kept[index]).map((block) => textOf(block).trim()),
  ).toEqual([story]);
});
