import { parse, serialize } from '@x/html-ast';
import { select, textContent } from '@x/html-query';
import { expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';
import { rewriteBytes, withElement } from './support.js';

const DECODE = { decode: true };

function piecesOf(html, selector, options?) {
  const pieces = [];
  const text = ({ text, lastInTextNode }) => pieces.push(lastInTextNode ? null : text);
  new HTMLRewriter(options).on(selector, { text }).transform(html);
  return pieces;
}

const replaceText = (html, selector, replacement, options?) =>
  new HTMLRewriter(options)
    .on(selector, { text: (piece) => piece.text && piece.replace(replacement(piece.text)) })
    .transform(html);

test('a text comes whole, and then an empty piece that is the last', () => {
  const html = '<div>a &amp;\r\n< b<div>c</div><script>&lt;</script></div>d';
  expect(piecesOf(html, 'div')).toEqual(['a &amp;\r\n< b', null, 'c', null, '&lt;', null]);
  expect(piecesOf(html, 'div', DECODE)).toEqual(['a &\n< b', null, 'c', null, '&lt;', null]);
  expect(piecesOf('<svg><![CDATA[&lt;]]></svg>', 'svg', DECODE)).toEqual(['&lt;', null]);
});

test('a long text comes in the same pieces at any chunk size, and none splits a character', async () => {
  const text = '€😀&notin;\r\n中'.repeat(20_000);
  const runs = [];
  for (const size of [999, 70_001]) {
    const pieces = [];
    const rewriter = new HTMLRewriter(DECODE).on('p', { text: ({ text }) => pieces.push(text) });
    await rewriteBytes(rewriter, Buffer.from(`<p>${text}`), size);
    expect(pieces.length).toBeGreaterThan(10);
    expect(pieces.join('') === '€😀∉\n中'.repeat(20_000)).toBe(true);
    runs.push(pieces.map(({ length }) => length));
  }
  expect(runs[0]).toEqual(runs[1]);
});

test('text that is replaced with itself keeps its bytes when it is decoded', () => {
  const html = '<p>&copy; &#65;</p><script><!-- <script></script> --></script>';
  expect(replaceText(html, 'body', (text) => text, DECODE)).toBe(html);
});

test.each([
  ['<p>a <</p>', 'img src=x '],
  ['<p>a &</p>', 'amp;'],
  ['<p>a &#6</p>', '5;'],
  ['<p>a</p>', '<b>&lt;'],
  ['<title>a </tit</title>', 'le '],
  ['<textarea>a</textarea>', '</textarea>'],
])('text added to %s stays text: %s', (html, text) => {
  const of = (markup) => textContent(select(parse(markup), 'p, title, textarea'));
  const result = withElement(html, 'p, title, textarea', (element) => element.append(text));
  expect(of(result)).toBe(of(html) + text);
});

test('removing an element does not join its neighbours into a tag', () => {
  const result = withElement('<<b></b>script>go()', 'b', (element) => element.remove());
  expect(serialize(select(parse(result), 'body'))).toBe('<body>&lt;script&gt;go()</body>');
});

test('text for a script is escaped as in Cloudflare, or with decode written as it is', () => {
  const html = '<script>a</script>';
  expect(replaceText(html, 'script', () => '1<2')).toBe('<script>1&lt;2</script>');
  expect(replaceText(html, 'script', () => '1<2', DECODE)).toBe('<script>1<2</script>');
});

test.each([
  ['<script>a</script>', '</SCRIPT>', DECODE],
  ['<script>a</script>', '<!--<script>', DECODE],
  ['<script><!--\na</script>', '"<script>"', DECODE],
  ['<script>a</script>', '<!--', DECODE],
  ['<style>a</style>', '</style ', DECODE],
  ['<script><</script>', '/script ', {}],
  ['<script></scrip</script>', 't ', {}],
])('text that would move the end of %s is refused: %s', (html, text, options) => {
  const handler = (element) => element.append(text);
  expect(() => withElement(html, 'script, style', handler, options)).toThrow('has no escapes');
});

test('what cannot end a script or a CDATA section is written', () => {
  expect(replaceText('<!--a--><script>a</script>', 'script', () => '"<script>"', DECODE)).toContain(
    '>"<script>"<',
  );
  expect(replaceText('<svg><![CDATA[a]]>', 'svg', () => 'a[1]', DECODE)).toBe(
    '<svg><![CDATA[a[1]]]>',
  );
});

test('text is escaped once the element that made it raw is gone', () => {
  const rewriter = new HTMLRewriter(DECODE).on('style', {
    element: (style) => style.removeAndKeepContent(),
    text: (piece) => piece.text && piece.replace('<img>'),
  });
  expect(rewriter.transform('<style>a</style>')).toBe('&lt;img&gt;');
});

test('text at the end of the page does not go into a script that is left open', () => {
  const rewriter = new HTMLRewriter().onDocument({ end: (end) => end.append('a') });
  expect(rewriter.transform('<script>1;')).toBe('<script>1;</script>a');
});

test('a comment can be read and changed, but not ended early', () => {
  const html = '<!--a--><!--b--!><!--><?c d?><!e>';
  const seen = [];
  const comments = (comment) => {
    seen.push(comment.text);
    comment.text = comment.text.replace('a', 'A');
    expect(() => Object.assign(comment, { text: '--><b>' })).toThrow('would end the comment');
  };
  expect(new HTMLRewriter().onDocument({ comments }).transform(html)).toBe(html.replace('a', 'A'));
  expect(seen).toEqual(['a', 'b', '', '?c d?', 'e']);
});
