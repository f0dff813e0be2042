import { describe, expect, test } from 'vitest';
import { edited, output } from './support.js';

function cases(rows) {
  test.each(rows)('%j with %j', (html, call, expected) => {
    expect(output(html, call)).toBe(expected);
  });
}

describe('each method', () => {
  const html = '<div>a<P Id=x>b<i>c</i></P >d</div>';
  cases([
    [html, ['setText', 'p', '<&>'], '<div>a<P Id=x>&lt;&amp;&gt;</P >d</div>'],
    [html, ['setInnerHtml', 'p', '<br>'], '<div>a<P Id=x><br></P >d</div>'],
    [html, ['insertTextBefore', 'p', '<'], '<div>a&lt;<P Id=x>b<i>c</i></P >d</div>'],
    [html, ['insertHtmlBefore', 'p', '<hr>'], '<div>a<hr><P Id=x>b<i>c</i></P >d</div>'],
    [html, ['insertTextAfter', 'p', '<'], '<div>a<P Id=x>b<i>c</i></P >&lt;d</div>'],
    [html, ['insertHtmlAfter', 'p', '<hr>'], '<div>a<P Id=x>b<i>c</i></P ><hr>d</div>'],
    [html, ['prependText', 'p', '<'], '<div>a<P Id=x>&lt;b<i>c</i></P >d</div>'],
    [html, ['prependHtml', 'p', '<br>'], '<div>a<P Id=x><br>b<i>c</i></P >d</div>'],
    [html, ['appendText', 'p', '<'], '<div>a<P Id=x>b<i>c</i>&lt;</P >d</div>'],
    [html, ['appendHtml', 'p', '<br>'], '<div>a<P Id=x>b<i>c</i><br></P >d</div>'],
    [html, ['replaceWithText', 'p', '<'], '<div>a&lt;d</div>'],
    [html, ['replaceWithHtml', 'p', '<hr>'], '<div>a<hr>d</div>'],
    [html, ['remove', 'p'], '<div>ad</div>'],
    [html, ['unwrap', 'p'], '<div>ab<i>c</i>d</div>'],
    [html, ['setText', '#text', 'z'], '<div>z<P Id=x>b<i>c</i></P >d</div>'],
  ]);
});

describe('text stays text', () => {
  cases([
    ['<script></script>', ['setText', 'script', 'a<b&&c'], '<script>a<b&&c</script>'],
    ['<title>a</title>', ['setText', 'title', '</title>'], '<title>&lt;/title&gt;</title>'],
    ['<svg><style>', ['setText', 'style', 'a>b'], '<svg><style>a&gt;b'],
    ['<svg><text x=1 /></svg>', ['setText', 'text', 'a'], '<svg><text x=1 >a</text></svg>'],
    ['<template><i></i></template>', ['setText', 'template', 'a'], '<template>a</template>'],
    ['<p><xmp><b>&amp;</xmp>', ['unwrap', 'xmp'], '<p></p>&lt;b&gt;&amp;amp;'],
    ['<p>\r\n</p>', ['appendText', 'p', 'a\nb\r'], '<p>\r\na\r\nb&#13;</p>'],
    ['<p>\r\n</p>', ['appendHtml', 'p', '<br>\n'], '<p>\r\n<br>\r\n</p>'],
    ['<style>\n</style>', ['setText', 'style', 'a\r\nb'], '<style>a\nb</style>'],
  ]);
});

describe('unchanged text keeps its spelling', () => {
  const first = [{ start: 1, end: 2, text: '<' }];
  cases([
    [
      '<p>&copy;\r\n2025&nbsp;A</p>',
      ['setText', 'p', '©\n2026\u00a0A'],
      '<p>&copy;\r\n2026&nbsp;A</p>',
    ],
    ['<p>a</i>bc</p>', ['setText', 'p', 'xc'], '<p>x</i>c</p>'],
    ['<style>\r\na\n</style>', ['replaceInText', '#text', first], '<style>\r\n<\n</style>'],
    ['<svg><![CDATA[abc]]>', ['replaceInText', '#text', first], '<svg><![CDATA[a<c]]>'],
    ['<svg><![CDATA[]]a>]]>', ['setText', '#text', ']]>'], '<svg><![CDATA[]]]]><![CDATA[>]]>'],
  ]);
});

describe('the two sides of a change do not join', () => {
  cases([
    ['a&am<br>p;', ['remove', 'br'], 'a&am&#112;;'],
    ['a&<br>b', ['remove', 'br'], 'a&b'],
    ['a<<i>b</i>>', ['unwrap', 'i'], 'a<&#98;>'],
    ['<p>&not</p>', ['appendText', 'p', 'in;'], '<p>&not&#105;n;</p>'],
    ['<title></ti</title>', ['appendText', 'title', 'tle '], '<title></ti&#116;le </title>'],
    ['a\r<br>\nb', ['remove', 'br'], 'a\r\n\nb'],
    ['<pre><br>\na</pre>', ['remove', 'br'], '<pre>\n\na</pre>'],
    ['<pre>a</pre>', ['setText', 'pre', '\na'], '<pre>\n\na</pre>'],
    ['<pre>\na</pre>', ['prependText', 'pre', 'b'], '<pre>\nba</pre>'],
    ['x<pre>\na</pre>', ['unwrap', 'pre'], 'xa'],
  ]);
});

describe('an omitted tag is written only once it is needed', () => {
  cases([
    ['<ul><li>a<li>b<li>c</ul>', ['remove', 'li 1'], '<ul><li>a<li>c</ul>'],
    ['<ul><li>a<li>b</ul>', ['remove', 'li 1'], '<ul><li>a</ul>'],
    ['<ul><li>a<li>b</ul>', ['appendText', 'li', '!'], '<ul><li>a!<li>b</ul>'],
    ['<ul><li>a</ul>', ['insertTextAfter', 'li', 'b'], '<ul><li>a</li>b</ul>'],
    ['<p>a<div></div>b', ['remove', 'div'], '<p>a</p>b'],
    ['<p><span>a<hr>', ['insertTextBefore', 'hr', 'b'], '<p><span>a</span></p>b<hr>'],
    ['<div><p>a</div>b', ['unwrap', 'div'], '<p>a</p>b'],
    ['<p>a</p>\n<p>b</p>', ['remove', 'p'], '\n<p>b</p>'],
    ['<p>a</p>', ['remove', 'p'], ''],
    ['<p>a</p>', ['insertHtmlBefore', 'p', '<hr>'], '<hr><p>a</p>'],
    ['<hr><script></script>', ['remove', 'hr'], '<body><script></script>'],
    ['<p>a', ['appendHtml', 'head', '<meta>'], '<meta><p>a'],
    ['<p>a', ['prependHtml', 'body', '<link>'], '<body><link><p>a'],
    ['<table><tr></table>', ['prependHtml', 'tbody', '<tr>'], '<table><tr><tr></table>'],
    ['<table><tr></table>', ['remove', 'tr'], '<table><tbody></table>'],
    ['a</p>', ['setText', 'p', 'b'], 'a<p>b</p>'],
    ['<p>a<b id="', ['appendText', 'p', 'b'], '<p>ab<b id="'],
  ]);
});

describe('what follows </body> stays there', () => {
  const html = '<body><p>a</body>\n<!--c-->\n</html>\n';
  const tail = '</body>\n<!--c-->\n</html>\n';
  cases([
    [html, ['appendHtml', 'body', '<hr>'], `<body><p>a</p><hr>${tail}`],
    [html, ['setText', 'body', 'b'], `<body>b${tail}`],
    [html, ['setText', 'p', 'b'], `<body><p>b${tail}`],
    [html, ['remove', 'p'], `<body>${tail}`],
    ['<html><body>a</body>\n</html>\n', ['remove', 'body'], '<html>\n</html>\n'],
    ['</body><!--c--><hr>', ['appendHtml', 'body', '<br>'], '</body><!--c--><hr><br>'],
    ['</head><!--c--><link>', ['appendHtml', 'head', '<meta>'], '</head><!--c--><link><meta>'],
    ['</body><hr>\n</html>\n', ['appendHtml', 'body', '<br>'], '</body><hr>\n<br></html>\n'],
    ['a</body>\n</body>', ['appendHtml', 'body', '<br>'], 'a<br></body>\n</body>'],
    ['<body>a</body></html><hr>', ['setText', 'body', 'b'], '<body>b</body></html>'],
  ]);
});

describe('misnested content is edited where that has one meaning', () => {
  cases([
    ['<p><b>a<p>b', ['setText', 'b 1', 'c'], '<p><b>a<p>c'],
    ['<b>1<p>2</b>3', ['setText', 'b', 'x'], '<b>x<p>2</b>3'],
    ['<table><i>a</i><tr></table>', ['remove', 'i'], '<table><tr></table>'],
    ['<form><div>a</form>b</div>c', ['remove', 'form'], 'c'],
  ]);

  test('a misnested element can be unwrapped or removed together with its clones', () => {
    const html = '<p><b>1</p><p>2</b>3';
    expect(output(html, ['unwrap', 'b'], ['unwrap', 'b 1'])).toBe('<p>1</p><p>23');
    expect(output(html, ['remove', 'b'], ['remove', 'b 1'])).toBe('<p></p><p>3');
    expect(() => output(html, ['unwrap', 'b 1'])).toThrow('<b> is misnested');
  });
});

describe('several edits', () => {
  test('insertions are ordered as in the DOM', () => {
    const methods = ['insertTextBefore', 'prependText', 'appendText', 'insertTextAfter'];
    const calls = methods.flatMap((method) => ['1', '2'].map((text) => [method, 'i', text]));
    expect(output('<i>-</i>', ...calls)).toBe('12<i>21-12</i>21');
  });

  test('the later edit of the same thing wins', () => {
    expect(output('<i>a</i>', ['appendText', 'i', 'b'], ['setText', 'i', 'c'])).toBe('<i>c</i>');
    expect(output('<i>a</i>', ['setText', 'i', 'c'], ['appendText', 'i', 'b'])).toBe('<i>cb</i>');
    expect(output('<i>a</i>', ['remove', 'i'], ['unwrap', 'i'])).toBe('a');
  });

  test('edits inside removed content go with it, in either order', () => {
    const calls = [
      ['setAttribute', 'i', 'id', 'x'],
      ['setText', 'i', 'b'],
      ['remove', 'p'],
    ];
    expect(output('a<p><i></i></p>', ...calls)).toBe('a');
    expect(output('a<p><i></i></p>', ...calls.toReversed())).toBe('a');
  });

  test('raw markup can wrap a node', () => {
    expect(
      output('<img>', ['insertHtmlBefore', 'img', '<a>'], ['insertHtmlAfter', 'img', '</a>']),
    ).toBe('<a><img></a>');
  });
});

describe('refusals', () => {
  test.each([
    ['<script></script>', ['setText', 'script', '</SCRIPT >'], 'would end the <script> early'],
    ['<script></script>', ['setText', 'script', '<!--<script>'], 'would not end'],
    ['<style></style>', ['setInnerHtml', 'style', '</style>'], 'would end the <style> early'],
    ['<noscript><style></style>', ['setText', 'style', '</noscript>'], 'end the <noscript>'],
    ['<p>', ['setText', 'p', '\0'], 'U+0000'],
    ['<br>', ['setText', 'br', 'a'], '<br> cannot have content'],
    ['<table><tr>', ['appendText', 'tr', 'a'], 'text cannot stand directly in <tr>'],
    ['<p>', ['appendHtml', 'p', '<a href="'], 'ends inside'],
    ['<p>', ['appendHtml', 'p', '<!-- a'], 'ends inside'],
    ['<p>', ['appendHtml', 'p', '<script>'], 'ends inside'],
    ['<p><b>a<p>b', ['insertTextBefore', 'b 1', 'c'], "the parser's copy"],
    ['<table><tr>', ['unwrap', 'tbody'], '<tbody> is implied'],
    ['<table>a<td>b</td>c', ['remove', '#text'], 'joined this text from several places'],
    ['<select><selectedcontent></selectedcontent><option>a', ['remove', '#text'], 'edit that'],
  ])('%j refuses %j at once', (html, call, cause) => {
    expect(() => edited(html, call)).toThrow(cause);
  });

  test.each([
    ['<b>1<p>2</b>3', ['remove', 'b'], '1:1: <b> is misnested'],
    ['<table>\na<tr></table>', ['remove', 'table'], '1:8: the text is written inside a table'],
    ['<table><td>a</table>', ['unwrap', 'table'], '1:8: after the edits'],
    ['<plaintext>a', ['insertTextAfter', 'plaintext', 'b'], 'after the edits'],
    ['<template>', ['setAttribute', 'body', 'id', 'a'], 'read <body>'],
    ['<div><body id=a></div>', ['remove', 'div'], 'after the edits'],
  ])('%j refuses %j when it is written', (html, call, cause) => {
    const page = edited(html, call);
    expect(() => page.toString()).toThrow(cause);
  });

  test('two halves of an end tag are refused together', () => {
    const halves = ['</scr', 'ipt>'].map((text) => ['appendText', 'script', text]);
    expect(() => output('<script></script>', ...halves)).toThrow('Cannot edit the page at 1:1');
  });
});
