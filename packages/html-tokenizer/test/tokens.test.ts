import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Tokenizer, tokenize } from '../src/index.js';

/** Each token as one short string. */
function briefly(html, options) {
  return tokenize(html, options).map((token) => {
    switch (token.type) {
      case 'startTag':
        return `<${token.tagName}${token.attributes.map(({ name, value }) => ` ${name}=${value}`).join('')}${token.selfClosing ? '/' : ''}>`;
      case 'endTag':
        return `</${token.tagName}>`;
      case 'comment':
        return `!${token.text}`;
      case 'processingInstruction':
        return `?${token.target}|${token.data}`;
      default:
        return `"${token.text}`;
    }
  });
}

test('nested elements give tags and text with their offsets', () => {
  expect(tokenize('<div>静夜思<p>锄禾日当午</p></div>')).toEqual([
    { type: 'startTag', tagName: 'div', attributes: [], selfClosing: false, start: 0, end: 5 },
    { type: 'text', text: '静夜思', start: 5, end: 8 },
    { type: 'startTag', tagName: 'p', attributes: [], selfClosing: false, start: 8, end: 11 },
    { type: 'text', text: '锄禾日当午', start: 11, end: 16 },
    { type: 'endTag', tagName: 'p', start: 16, end: 20 },
    { type: 'endTag', tagName: 'div', start: 20, end: 26 },
  ]);
});

// Users store tokens as JSON. If a change needs a new sample, it breaks what they have stored.
test('tokens have the form of the stored sample', () => {
  const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  expect(tokenize(sample('sample.html'))).toStrictEqual(JSON.parse(sample('sample.tokens.json')));
});

const CASES = {
  text: [
    ['', []],
    ['a < b <', ['"a < b <']],
    ['a\r\nb\rc&#13;\0', ['"a\nb\nc\r\0']],
    ['&amp;&notit;&#x1F600;&#128;&nope;', ['"&¬it;😀€&nope;']],
    ['&am</>p;\r</>\n', ['"&amp;\n\n']],
    ['a<b c="', ['"a']],
  ],
  tags: [
    ['<A HREF=x B = \'y\' c="z"d/>', ['<a href=x b=y c=z d=/>']],
    ['<a b=1 B=2 =c / d=>', ['<a b=1 =c= d=>']],
    ['<a b=c/>', ['<a b=c/>']],
    ['<a b="&copy=1&copy;&amp \r\n\0">', ['<a b=&copy=1©& \n\uFFFD>']],
    ['<xÀ\0Y DATA-A-VERY-LONG-NAME @Click>', ['<xÀ\uFFFDy data-a-very-long-name= @click=>']],
    [
      '<i abcdefghijklmnop bbcdefghijklmnop aabcdefghijklmnop>',
      ['<i abcdefghijklmnop= bbcdefghijklmnop= aabcdefghijklmnop=>'],
    ],
    ['</A b=">"><i>', ['</a>', '<i>']],
  ],
  comments: [
    ['<!--a--b--!c--->', ['!a--b--!c-']],
    ['<!--><!---><!----><!--a--!>', ['!', '!', '!', '!a']],
    ['<!--a--', ['!a']],
    ['<!doc></1><![CDATA[a]]><!-', ['!doc', '!1', '![CDATA[a]]', '!-']],
  ],
  'processing instructions': [
    ['<?Php  a?b ??><?a>', ['?Php|a?b ?', '?a|']],
    ['<?xml v?><?a:b><?>', ['!?xml v?', '!?a:b', '!?']],
    ['x<?a b', ['"x']],
  ],
  'raw text': [
    ['<title>&amp;<b></titles></TITLE >', ['<title>', '"&<b></titles>', '</title>']],
    ['<style>&amp;\0</style', ['<style>', '"&amp;\uFFFD</style']],
    [
      '<script><!--<script></script>--></script>',
      ['<script>', '"<!--<script></script>-->', '</script>'],
    ],
    ['<script><!--<scripts></script>', ['<script>', '"<!--<scripts>', '</script>']],
    ['<plaintext></plaintext>', ['<plaintext>', '"</plaintext>']],
    ['<noscript><b>', ['<noscript>', '<b>']],
  ],
  'SVG and MathML, without a tree builder': [
    ['<svg><title/><a href=x>', ['<svg>', '<title/>', '<a href=x>']],
    ['<svg>a<![CDATA[<&amp;]]]>', ['<svg>', '"a', '"<&amp;]']],
    ['<svg></svg><style><b>', ['<svg>', '</svg>', '<style>', '"<b>']],
    ['<svg/><style><b>', ['<svg/>', '<style>', '"<b>']],
    ['<svg><p><style><b>', ['<svg>', '<p>', '<style>', '"<b>']],
    ['<svg><desc></desc><style><a>', ['<svg>', '<desc>', '</desc>', '<style>', '<a>']],
    ['<math><mi><style><b>', ['<math>', '<mi>', '<style>', '"<b>']],
    [
      '<svg><desc><p><![CDATA[a]]></p><![CDATA[b]]>',
      ['<svg>', '<desc>', '<p>', '![CDATA[a]]', '</p>', '"b'],
    ],
  ],
};

for (const [topic, rows] of Object.entries(CASES)) {
  describe(topic, () => {
    test.each(rows)('%j', (html, expected) => {
      expect(briefly(html)).toEqual(expected);
    });
  });
}

test.each([
  ['<!doctype HTML>', 'html', null, null, false],
  ['<!DOCTYPE a public "b" \'c\'>', 'a', 'b', 'c', false],
  ['<!DOCTYPE a SYSTEM "c" junk>', 'a', null, 'c', false],
  ['<!DOCTYPE a PUBLIC "b>', 'a', 'b', null, true],
  ['<!DOCTYPE a junk>', 'a', null, null, true],
  ['<!DOCTYPE', null, null, null, true],
])('the doctype %s', (html, name, publicId, systemId, forceQuirks) => {
  expect(tokenize(html)).toMatchObject([
    { type: 'doctype', name, publicId, systemId, forceQuirks },
  ]);
});

test('names stay right when there are more of them than the table holds', () => {
  const names = Array.from({ length: 5000 }, (_, i) => `n${i}`);
  const [{ attributes }] = tokenize(`<a ${names.join(' ')} ${names.join(' ')}>`);
  expect(attributes.map(({ name }) => name)).toEqual(names);
});

test('the input can start in another mode', () => {
  expect(briefly('<b></title>', { initialMode: 'rcdata', lastStartTag: 'TITLE' })).toEqual([
    '"<b>',
    '</title>',
  ]);
  expect(briefly('<b>]]><i>', { initialMode: 'cdata' })).toEqual(['"<b>', '<i>']);
  expect(() => tokenize('', { initialMode: 'xml' })).toThrow(/use data, rcdata/);
});

test('a handler can choose the mode, and decide on CDATA once it has had the text', () => {
  const seen = [];
  const tokenizer = new Tokenizer({
    onStartTag: ({ tagName }) => (tagName === 'noscript' ? 'rawtext' : 'data'),
    onText: ({ text }) => seen.push(text),
    inForeignContent: () => seen.at(-1) === 'x',
    onEnd: () => seen.push('end'),
  });
  tokenizer.write('<noscript><b></noscript><script><b>x<![CDATA[y]]>');
  tokenizer.end();
  expect(seen).toEqual(['<b>', 'x', 'y', 'end']);
});

test('bytes are refused with advice', () => {
  expect(() => tokenize(new Uint8Array(1))).toThrow(/decode bytes with @x\/html-encoding/);
});

test('a handler that keeps no tokens is given the same values, and may keep the attributes', () => {
  const html = '<a b=1>x</a><i c=2/>y</i>';
  const copies = [];
  const copy = (token) => copies.push({ ...token });
  new Tokenizer({ keepsTokens: false, onStartTag: copy, onText: copy, onEndTag: copy }).write(html);
  expect(copies).toEqual(tokenize(html));
});

describe('the script after', () => {
  const isRaw = (before) => tokenize(`${before}<script><b>`).at(-1).type === 'text';

  test.each([
    '<div><svg></div>',
    '<a><math><mrow></a>',
    '<b><div><svg></b>',
    '<h1><svg></h2>',
    '<table><td><span><svg><desc><i></table>',
    '<template><table><svg></template>',
    '<my-long-element><svg><g></my-long-element>',
    `<svg>${'<path>'.repeat(3000)}</svg>`,
    `${'<p>'.repeat(25_000)}<div><svg></div>`,
  ])('%# is raw text, since the SVG has ended', (before) => {
    expect(isRaw(before)).toBe(true);
  });

  test.each([
    '<svg></div>',
    '<div></div><svg></div>',
    '<span><div><svg></span>',
    '<div><table><td><svg></div>',
    '<div><svg><desc></div></desc>',
    '<body><form><br><svg></form></body>',
    '<svg><a></a><path/></path>',
    `${'<svg>'.repeat(3000)}${'</svg>'.repeat(2999)}`,
  ])('%# is markup, since the SVG is still open', (before) => {
    expect(isRaw(before)).toBe(false);
  });
});

test.each([
  ['<script/><b>', ['<script/>', '<b>']],
  ['<p><![CDATA[<&]]>', ['<p>', '"<&']],
  ['<title>&lt;<![CDATA[&lt;]]>a</title>', ['<title>', '"<&lt;a', '</title>']],
  ['<style><![CDATA[]]></style>', ['<style>', '</style>']],
])('%s as XHTML', (html, expected) => {
  expect(briefly(html, { xhtml: true })).toEqual(expected);
});

test('maxAttributes holds for each tag, duplicates included, and for all that tokenize returns', () => {
  const options = { limits: { maxAttributes: 2 } };
  const refusal = expect.objectContaining({ name: 'LimitError', limit: 'maxAttributes', value: 2 });
  const write = (html) => () => new Tokenizer({}, options).write(html);
  expect(write('<a b c><a b c></a b c>')).not.toThrow();
  expect(write('<a b c d>')).toThrow(refusal);
  expect(write('</a b b b>')).toThrow(refusal);
  expect(() => tokenize('<a b><a c>', options)).not.toThrow();
  expect(() => tokenize('<a b c><a d>', options)).toThrow(refusal);
});
