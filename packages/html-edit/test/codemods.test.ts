import { describe, expect, test } from 'vitest';
import { EditError, edit } from '../src/index.js';
import { output, run } from './support.js';

describe('front matter stays first, and is not markup', () => {
  test.each([
    '---\ntitle: <img>\n---\n',
    '\uFEFF--- \r\ntitle: <p>\r\n...\r\n',
    '+++\ntitle = "<p>"\n+++\n',
    '---js\n{}\n---\n',
    '---\n---\n',
  ])('%j', (matter) => {
    expect(output(`${matter}<p>a`, ['setAttribute', 'body', 'id', 'b'])).toBe(
      `${matter}<body id="b"><p>a`,
    );
    expect(output(`${matter}<p>a</p>`, ['setText', 'body', 'b'])).toBe(`${matter}b`);
    expect(output(matter, ['appendText', 'body', 'b'])).toBe(`${matter}b`);
    const fragment = edit(`${matter}a`, { fragment: true });
    expect(run(fragment, ['insertTextBefore', '#text', 'b']).toString()).toBe(`${matter}ba`);
  });

  test('nothing can follow it on its last line', () => {
    expect(() => output('---\n---', ['appendText', 'body', 'a'])).toThrow('front matter');
  });

  test('a rule that nothing closes is text', () => {
    expect(output('---\n<p>a', ['setText', 'body', 'b'])).toBe('b');
  });
});

test.each([
  [
    undefined,
    '<tr><td>a</td></tr>',
    ['setAttribute', 'td', 'id', 'b'],
    '<tr><td id="b">a</td></tr>',
  ],
  [undefined, '<li>a<li>b', ['remove', 'li'], '<li>b'],
  ['tr', '<td>a', ['insertHtmlAfter', 'td', '<td>b'], '<td>a</td><td>b'],
  ['svg', '<g/>', ['wrapWithHtml', 'g', '<clipPath>'], '<clipPath><g/></clipPath>'],
  ['style', 'a<b', ['setText', '#text', 'c<d'], 'c<d'],
  ['textarea', 'a', ['setText', '#text', '<b>'], '&lt;b&gt;'],
])('a fragment in %s: %j with %j', (context, html, call, expected) => {
  const page = edit(html, { fragment: true, context });
  expect(page.document.type).toBe('fragment');
  expect(run(page, call).toString()).toBe(expected);
});

test.each([
  ['<title/><p>a</p>', ['setText', 'title', 'b'], '<title>b</title><p>a</p>'],
  ['<script src="a"/><p>b</p>', ['remove', 'script'], '<p>b</p>'],
  ['<pre/>\na', ['appendText', 'pre', 'b'], '<pre>b</pre>\na'],
  ['<p><![CDATA[a<]]></p>', ['setText', 'p', 'b<'], '<p><![CDATA[b<]]></p>'],
  ['<style><![CDATA[a>b]]></style>', ['setText', 'style', 'a>c'], '<style><![CDATA[a>c]]></style>'],
  ['<p>a</p>', ['appendHtml', 'p', '<script/>'], '<p>a<script/></p>'],
])('XHTML: %j with %j', (html, call, expected) => {
  expect(run(edit(html, { xhtml: true }), call).toString()).toBe(expected);
});

describe('a <noscript> goes with what is written inside it', () => {
  const pixel = '<noscript><img src=a></noscript>';
  const page = (inHead, inBody = '') =>
    `<html><head>${inHead}<!--c--><link></head>\n<body class=a>${inBody}b</body></html>`;
  test.each([
    [['remove', 'noscript'], page('')],
    [['replaceWithHtml', 'noscript', '<meta>'], page('<meta>')],
    [['setInnerHtml', 'noscript', '<link>'], page('<noscript><link></noscript>')],
    [['insertHtmlAfter', 'noscript', '<meta>'], page(`${pixel}<meta>`)],
    [['prependHtml', 'body', '<hr>'], page(pixel, '<hr>')],
    [['appendHtml', 'head', '<meta>'], page(pixel).replace('</head>', '<meta></head>')],
    [['setAttribute', 'body', 'id', 'b'], page(pixel).replace('class=a', 'class=a id="b"')],
  ])('%j', (call, expected) => {
    expect(output(page(pixel), call)).toBe(expected);
  });

  test.each([
    ['a<noscript><p>b</noscript>c', 'ac'],
    ['<p>a<noscript><div>b</div></noscript>c', '<p>ac'],
  ])('and with nothing else, in %j', (html, expected) => {
    expect(output(html, ['remove', 'noscript'])).toBe(expected);
  });
});

test.each([
  ['a</br>b', ['setAttribute', 'br', 'id', 'c'], 'a<br id="c">b'],
  ['</BR a=1>', ['setAttribute', 'br', 'id', 'c'], '<BR id="c">'],
  ['</br />', ['addToken', 'br', 'class', 'c'], '<br class="c" />'],
  ['<p>a</p></body><script>b</script><!--c-->', ['remove', 'script'], '<p>a</p></body><!--c-->'],
  ['<div></body><script>b</script><!--c-->', ['remove', 'script'], '<div></body><!--c-->'],
  ['<script></script><head a><meta>', ['remove', 'script'], '<head a><meta>'],
  ['<!--a b-->', ['replaceInText', '#comment', [{ start: 2, end: 3, text: '<&' }]], '<!--a <&-->'],
])('%j with %j', (html, call, expected) => {
  expect(output(html, call)).toBe(expected);
});

describe('wrapping', () => {
  test.each([
    '<p>a[<img>]b',
    '<table>[<img>]<tr><td></table>',
    '<p><b>a</p>[<img>]',
    '<head><noscript>[<img>]</noscript></head>',
    '<body></body>[<img>]',
  ])('%j, in one call or in two', (marked) => {
    const html = marked.replace(/[[\]]/g, '');
    const expected = marked.replace('[', '<span>').replace(']', '</span>');
    expect(output(html, ['wrapWithHtml', 'img', '<span>'])).toBe(expected);
    const calls = [
      ['insertHtmlBefore', 'img', '<span>'],
      ['insertHtmlAfter', 'img', '</span>'],
    ];
    expect(output(html, ...calls)).toBe(expected);
  });

  test('a later wrapper is the inner one, and the end tag follows the start tag', () => {
    const calls = [
      ['wrapWithHtml', 'p', '<DIV id=a>'],
      ['wrapWithHtml', 'p', ' <main></main >\n'],
    ];
    expect(output('<p>a', ...calls)).toBe('<DIV id=a><main><p>a</p></main ></DIV>');
  });

  test.each([
    '',
    'a',
    '<a>b</a>',
    '<a><b>',
    '<a></b>',
    '<a',
    '<a/>',
    '<br>',
    '<script>',
    '<a></a><',
  ])('%j is no wrapper', (wrapper) => {
    expect(() => output('<hr>', ['wrapWithHtml', 'hr', wrapper])).toThrow(EditError);
  });

  test.each([
    ['<p>a<img>b</p>', 'img', '<div>'],
    ['<a><img></a>', 'img', '<a>'],
    ['<table><tr><td></table>', 'tr', '<div>'],
  ])('in %j, %s cannot go into %s', (html, target, wrapper) => {
    expect(() => output(html, ['wrapWithHtml', target, wrapper])).toThrow(EditError);
  });
});

describe('tokens', () => {
  test.each([
    ['<a rel=nofollow>', 'rel', '<a rel="nofollow x">'],
    ['<a>', 'rel', '<a rel="x">'],
    ['<a rel>', 'rel', '<a rel="x">'],
    ['<a rel="a ">', 'rel', '<a rel="a x">'],
    ['<a rel=X>', 'REL', '<a rel=X>'],
    ["<a class='X xx'>", 'class', "<a class='X xx x'>"],
  ])('adding to %j', (html, name, expected) => {
    expect(output(html, ['addToken', 'a', name, 'x'])).toBe(expected);
  });

  test.each([
    ['a x\n  b', 'a\n  b'],
    ['x  x a x', 'a'],
    ['x', ''],
    ['X xx', 'X xx'],
  ])('removing from %j', (list, expected) => {
    expect(output(`<a class="${list}">`, ['removeToken', 'a', 'class', 'x'])).toBe(
      `<a class="${expected}">`,
    );
  });

  test('they add up, and removing one adds no attribute', () => {
    const add = (token) => ['addToken', 'a', 'class', token];
    const remove = (name) => ['removeToken', 'a', name, '3'];
    const calls = [...'0123456789'].map(add).concat([remove('class'), remove('rel')]);
    expect(output('<a>', ...calls)).toBe('<a class="0 1 2 4 5 6 7 8 9">');
    expect(() => output('<a>', add('a b'))).toThrow('not one token');
  });
});
