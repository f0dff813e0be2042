import { parse, parseFragment, removeNode } from '@x/html-ast';
import fc from 'fast-check';
import { fromHtml } from 'hast-util-from-html';
import { expect, test } from 'vitest';
import { toHast } from '../src/index.js';

const PAGES = [
  '<!doctype html>\r\n<html lang=en><title>😀 &amp; b</title>\r<body>\n<p>one<br>two<!--c--><p>',
  '<input type=checkbox checked tabindex=2 class=" a  b" accept="a, b" data-a-b=c aria-label=d>',
  '<table><tr><td>a<td></table><ul><li>b<li></ul>',
  '<template><tr><td>a</template><noscript><img src=a></noscript>',
  '<svg viewbox="0 0 1 1"><use xlink:href=#a stroke-width=2 /><foreignObject><p for=a></p></svg>',
  '<p><b>a<p>b',
  '<p constructor=a __proto__=b id=c>',
  '<?php echo 1 ?><p>',
];

test.each(PAGES)('gives the tree and positions of hast-util-from-html for %j', (html) => {
  expect(toHast(parse(html))).toEqual(fromHtml(html));
});

test('converts a fragment', () => {
  const html = '<td>a</td>\n<td>b';
  expect(toHast(parseFragment(html))).toEqual(fromHtml(html, { fragment: true }));
});

test('verbose adds the positions of tags and attributes', () => {
  const html = '<p class="a"\n hidden class=b>a</p><img src=a>';
  expect(toHast(parse(html), { verbose: true })).toEqual(fromHtml(html, { verbose: true }));
});

test('an element has positions while it is in its tree', () => {
  const element = parseFragment('a\n<p>b</p>').children[1];
  expect(toHast(element).position).toEqual({
    start: { line: 2, column: 1, offset: 2 },
    end: { line: 2, column: 9, offset: 10 },
  });
  removeNode(element);
  expect(toHast(element)).toEqual({
    type: 'element',
    tagName: 'p',
    properties: {},
    children: [{ type: 'text', value: 'b' }],
  });
});

test('keeps a tag name that looks like a selector', () => {
  expect(toHast(parseFragment('<a.b#c>').children[0])).toMatchObject({ tagName: 'a.b#c' });
});

test('no position runs backwards, whatever the markup', () => {
  const tags = 'a b p br table td select option template svg body head html image'.split(' ');
  const piece = fc.constantFrom('x', '\r\n', ...tags.flatMap((tag) => [`<${tag} a>`, `</${tag}>`]));
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const nodes = [toHast(parse(pieces.join('')), { verbose: true })];
    for (const { position, children = [] } of nodes) {
      if (position) expect(position.end.offset).toBeGreaterThanOrEqual(position.start.offset);
      nodes.push(...children);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('converts a tree 9,000 deep', () => {
  let depth = 0;
  let node = toHast(parseFragment('<span>'.repeat(9000)));
  for (; node.children[0]; node = node.children[0]) depth++;
  expect(depth).toBe(9000);
});

test('tells a caller to parse text first', () => {
  expect(() => toHast('<p>')).toThrow(/pass the result of parse\(\)/);
});

test('each element of a long page can be converted on its own', () => {
  const { children } = parseFragment('<p>a\n'.repeat(50_000));
  const lines = children.map((element) => toHast(element).position.start.line);
  expect(lines).toEqual(children.map((_, index) => index + 1));
});
