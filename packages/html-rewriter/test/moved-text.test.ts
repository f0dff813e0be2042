import { parseFragment, walk } from '@x/html-ast';
import { Random } from '@x/test-support/random';
import { describe, expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';
import { HTML, rewriteBytes, withElement } from './support.js';

const unwrap = (element) => element.removeAndKeepContent();
const renameTo = (tagName) => (element) => Object.assign(element, { tagName });

const cases = (list) =>
  test.each(list)('%j: %s', async (html, selector, element, expected) => {
    const rewriter = new HTMLRewriter().on(selector, { element });
    expect(rewriter.transform(html)).toBe(expected);
    expect(String(await rewriteBytes(rewriter, Buffer.from(html), 1))).toBe(expected);
  });

describe('text stays text', () => {
  cases([
    ['<textarea><b>&amp;</textarea><b>', 'textarea', unwrap, '&lt;b>&amp;<b>'],
    ['<script>a<b&&c</script>', 'script', renameTo('code'), '<code>a&lt;b&amp;&amp;c</code>'],
    [
      '<title></textarea></title>',
      'title',
      renameTo('textarea'),
      '<textarea>&lt;/textarea></textarea>',
    ],
    ['<title>a&lt;é&eacute;</title>', 'title', renameTo('xmp'), '<xmp>a<éé</xmp>'],
    ['<xmp>a<b&amp;</xmp>', 'xmp', renameTo('script'), '<script>a<b&amp;</script>'],
    ['<noscript><img></noscript>', 'noscript', unwrap, '&lt;img>'],
    ['<svg><title><g></g></title></svg>', 'title', unwrap, '<svg><g></g></svg>'],
    ['<p><b>a</b></p><p>b</p>', 'p', renameTo('xmp'), '<xmp><b>a</b></xmp><xmp>b</xmp>'],
  ]);

  test('with scripting off, <noscript> holds markup', () => {
    const html = 'a<noscript><img></noscript>';
    expect(withElement(html, 'noscript', unwrap, { scripting: false })).toBe('a<img>');
  });

  test.each([
    ['<xmp id=a></STYLE><img></xmp>', 'style'],
    ['<title id=a>&lt;/style></title>', 'style'],
    ['<xmp id=a><!--<script></xmp>', 'script'],
    ['<p id=a><b title="</textarea><img>"></b></p>', 'textarea'],
  ])('%s cannot become a <%s>, which it would leave', async (html, name) => {
    const rewriter = new HTMLRewriter().on('#a', { element: renameTo(name) });
    expect(() => rewriter.transform(html)).toThrow('would move the');
    await expect(rewriteBytes(rewriter, Buffer.from(html), 1)).rejects.toThrow('would move the');
  });

  test('whatever it says, and whatever becomes of its element', async () => {
    const pieces = [
      '<b>',
      '</p>',
      '<',
      '&',
      '&amp;',
      '&lt',
      '\n',
      '\r\n',
      '&#10;',
      '\0',
      'é',
      ' a',
    ];
    const names = ['textarea', 'title', 'script', 'style', 'xmp', 'iframe', 'noembed', 'noframes'];
    const read = (html) => Array.from(walk(parseFragment(html)), ({ text }) => text).join('');
    for (let seed = 0; seed < 500; seed++) {
      const random = new Random('moved', seed);
      const name = random.pick(names);
      const text = Array.from({ length: 5 }, () => random.pick(pieces)).join('');
      const html = `<${name}>${text}</${name}>t;`;
      const element = random.chance(0.3) ? unwrap : renameTo(random.pick([...names, 'p', 'pre']));
      const rewriter = new HTMLRewriter().on(name, { element });
      const result = await rewriteBytes(rewriter, Buffer.from(html), random.between(1, 9));
      expect(read(String(result)), JSON.stringify([html, String(result)])).toBe(read(html));
    }
  });
});

describe('a renamed element has the end tag that its new name needs', () => {
  const toAlt = (image) => renameTo('span')(image).setInnerContent(image.getAttribute('alt'));
  cases([
    ['a<hr>b', 'hr', renameTo('div'), 'a<div></div>b'],
    ['<p>a<hr/>b', 'hr', (hr) => renameTo('i')(hr).after('!'), '<p>a</p><i/></i>!b'],
    ['<img alt=a>b', 'img', toAlt, '<span alt=a>a</span>b'],
    ['a<hr>b', 'hr', renameTo('br'), 'a<br>b'],
    ['a<i></i>b', 'i', renameTo('br'), 'a<br>b'],
    ['<svg><g/></svg>', 'g', renameTo('path'), '<svg><path/></svg>'],
    ['<svg/>a', 'svg', renameTo('i'), '<i/></i>a'],
  ]);
});

describe('the newline that the parser drops', () => {
  cases([
    ['<pre>a</pre>', 'pre', (pre) => pre.setInnerContent('\nb'), '<pre>\n\nb</pre>'],
    ['<pre>\na</pre>', 'pre', (pre) => pre.prepend('\n<b>', HTML), '<pre>\n\n<b>a</pre>'],
    ['<pre>\r\na</pre>', 'pre', (pre) => pre.prepend('b'), '<pre>ba</pre>'],
    ['<pre>\r\n\na</pre>', 'pre', (pre) => pre.append('\n'), '<pre>\r\n\na\n</pre>'],
    ['<textarea></textarea>', '*', (field) => field.append('\r\n'), '<textarea>\n\r\n</textarea>'],
    ['<pre><b>a</b>\nb</pre>', 'b', (b) => b.remove(), '<pre>\n\nb</pre>'],
    ['<pre><b>a</b></pre>', 'b', (b) => b.before('\n'), '<pre>\n\n<b>a</b></pre>'],
    ['<p>\na</p>', 'p', renameTo('pre'), '<pre>\n\na</pre>'],
    ['<pre>\n\na</pre>', 'pre', renameTo('p'), '<p>\na</p>'],
  ]);

  test.each([
    [false, '<pre>a</pre>', '<pre>\n\n[a]</pre>'],
    [true, '<pre>\na</pre>', '<pre>\n\n[a]</pre>'],
    [true, '<pre>\n</pre>', '<pre>\n</pre>'],
  ])('is not lost from a text, with decode %s, in %j', (decode, html, expected) => {
    const text = (piece) => piece.text && piece.replace(`\n[${piece.text}]`);
    expect(new HTMLRewriter({ decode }).on('pre', { text }).transform(html)).toBe(expected);
  });

  test.each([false, true])(
    'is not doubled by a handler that copies text, with decode %s',
    (decode) => {
      const text = (piece) => piece.replace(piece.text.toUpperCase());
      const rewriter = new HTMLRewriter({ decode }).on('pre', { text });
      expect(rewriter.transform('<pre>\na</pre><pre>\n\nb')).toBe('<pre>\nA</pre><pre>\n\nB');
    },
  );
});
