import { describe, expect, test } from 'vitest';
import { Parser, parse, parseFragment, serialize } from '../src/index.js';
import { bodyOf, find } from './support.js';

describe('a document', () => {
  test.each([
    ['', '<html><head></head><body></body></html>'],
    [
      ' <!--a--> <title>t</title> x',
      '<!--a--><html><head><title>t</title> </head><body>x</body></html>',
    ],
    ['<head></head> <meta> <p>', '<html><head><meta></head>  <body><p></p></body></html>'],
    ['</div></head></p>x', '<html><head></head><body>x</body></html>'],
    [
      '<html a=1><body b=1><html a=2 c=3><body b=2 d=4>',
      '<html a="1" c="3"><head></head><body b="1" d="4"></body></html>',
    ],
    [
      'x</body><!--a--></html><!--b--> y',
      '<html><head></head><body>x y</body><!--a--></html><!--b-->',
    ],
    [
      '<noscript><link><p>x',
      '<html><head><noscript><link></noscript></head><body><p>x</p></body></html>',
    ],
    ['<noscript><head></noscript>', '<html><head><noscript></noscript></head><body></body></html>'],
    [
      '<frameset>a <frame></frameset>b <noframes><p></noframes></html>c ',
      '<html><head></head><frameset> <frame></frameset> <noframes><p></noframes> </html>',
    ],
    ['<div> <frameset>', '<html><head></head><frameset></frameset></html>'],
    ['<script>a<b', '<html><head><script>a<b</script></head><body></body></html>'],
  ])('%j', (html, expected) => {
    expect(serialize(parse(html))).toBe(expected);
  });

  test.each([
    ['<!DOCTYPE html>', 'no-quirks'],
    ['', 'quirks'],
    ['<!DOCTYPE svg>', 'quirks'],
    ['<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 3.2 Final//EN">', 'quirks'],
    ['<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN">', 'limited-quirks'],
    ['<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN">', 'no-quirks'],
  ])('%j puts it in %s mode', (doctype, mode) => {
    const document = parse(`${doctype}<p><table>`);
    expect(document.mode).toBe(mode);
    expect(find(document, 'table').parent.tagName).toBe(mode === 'quirks' ? 'p' : 'body');
  });

  test('has markup in noscript, unless scripting is on', () => {
    const html = '<body><noscript><img></noscript>';
    expect(find(parse(html), 'noscript').children[0].type).toBe('element');
    expect(find(parse(html, { scripting: true }), 'noscript').children[0].text).toBe('<img>');
  });
});

const BODIES = {
  'implied tags': [
    ['<p>a<div>b</div></p>', '<p>a</p><div>b</div><p></p>'],
    ['<p><button><p>a', '<p><button><p>a</p></button></p>'],
    [
      '<li>a<div><li>b<ul><li>c</ul><li>d',
      '<li>a<div></div></li><li>b<ul><li>c</li></ul></li><li>d</li>',
    ],
    ['<li><ul></li>a', '<li><ul>a</ul></li>'],
    ['<dt>a<dd>b<dt>c', '<dt>a</dt><dd>b</dd><dt>c</dt>'],
    ['<h1>a<h2>b</h3>c', '<h1>a</h1><h2>b</h2>c'],
    [
      '<ruby>a<rb>b<rtc><rt>c<rp>d<rb>',
      '<ruby>a<rb>b</rb><rtc><rt>c</rt><rp>d</rp></rtc><rb></rb></ruby>',
    ],
    ['<button>a<button>b', '<button>a</button><button>b</button>'],
    ['<span><div></span>a', '<span><div>a</div></span>'],
    ['<x-a><x-b></x-a>a', '<x-a><x-b></x-b></x-a>a'],
    ['</br><image src=a><td>', '<br><img src="a">'],
    ['<form><div><form></form>a</div>b', '<form><div>a</div></form>b'],
    ['<span><form></form></span>a', '<span><form></form></span>a'],
  ],
  text: [
    ['<pre>\r\n\na</pre><textarea>&#10;</textarea>', '<pre>\na</pre><textarea></textarea>'],
    ['<pre></x>\na', '<pre>\na</pre>'],
    ['a\0b<svg>\0', 'ab<svg>\uFFFD</svg>'],
    ['<xmp><b>&amp;</xmp><iframe><b></iframe>', '<xmp><b>&amp;</xmp><iframe><b></iframe>'],
  ],
  formatting: [
    ['<b>1<i>2</b>3</i>', '<b>1<i>2</i></b><i>3</i>'],
    ['<b>1<p>2</b>3', '<b>1</b><p><b>2</b>3</p>'],
    ['<a><b><span><div>1</a>2', '<a><b><span></span></b></a><b><div><a>1</a>2</div></b>'],
    [
      '<a><b><i><u><s><p></a>x',
      '<a><b><i><u><s></s></u></i></b></a><i><u><s><p><a></a>x</p></s></u></i>',
    ],
    ['<a>1<a>2', '<a>1</a><a>2</a>'],
    ['<a>1<table><a>2</table>3', '<a>1<a>2</a><table></table></a><a>3</a>'],
    ['<nobr>1<nobr>2', '<nobr>1</nobr><nobr>2</nobr>'],
    [
      '<p><b x y><b y x><b x y><b x><b x y><p>1',
      '<p><b x="" y=""><b y="" x=""><b x="" y=""><b x=""><b x="" y=""></b></b></b></b></b></p><p><b y="" x=""><b x="" y=""><b x=""><b x="" y="">1</b></b></b></b></p>',
    ],
    ['<object><b></object>1', '<object><b></b></object>1'],
  ],
  tables: [
    [
      '<table><td>a<tr><th>b',
      '<table><tbody><tr><td>a</td></tr><tr><th>b</th></tr></tbody></table>',
    ],
    [
      '<table><caption>a<col><thead><tfoot>',
      '<table><caption>a</caption><colgroup><col></colgroup><thead></thead><tfoot></tfoot></table>',
    ],
    [
      'a<table> <b>c<tr>d</table>e',
      'a<b>c</b><b>d</b><table> <tbody><tr></tr></tbody></table><b>e</b>',
    ],
    ['<table><colgroup> a', 'a<table><colgroup> </colgroup></table>'],
    ['<table><table>', '<table></table><table></table>'],
    [
      '<table><form><input type=HIDDEN><input>',
      '<input><table><form></form><input type="HIDDEN"></table>',
    ],
    [
      '<table><td><table></td></table>a</tbody>b',
      'b<table><tbody><tr><td><table></table>a</td></tr></tbody></table>',
    ],
    ['<table><b><p></b>', '<b></b><p><b></b></p><table></table>'],
    ['<template><tr>a</template>', '<template><tr></tr>a</template>'],
    ['<template><col>a b</template>', '<template><col> </template>'],
  ],
  'SVG and MathML': [
    [
      '<svg viewbox=1><clippath/><title/><a>',
      '<svg viewBox="1"><clipPath></clipPath><title></title><a></a></svg>',
    ],
    ['<svg><g><p>a', '<svg><g></g></svg><p>a</p>'],
    ['<svg><font></font><font size=1>', '<svg><font></font></svg><font size="1"></font>'],
    ['<svg><desc><p></svg>a', '<svg><desc><p>a</p></desc></svg>'],
    ['<svg><g><a></G>b</p>', '<svg><g><a></a></g>b</svg><p></p>'],
    [
      '<math><annotation-xml encoding=Text/HTML><p>',
      '<math><annotation-xml encoding="Text/HTML"><p></p></annotation-xml></math>',
    ],
    [
      '<math definitionurl><annotation-xml><p>',
      '<math definitionURL=""><annotation-xml></annotation-xml></math><p></p>',
    ],
    [
      '<svg><foreignObject><p><b></p>x<![CDATA[y]]>',
      '<svg><foreignObject><p><b></b></p><b>x<!--[CDATA[y]]--></b></foreignObject></svg>',
    ],
  ],
  'template for': [
    [
      '<table><td><?marker name="x"></td><p><?marker name="x"></table><template for=x>n',
      '<p>n</p><table><tbody><tr><td><?marker name="x"?></td></tr></tbody></table>',
    ],
    [
      '<?marker name="y"><?marker name="x">|<template for=y><?marker name="x">-</template><template for=x>n',
      'n-<?marker name="x"?>|',
    ],
    ['<?marker name="x"><p><?marker name="x"><template for=x>n', '<?marker name="x"?><p>n</p>'],
    ["<?marker a='1' name = '&#x78;&lt;'><template for='x<'>n", 'n'],
    [
      '<?marker name="x" name="x"><template for=x></template>',
      '<?marker name="x" name="x"?><template for="x"></template>',
    ],
    [
      '<?start name="x"><p><?marker name="y"></p><?end><template for=x></template><template for=y></template>',
      '<template for="y"></template>',
    ],
    [
      '<b><div>1<?marker name="x">2<template for=x>n</template></b>3',
      '<b></b><div><b>1n2</b>3</div>',
    ],
  ],
  selectedcontent: [
    [
      '<select><selectedcontent></selectedcontent><optgroup disabled><option>a</optgroup><datalist><option>b</datalist><option>c',
      '<select><selectedcontent>c</selectedcontent><optgroup disabled=""><option>a</option></optgroup><datalist><option>b</option></datalist><option>c</option></select>',
    ],
    [
      '<select><selectedcontent></selectedcontent><option><template>a</template><!--b-->',
      '<select><selectedcontent><template>a</template><!--b--></selectedcontent><option><template>a</template><!--b--></option></select>',
    ],
  ],
};

for (const [topic, rows] of Object.entries(BODIES)) {
  describe(topic, () => {
    test.each(rows)('%j', (html, expected) => {
      expect(bodyOf(html)).toBe(expected);
    });
  });
}

test('templateFor: false keeps templates and markers as written', () => {
  const html = '<?marker name="x"?><template for="x">n</template>';
  expect(bodyOf(html, { templateFor: false })).toBe(html);
});

test('a patch merges with the text before it, but not with the text after', () => {
  const { children } = find(parse('<p>1<?marker name="x">2</p><template for=x>n'), 'p');
  expect(children.map(({ text }) => text)).toEqual(['1n', '2']);
});

test('foreign elements and attributes have their namespace', () => {
  const document = parse('<svg><a xlink:href=u href=v /></svg><math><mi><mglyph/><b>');
  expect(find(document, 'a').attributes).toEqual([
    { name: 'xlink:href', value: 'u', namespace: 'xlink' },
    { name: 'href', value: 'v' },
  ]);
  const namespaces = ['a', 'mglyph', 'b'].map((name) => find(document, name).namespace);
  expect(namespaces).toEqual(['svg', 'math', 'html']);
});

describe('a fragment', () => {
  test.each([
    [undefined, '<td>a<td>b', '<td>a</td><td>b</td>'],
    ['div', '<td>a</div>b', 'ab'],
    ['TABLE', '<td>a', '<tbody><tr><td>a</td></tr></tbody>'],
    ['td', '<td>a', 'a'],
    ['html', 'a', '<head></head><body>a</body>'],
    ['form', '<form>a', 'a'],
    ['textarea', '&lt;</textarea>', '&lt;&lt;/textarea&gt;'],
    ['svg path', '<clippath/>a', '<clipPath></clipPath>a'],
    ['svg foreignObject', '<clippath/>a', '<clippath>a</clippath>'],
  ])('in %s: %s', (context, html, expected) => {
    expect(serialize(parseFragment(html, { context }))).toBe(expected);
  });

  test('refuses a context that names no element', () => {
    expect(() => parseFragment('', { context: '<tr>' })).toThrow(/must name an element/);
  });
});

test('bytes are refused with advice', () => {
  expect(() => parse(new Uint8Array(1))).toThrow(/@x\/html-encoding/);
  expect(() => new Parser().write(undefined)).toThrow(TypeError);
});

test('a parser takes no input after its end', () => {
  const parser = new Parser();
  parser.end();
  expect(() => parser.write('a')).toThrow(/after end/);
});

test('options that are no object are refused', () => {
  expect(() => parseFragment('<td>', 'tr')).toThrow(/options as an object/);
  expect(() => parse('', null)).toThrow(/options as an object/);
});
