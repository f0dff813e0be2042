import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, toJson, walk } from '../src/index.js';
import { find, findAll, parseInChunks } from './support.js';

/** The start tag, the content and the end tag of each element with this name, as written. */
function partsOf(html, tagName) {
  return findAll(parse(html), tagName).map(({ origin, start, contentStart, contentEnd, end }) => [
    origin,
    html.slice(start, contentStart),
    html.slice(contentStart, contentEnd),
    html.slice(contentEnd, end),
  ]);
}

function textsOf(html) {
  const texts = [...walk(parse(html))].filter(({ type }) => type === 'text');
  return texts.map(({ text, start, end }) => [text, html.slice(start, end)]);
}

test.each([
  ['<P a>\r\n😀</p >', 'p', [['source', '<P a>', '\r\n😀', '</p >']]],
  [
    '<ul><li>a<li>b</ul>',
    'li',
    [
      ['source', '<li>', 'a', ''],
      ['source', '<li>', 'b', ''],
    ],
  ],
  ['<br>a', 'br', [['source', '<br>', '', '']]],
  ['<table><tr></table>', 'tbody', [['implied', '', '<tr>', '']]],
  ['a</p>', 'p', [['implied', '', '', '</p>']]],
  ['<body>a</body>\n</html>\n', 'body', [['source', '<body>', 'a', '</body>']]],
  ['<body>a</html>\n', 'body', [['source', '<body>', 'a', '']]],
  ['<html>a</html>\n', 'html', [['source', '<html>', 'a', '</html>']]],
  ['<head></head><meta>', 'head', [['source', '<head>', '', '</head>']]],
  ['<form><p>a</form>', 'form', [['source', '<form>', '<p>a', '</form>']]],
  [
    '<b>1<p>2</b>',
    'b',
    [
      ['source', '<b>', '1', ''],
      ['clone', '<b>', '1<p>2', '</b>'],
    ],
  ],
])('%j gives <%s> its spans', (html, tagName, expected) => {
  expect(partsOf(html, tagName)).toEqual(expected);
});

test.each([
  [
    '<head>\r\n&#32;&Tab;a&amp;',
    [
      ['\n \t', '\r\n&#32;&Tab;'],
      ['a&', 'a&amp;'],
    ],
  ],
  ['<pre>\r\na', [['a', 'a']]],
  ['<pre>&#x0A;a', [['a', 'a']]],
  ['a</x>b', [['ab', 'a</x>b']]],
  ['<frameset>a&amp; b\r\nc', [[' \n', ' b\r\n']]],
])('%j gives its text the right place in the source', (html, expected) => {
  expect(textsOf(html)).toEqual(expected);
});

test('roots and template contents keep the source', () => {
  const html = '<template>a</template>';
  const document = parseInChunks(html, 3);
  expect(document).toMatchObject({ source: html, start: 0, end: html.length });
  expect(find(document, 'template').content).toMatchObject({ source: html, start: 10, end: 11 });
});

test('chunks and error reporting change nothing', () => {
  const names =
    'a b p li table tr td col svg title pre select option selectedcontent template head body html frameset form';
  const tags = names.split(' ').flatMap((name) => [`<${name}>`, `</${name}>`]);
  const others = [
    'x',
    ' ',
    '\r\n',
    '&#32;',
    '\0',
    '</>',
    '<![CDATA[',
    '<?marker name="x">',
    '<template for=x>',
  ];
  const soups = fc.array(fc.constantFrom(...tags, ...others), { maxLength: 30, size: 'max' });
  const property = fc.property(soups, fc.integer({ min: 1, max: 9 }), (pieces, size) => {
    const html = pieces.join('');
    const [whole, chunked] = [[], []];
    const expected = toJson(parse(html));
    expect(toJson(parse(html, { onError: (error) => whole.push(error) }))).toEqual(expected);
    expect(toJson(parseInChunks(html, size, { onError: (error) => chunked.push(error) }))).toEqual(
      expected,
    );
    expect(chunked).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('whitespace is split off in the source too, however long it is written', () => {
  const whitespace = `\r\n&Tab;&#${'0'.repeat(500)}32;${'&NewLine;'.repeat(30)}`;
  const html = `<head>${whitespace}a&amp;${'b'.repeat(1000)}`;
  expect(find(parse(html), 'body').children[0].start).toBe(html.indexOf('a&amp;'));
});
