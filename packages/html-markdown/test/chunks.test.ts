import { createElement, parse } from '@x/html-ast';
import { select } from '@x/html-query';
import { describe, expect, test } from 'vitest';
import { headingSlugs, toChunks } from '../src/index.js';
import { convert } from './support.js';

const chunksOf = (html, maxLength, options?) => toChunks(parse(html), { maxLength, ...options });
const cut = (html, maxLength, options?) =>
  chunksOf(html, maxLength, options).map(({ markdown }) => markdown);
const sources = (html, maxLength) =>
  chunksOf(html, maxLength).map(({ start, end }) => html.slice(start, end));
const cuts = (cases) =>
  test.each(cases)('%s', (_name, html, maxLength, expected) => {
    expect(cut(html, maxLength)).toEqual(expected);
  });

const NOTED = '<p>One.<sup><a href=#n>1</a></sup><p>Two is longer.<ol><li id=n>A short note.</ol>';

describe('where it cuts', () => {
  cuts([
    ['nowhere, if it just fits', '<h1>A</h1><p>bb<p>cc', 11, ['# A\n\nbb\n\ncc']],
    ['an empty page has no chunks', '<p>', 10, []],
    [
      'between sections, and joins small ones',
      '<h1>T</h1><h2>A</h2><p>a<h2>B</h2><p>b<h2>C</h2><p>c<p>longer',
      30,
      ['# T\n\n## A\n\na\n\n## B\n\nb', '## C\n\nc\n\nlonger'],
    ],
    [
      'not after a heading',
      '<p>Intro.<h2>A</h2><p>First one. Second one.',
      24,
      ['Intro.', '## A\n\nFirst one.', 'Second one.'],
    ],
    [
      'not after the heading of an empty section',
      '<h2>A</h2><p>aaaa<h2>B</h2><h2>C</h2><p>cccc',
      18,
      ['## A\n\naaaa', '## B\n\n## C\n\ncccc'],
    ],
    ['between sentences', '<p>It is. One more here.', 16, ['It is.', 'One more here.']],
    [
      'after the mark of a footnote',
      NOTED.replace('<p>Two', ' Two'),
      30,
      ['One.[^1]\n\n[^1]: A short note.', 'Two is longer.'],
    ],
    ['between Chinese sentences', '<p>先温壶。再放茶叶。', 6, ['先温壶。', '再放茶叶。']],
    ['between words', '<p>one two three four', 10, ['one two', 'three four']],
    ['around a link', '<p>see <a href=/u>a. B c</a> now', 13, ['see', '[a. B c](/u)', 'now']],
    ['around a formula', '<p class=math>so \\(a + b\\) is', 8, ['so', '$a + b$', 'is']],
  ]);
});

describe('each chunk stands alone', () => {
  cuts([
    [
      'a listing is fenced again',
      '<pre class=language-js>a();\n  b();\nc();</pre>',
      21,
      ['```js\na();\n  b();\n```', '```js\nc();\n```'],
    ],
    [
      'a table repeats its header',
      '<table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td>4</table>',
      35,
      ['| a | b |\n| --- | --- |\n| 1 | 2 |', '| a | b |\n| --- | --- |\n| 3 | 4 |'],
    ],
    [
      'a row that is cut keeps its columns',
      '<table><tr><th>a<th>b<tr><td>the first cell is here<td>and the second is there</table>',
      60,
      [
        '| a | b |\n| --- | --- |\n| the first cell is here |  |',
        '| a | b |\n| --- | --- |\n|  | and the second is there |',
      ],
    ],
    ['a list keeps its numbers', '<ol start=4><li>aa<li>bb<li>cc', 11, ['4. aa\n5. bb', '6. cc']],
    [
      'an alert keeps its signs',
      '<div role=doc-tip><p>First one.<p>Second one.',
      25,
      ['> [!TIP]\n> First one.', '> [!TIP]\n> Second one.'],
    ],
    ['emphasis is opened again', '<b>one two three</b>', 11, ['**one two**', '**three**']],
    ['a new start of a line is escaped', '<p>aaaaa # bb', 6, ['aaaaa', '\\# bb']],
    ['a note goes with its mark', NOTED, 30, ['One.[^1]\n\n[^1]: A short note.', 'Two is longer.']],
    [
      'or else last, as text',
      NOTED,
      24,
      ['One.[^1]\n\nTwo is longer.', '\\[^1]:\n\nA short note.'],
    ],
  ]);
});

describe('what is too long for any chunk', () => {
  cuts([
    [
      'a word is cut between characters',
      `<p>${'e\u0301'.repeat(3)}`,
      5,
      ['e\u0301e\u0301', 'e\u0301'],
    ],
    ['so is a line of code', '<pre>aaaa bbbb</pre>', 13, ['```\naaaa \n```', '```\nbbbb\n```']],
    ['a link is repeated', '<a href=/u>one two three</a>', 14, ['[one two](/u)', '[three](/u)']],
    ['or loses its URL', `<p>a <a href=/${'u'.repeat(30)}>link</a> b`, 20, ['a', 'link b']],
    ['an image is its alt text', `<img src=${'u'.repeat(30)} alt="A pot">`, 20, ['A pot']],
    ['a formula is code', '<p class=math>\\(aaaa + bbbb\\)', 10, ['`$aaaa +`', '`bbbb$`']],
    [
      'a table whose header leaves no room is paragraphs',
      '<table><tr><th>first<th>second<tr><td>1<td>2</table>',
      20,
      ['first\n\nsecond\n\n1\n\n2'],
    ],
    ['deep quotes are left out', `${'<blockquote>'.repeat(3000)}one two`, 20, ['one two']],
  ]);

  test('one character is an error', () => {
    expect(() => cut('😀', 1)).toThrow(RangeError);
  });
});

describe('citations', () => {
  const cited = (html, maxLength) =>
    chunksOf(html, maxLength).map(({ headings, anchor }) => `${headings.join('/')}#${anchor}`);

  test('headings are plain text, and an anchor is never that of another section', () => {
    const html = `<h1 id=t>T</h1><p>Some intro.<section id=a><h2><i>A</i>*</h2><p>aaaa aaaa</section>
      <h2>B</h2><p>bbbb bbbb bb<a name=c></a><h2>C</h2><p>cccc cccc<p id=p>dddd dddd<p>eeee eeee ee`;
    expect(cited(html, 21)).toEqual(['T#t', 'T/A*#a', 'T/B#t', 'T/C#c', 'T/C#p', 'T/C#c']);
  });

  test('a definition is cited by its term', () => {
    const html = '<dl><dt id=f>f()<dd><p>one one<p>two two</dl><p>after that';
    expect(cited(html, 12)).toEqual(['#f', '#f', '#f', '#null']);
  });

  test('an id that an earlier element has is no anchor', () => {
    expect(cited('<h2 id=a>A</h2>a<h2 id=a>B</h2>b', 8)).toEqual(['A#a', 'B#null']);
  });

  test('the span of a piece is that of its words', () => {
    expect(sources('<p>First\n  one. <b>Second</b> one.</p>', 16)).toEqual([
      '<p>First\n  one.',
      'Second</b> one.</p>',
    ]);
    expect(sources('<pre>aa\n<i>bb</i>\ncc</pre>', 11)).toEqual(['<pre>aa', 'bb', 'cc</pre>']);
  });

  test('an element is cited by the ids around it, and a tree that was not parsed has no spans', () => {
    const [chunk] = toChunks(select(parse('<div id=d><p>a</p></div>'), 'p'));
    expect(chunk).toEqual({ markdown: 'a', headings: [], anchor: 'd', start: 10, end: 18 });
    expect(toChunks(createElement('h1', { id: 'h' }, ['A']))).toEqual([
      { markdown: '# A', headings: ['A'], anchor: 'h', start: 0, end: 0 },
    ]);
  });
});

describe('options', () => {
  test('length is the measure, and is not called for each word', () => {
    let calls = 0;
    const length = (markdown) => ++calls && markdown.split(' ').length;
    const chunks = cut(`<p>${'word '.repeat(5000)}`, 500, { length });
    expect(chunks.map((chunk) => chunk.split(' ').length)).toEqual(Array(10).fill(500));
    expect(calls).toBeLessThan(100);
  });

  test('nor more than once or so for each of many headings', () => {
    let calls = 0;
    cut('<h2>a</h2>'.repeat(1000), 2000, { length: (markdown) => ++calls && markdown.length });
    expect(calls).toBeLessThan(1200);
  });

  test('those of toMarkdown count, and front matter is in the first chunk', () => {
    const options = { links: 'text', frontMatter: { a: 1 } };
    expect(cut('<a href=/u>one</a><p>two', 18, options)).toEqual(['---\na: 1\n---\n\none', 'two']);
  });

  test('what chunks repeat has a limit', () => {
    const html = `<a href=/${'u'.repeat(60)}>${'word '.repeat(500)}</a>`;
    expect(() => cut(html, 100, { limits: { maxRepeatedLength: 1000 } })).toThrow('repeats');
  });

  test.each([
    [{ maxLength: 0 }, 'options.maxLength must be'],
    [{ length: 5 }, 'options.length must be a function'],
    [{ length: (text) => [text] }, 'options.length must return a number'],
    [{ overlap: 5 }, 'There is no option "overlap"'],
  ])('%j is refused', (options, message) => {
    expect(() => cut('a', 10, options)).toThrow(message);
  });
});

describe('links between files of Markdown', () => {
  test('each fragment has the slug of its section', () => {
    const html = `<p id=intro>a<section id=s><h2>What's <code>new</code>?<a href=#s>¶</a></h2><p id=p>b</section>
      <a name=old></a><h2>What's new</h2><h2 id=i><img src=i.png alt=Icon> Thé</h2>`;
    expect(Object.fromEntries(headingSlugs(parse(html)))).toEqual({
      s: 'whats-new',
      p: 'whats-new',
      old: 'whats-new-1',
      i: '-thé',
    });
  });

  test('rewriteUrl gives the URLs of links, images and media', () => {
    const html = '<a href=a>b</a> <img src=c> <video title=d src=e></video>';
    expect(convert(html, { rewriteUrl: (url) => `(${url})` })).toBe(
      '[b](\\(a\\)) ![](\\(c\\)) [d](\\(e\\))',
    );
    expect(() => convert(html, { rewriteUrl: () => null })).toThrow('must return a string');
  });
});
