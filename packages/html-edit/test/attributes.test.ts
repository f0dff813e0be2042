import { describe, expect, test } from 'vitest';
import { edited, output } from './support.js';

describe('setAttribute', () => {
  test.each([
    ['<a  HREF = "/old"\n id=z>', '/new', '<a  HREF = "/new"\n id=z>'],
    ["<a href='/old'>", `"it's"`, `<a href='"it&#39;s"'>`],
    ['<a href="/old">', `"it's" <&>\r`, `<a href="&quot;it's&quot; &lt;&amp;&gt;&#13;">`],
    ['<a href=/old>', '/new', '<a href=/new>'],
    ['<a href=/old>', 'a b', '<a href="a b">'],
    ['<a href=/old>', '', '<a href="">'],
    ['<a href=x"y>', 'x"y z', '<a href="x&quot;y z">'],
    ["<a href=x'y>", "'y", `<a href="'y">`],
    ['<a href>', 'x', '<a href="x">'],
    ['<a href=>', 'x', '<a href=x>'],
    ['<a>', 'x', '<a href="x">'],
    ['<a id=z />', 'x', '<a id=z href="x" />'],
    ['<a id=>', 'x', '<a id="" href="x">'],
    ['<a href=a href=b>', 'c', '<a href=c href=b>'],
    ['<a href="&#47;a?b&c=&AMP;">', '/new?b&c=&', '<a href="&#47;new?b&c=&AMP;">'],
    ['<a href="&copy=1">', '&copy/1', '<a href="&amp;copy/1">'],
    ['<a href="&NotEqualTilde;&#x1F600;">', '\u2242😁', '<a href="\u2242😁">'],
    ['\r\n<a href="">', 'a\nb', '\r\n<a href="a\r\nb">'],
    ['\n<a href="a\rb">', 'a\n\n', '\n<a href="a\n\n">'],
  ])('%j with %j', (html, value, expected) => {
    expect(output(html, ['setAttribute', 'a', 'href', value])).toBe(expected);
  });

  test('changes nothing for the value that is there, even after other edits of it', () => {
    const page = edited(
      '<a href=&#x61; hidden>',
      ['setAttribute', 'a', 'href', 'b'],
      ['removeAttribute', 'a', 'href'],
      ['setAttribute', 'a', 'HREF', 'a'],
      ['setAttribute', 'a', 'hidden', ''],
    );
    expect(page.changes()).toEqual([]);
  });

  test('finds a camel-case attribute, and writes a new name as it is given', () => {
    expect(
      output(
        '<svg viewbox="0 1"/>',
        ['setAttribute', 'svg', 'viewBox', '0 2'],
        ['setAttribute', 'svg', '(onTap)', 'go'],
      ),
    ).toBe('<svg viewbox="0 2" (onTap)="go"/>');
  });

  test.each(['', 'a b', 'a>', 'a=b', '"', 'a/', 'a\0'])('refuses the name %j', (name) => {
    expect(() => edited('<a>', ['setAttribute', 'a', name, ''])).toThrow('not an attribute name');
  });

  test.each([
    ['<a>', 'a', 'id', '\0', 'U+0000'],
    ['<table><input type=hidden>', 'input', 'type', 'text', 'hidden <input>'],
    ['<svg><font>', 'font', 'color', 'red', 'would end the <svg>'],
    ['<math><annotation-xml><a>', 'annotation-xml', 'encoding', 'text/html', 'read as HTML'],
  ])('refuses what %j would not read back', (html, target, name, value, cause) => {
    expect(() => edited(html, ['setAttribute', target, name, value])).toThrow(cause);
  });
});

describe('replaceInAttribute', () => {
  const html = '<img srcset="a.png?x&y&#32;1x,\r\n b.png&#x20;2x">';

  test('keeps the spelling of everything between the replacements', () => {
    const replacements = [
      { start: 0, end: 5, text: '/"c".png' },
      { start: 15, end: 20, text: '/d.png' },
    ];
    expect(output(html, ['replaceInAttribute', 'img', 'srcset', replacements])).toBe(
      '<img srcset="/&quot;c&quot;.png?x&y&#32;1x,\r\n /d.png&#x20;2x">',
    );
  });

  test('joins replacements that fall inside one reference', () => {
    const replacements = [
      { start: 0, end: 1, text: 'a' },
      { start: 1, end: 2, text: 'b' },
    ];
    expect(output('<a id=&fjlig;c>', ['replaceInAttribute', 'a', 'id', replacements])).toBe(
      '<a id=abc>',
    );
  });

  test('refuses a missing attribute and bad spans', () => {
    const replace = (name, list) => () => edited(html, ['replaceInAttribute', 'img', name, list]);
    expect(replace('src', [])).toThrow('<img> has no attribute "src"');
    expect(replace('srcset', [{ start: 0, end: 99, text: '' }])).toThrow(RangeError);
    expect(replace('srcset', [{ start: 0, end: 1 }])).toThrow(TypeError);
  });
});

describe('removeAttribute', () => {
  test.each([
    ['<a a\n   x="1"\n   b>', '<a a\n   b>'],
    ['<a x=1 b X=2 x>', '<a b>'],
    ['<a x="1"b>', '<a b>'],
    ['<a a=1 x="1"/>', '<a a=1 />'],
    ['<a a=1 x="1"/b>', '<a a=1 /b>'],
    ['<a a/x>', '<a a>'],
    ['<a a x="1" =b>', '<a a="" =b>'],
    ['<a b>', '<a b>'],
  ])('%j', (html, expected) => {
    expect(output(html, ['removeAttribute', 'a', 'x'])).toBe(expected);
  });
});

describe('renameAttribute', () => {
  test.each([
    ["<a X = '&#49;'>", "<a y = '&#49;'>"],
    ['<a x=1 x=2>', '<a y=1>'],
    ['<a y=0 x=1 y=2>', '<a y=1>'],
    ['<a y=0>', '<a y=0>'],
  ])('%j', (html, expected) => {
    expect(output(html, ['renameAttribute', 'a', 'x', 'y'])).toBe(expected);
  });

  test('later edits see the new name, and the old one is free', () => {
    expect(
      output(
        '<img src=a>',
        ['renameAttribute', 'img', 'src', 'data-src'],
        ['setAttribute', 'img', 'src', 'blank'],
        ['setAttribute', 'img', 'data-src', 'b'],
      ),
    ).toBe('<img data-src=b src="blank">');
  });
});

describe('elements without a tag of their own', () => {
  test('a clone edits the tag that it came from, once', () => {
    expect(
      output(
        '<p><a id=1>x<p>y',
        ['setAttribute', 'a', 'rel', 'a'],
        ['setAttribute', 'a 1', 'rel', 'b'],
      ),
    ).toBe('<p><a id=1 rel="b">x<p>y');
  });

  test.each([
    ['<!doctype html>\n<p>', 'html', '<!doctype html>\n<html id="x"><p>'],
    ['<p>', 'head', '<head id="x"><p>'],
    ['<title></title>a', 'body', '<title></title><body id="x">a'],
    ['<table><td>', 'tr', '<table><tr id="x"><td>'],
    ['a</p>', 'p', 'a<p id="x"></p>'],
  ])('an implied element in %j gets a start tag', (html, target, expected) => {
    expect(output(html, ['setAttribute', target, 'id', 'x'])).toBe(expected);
  });

  test('an attribute from a second <body> is edited where it is written', () => {
    const html = '<body a=1><!--<body b>--><template><body b></template><BODY a=2 b=3>';
    expect(output(html, ['setAttribute', 'body', 'b', '4'], ['removeAttribute', 'body', 'a'])).toBe(
      '<body><!--<body b>--><template><body b></template><BODY b=4>',
    );
    expect(output('x<html lang=en>', ['setAttribute', 'html', 'lang', 'fr'])).toBe(
      'x<html lang=fr>',
    );
  });
});
