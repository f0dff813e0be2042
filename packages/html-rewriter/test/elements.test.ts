import { describe, expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';
import { HTML, withElement } from './support.js';

const cases = (list) =>
  test.each(list)('%s: %s', (html, selector, handler, expected) => {
    expect(withElement(html, selector, handler)).toBe(expected);
  });

const remove = (element) => element.remove();
const unwrap = (element) => element.removeAndKeepContent();
const append = (element) => element.append('!');
const after = (element) => element.after('!');
const mark = (element) => element.setAttribute('m', '1');
const rename = (element) => {
  element.tagName = 'x-y';
};

describe('an element ends where the tree builder ends it', () => {
  cases([
    ['<ul><li class=x>a<li>b</ul>c', '.x', remove, '<ul><li>b</ul>c'],
    ['<ul><li>a<li class=x>b<li>c</ul>', '.x', remove, '<ul><li>a<li>c</ul>'],
    ['<ul><li>a<li class=x>b</ul>c', '.x', remove, '<ul><li>a</ul>c'],
    ['<p>a<div>b</div>c', 'div', remove, '<p>a</p>c'],
    ['<table><tr><td class=x>a<td>b</table>', '.x', remove, '<table><tr><td>b</table>'],
    ['<body><p>a</body></html>', 'p', remove, '<body></body></html>'],
    ['<body><div>a</body></html>', 'div', remove, '<body>'],
    ['<p>a<hr>b', 'hr', remove, '<p>a</p>b'],
    ['<p>a<p class=x>b<p>c', '.x', (element) => element.replace('!'), '<p>a</p>!<p>c'],
    ['<a>a<a class=x>b</a>c', '.x', remove, '<a>a</a>c'],
    ['<div><a title="a', 'div', append, '<div>!<a title="a'],
    ['<div>a<!-- b', 'div', append, '<div>a!<!-- b'],
    ['a<div><!-- b', 'div', remove, 'a'],
    ['<p>a<p>b', 'p', append, '<p>a!<p>b!'],
    ['<p>a<p>b', 'p', after, '<p>a</p>!<p>b</p>!'],
    ['<div><p>a</div>', 'div', append, '<div><p>a</p>!</div>'],
    ['<body><p>a</body>\n', 'body', append, '<body><p>a</p>!</body>\n'],
    ['<p>a<div>b</div>', 'div', (element) => element.before('!'), '<p>a</p>!<div>b</div>'],
    ['<p><b>a<p>b', 'p', after, '<p><b>a</p>!<p>b</p>!'],
    ['<div><p>a</div>b', 'div', unwrap, '<p>a</p>b'],
    ['<ul><li>a<li>b</ul>', 'li', rename, '<ul><x-y>a</x-y><x-y>b</x-y></ul>'],
    ['<dl><dt>a<dd>b</dl>', 'dt', (element) => element.setInnerContent('!'), '<dl><dt>!<dd>b</dl>'],
    ['<svg><g/>a</svg><g/>b', 'g', remove, '<svg>a</svg>'],
    ['<br>a', 'br', (element) => element.append('?').after('!'), '<br>!a'],
    ['<script>a', 'script', after, '<script>a</script>!'],
  ]);

  test('and onEndTag is called there', () => {
    const handler = (element) => element.onEndTag((tag) => tag.before(tag.name));
    expect(withElement('<ul><li>1<li>2</UL>', '*', handler)).toBe('<ul><li>1li<li>2li</li>ul</UL>');
  });
});

describe('implied elements', () => {
  cases([
    ['<table><tr><td>a</table>', 'tbody > tr', mark, '<table><tr m="1"><td>a</table>'],
    ['<table><tr><td>a</table>', 'table > tr', mark, '<table><tr><td>a</table>'],
    ['<table><tr><td>a</table>', 'tbody', mark, '<table><tbody m="1"><tr><td>a</table>'],
    ['<p>a</p>', '*', mark, '<p m="1">a</p>'],
    ['a</br>b</p>', 'br, p', mark, 'a<br m="1">b<p m="1"></p>'],
    ['<p><b>a<p>b', 'b', mark, '<p><b m="1">a<p>b'],
    [
      '<!doctype html><title>a</title><p>b',
      'head',
      (head) => head.append('<link>', HTML),
      '<!doctype html><head><title>a</title><link><p>b',
    ],
    [
      '<title>a</title><p>b',
      'body',
      (body) => body.prepend('<script></script>', HTML),
      '<title>a</title><body><script></script><p>b',
    ],
  ]);
});

describe('an edited tag keeps its other bytes', () => {
  const set = (value) => (element) => element.setAttribute('b', value);
  const drop = (element) => element.removeAttribute('B');
  cases([
    ["<A  a=1\r\n B = '2' c>", 'a', set("it's"), "<A  a=1\r\n B = 'it&#39;s' c>"],
    ['<a b="1"c>', 'a', set('"><i>'), '<a b="&quot;><i>"c>'],
    ['<a b=1>', 'a', set('/x?y'), '<a b=/x?y>'],
    ['<a b=1>', 'a', set('x y'), '<a b="x y">'],
    ['<a b=1>', 'a', set(''), '<a b="">'],
    ['<a b>', 'a', set('1'), '<a b="1">'],
    ['<a b>', 'a', set(''), '<a b>'],
    ['<a a=>', 'a', set('1'), '<a a="" b="1">'],
    ['<br a=1 />', 'br', set('2'), '<br a=1 b="2" />'],
    ['<a b=1 a b=2\n>', 'a', drop, '<a a\n>'],
    ['<a b="1"c>', 'a', drop, '<a c>'],
    ['<br a=1 b="2"/>', 'br', drop, '<br a=1 />'],
    ['<a\nb=1>t</A\n>', 'a', rename, '<x-y\nb=1>t</x-y\n>'],
  ]);
});

test('a tag can have any number of attributes, and an element any number of insertions', () => {
  const names = Array.from({ length: 50_000 }, (_, index) => `a${index}`);
  const result = withElement(`<p ${names.join(' ')} a0>`, 'p', (element) => {
    for (const name of names)
      element.setAttribute(`b${name}`, '').removeAttribute(name).append('!');
  });
  expect(
    result === `<p ${names.map((name) => `b${name}=""`).join(' ')}>${'!'.repeat(50_000)}`,
  ).toBe(true);
});

test('values are raw, unless they are decoded', () => {
  const read = [];
  const handler = (element) => {
    read.push([...element.attributes]);
    element.setAttribute('a', `${element.getAttribute('A')}&copy`);
  };
  const html = '<p A="1&amp;2" a=3 b>';
  expect(withElement(html, 'p', handler)).toBe('<p A="1&amp;2&copy" a=3 b>');
  expect(withElement(html, 'p', handler, { decode: true })).toBe('<p A="1&amp;2&amp;copy" a=3 b>');
  expect(read.map((pairs) => pairs.join(' '))).toEqual(['a,1&amp;2 b,', 'a,1&2 b,']);
});

test('<noscript> is text, unless scripting is off', () => {
  const html = 'a<noscript><img></noscript>';
  expect(withElement(html, 'img', remove)).toBe(html);
  expect(withElement(html, 'img', remove, { scripting: false })).toBe('a<noscript></noscript>');
});

test.each([
  [(element) => element.setAttribute('a b', ''), 'cannot be the name of an attribute'],
  [(element) => Object.assign(element, { tagName: 'a>' }), 'is no tag name'],
  [(element) => element.onEndTag(() => {}), 'has no end tag'],
  [(element) => element.after(Promise.resolve('')), 'Await a promise'],
  [(element) => element.after(new Response('a')), 'A string cannot wait'],
  [async () => {}, 'A string cannot wait'],
])('a mistake in a handler is an error: %#', (handler, message) => {
  expect(() => withElement('<br>', 'br', handler)).toThrow(message);
});

test('an element cannot be changed once it is written', () => {
  const kept = [];
  withElement('<p>', 'p', (element) => kept.push(element));
  expect(() => kept[0].remove()).toThrow('has been written already');
});

test('wrong arguments say what to pass', () => {
  expect(() => new HTMLRewriter().on('p', () => {})).toThrow('Pass the handlers as an object');
  expect(() => new HTMLRewriter().onDocument({ end: 1 })).toThrow('must be a function');
  expect(() => new HTMLRewriter().transform(new Uint8Array())).toThrow('use stream()');
  expect(() => new HTMLRewriter({ encoding: 'klingon' })).toThrow('Unknown encoding');
});
