import { parse, parseFragment } from '@x/html-ast';
import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { toDomhandler } from '../src/index.js';

const PAGES = [
  '<!doctype html><title>a &amp; b</title><p class="x y" hidden>one<br>two<!--c--><p>three',
  '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01//EN" \'a"b\'><table>x<tr><td>y',
  '<!DOCTYPE html SYSTEM "about:legacy-compat"><b><p>a</b>b',
  '<script>a < b</script><style>a > b {}</style><noscript><img src=a></noscript>',
  '<template><tr><td>a<template>b</template></template>',
  '<svg xmlns="a" xmlns:xlink="b" viewbox="0"><use xlink:href="#a" xml:lang="en"/></svg><math><mi>x',
  '<p __proto__=a constructor=b>',
  '<?php echo 1 ?><p>',
];

test.each(PAGES)('builds the nodes that cheerio builds from %s', (html) => {
  for (const scripting of [true, false]) {
    const own = load(html, { scriptingEnabled: scripting });
    const document = toDomhandler(parse(html, { scripting }));
    expect(document).toEqual(own.root()[0]);
    expect(load(document).html()).toBe(own.html());
  }
});

test.each([
  '<noscript>&lt;img src=x onerror=a()&gt; &amp;lt;<b>c</b></noscript>',
  '<noscript>&lt;/noscript&gt;&lt;script&gt;a()&lt;/script&gt;</noscript>',
  '<noscript><p><noscript>&lt;i&gt;</noscript></p></noscript>',
  '<template><noscript>&lt;i&gt;</noscript></template>',
  '<noscript>&lt;<p title="&lt;/NOSCRIPT&gt;&lt;img src=x&gt;"></p></noscript>',
  '<noscript><template><p title="&lt;/noscript&gt;"></p></template></noscript>',
])('escaped text stays escaped in %s', (html) => {
  expect(load(toDomhandler(parseFragment(html))).html()).toBe(html);
});

test('the content of a <noscript> with escaped text can still be read', () => {
  const html = '<noscript>1 &lt; <b>2</b></noscript>';
  const $ = load(toDomhandler(parseFragment(html)), { scriptingEnabled: false });
  expect([$('noscript').text(), $('noscript b').length, $.html()]).toEqual(['1 < 2', 1, html]);
  expect(load(toDomhandler(parseFragment(html, { scripting: true }))).html()).toBe(html);
});

test('cheerio selects, traverses and changes the tree', () => {
  const $ = load(toDomhandler(parseFragment('<ul><li>a<li class=b>b<li>c</ul>')));
  expect([$('.b').prev().text(), $('.b + li').text()]).toEqual(['a', 'c']);
  $('.b').remove();
  $('ul').append('<li>d</li>');
  expect($.html()).toBe('<ul><li>a</li><li>c</li><li>d</li></ul>');
});

test.each(['href="a" xlink:href="b"', 'xlink:href="b" href="a"'])('keeps both of %s', (pair) => {
  const html = `<svg><use ${pair}></use></svg>`;
  const $ = load(toDomhandler(parseFragment(html)));
  expect($.html()).toBe(html);
  expect([$('use').attr('href'), $('use').attr('xlink:href')]).toEqual(['a', 'b']);
});

test('converts a single element, apart from its parent and siblings', () => {
  const element = toDomhandler(parseFragment('a<p>b</p>c').children[1]);
  expect(element).toMatchObject({ name: 'p', parent: null, prev: null, next: null });
  expect(load(element).html()).toBe('<p>b</p>');
});

test('converts a tree 9,000 deep', () => {
  let depth = 0;
  let node = toDomhandler(parseFragment('<span>'.repeat(9000)));
  for (; node.firstChild; node = node.firstChild) depth++;
  expect(depth).toBe(9000);
});

test.each(['<p>', null, { type: 'root', children: [] }])('tells a caller to parse %j', (input) => {
  expect(() => toDomhandler(input)).toThrow(/pass the result of parse\(\)/);
});
