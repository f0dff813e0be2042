import { parse, walk } from '@x/html-ast';
import { selectAll } from '@x/html-query';
import { needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { loadPages } from '@x/test-support/shared';
import { expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';

const SELECTORS = `*; a[href]; tbody > tr; ul li a; div > p; li + li; p ~ div; h2 + p b; .a; #b;
  li:first-child; td:nth-child(2n + 1); p:nth-of-type(2); span:first-of-type; :nth-child(2 of .a, p);
  :is(ul, ol) > :not(.a, :first-child); :not(div *); :where(p + *) > *; [class~=a]; [href^="HTTP" i];
  :root > body; :lang(en); :link; :disabled; :enabled; :required; :optional; :open; :defined; svg *`
  .split(';')
  .map((selector) => selector.trim());

/** The selectors that match other start tags than they do in the tree. */
function disagreements(html) {
  const document = parse(html, { scripting: true });
  const written = [...walk(document, { templates: true })]
    .filter(({ origin }) => origin === 'source')
    .sort((a, b) => a.start - b.start);
  const inTree = new Set(walk(document));
  const rewriter = new HTMLRewriter();
  const seen = new Map();
  rewriter.on('*', { element: (element) => seen.set(element, written[seen.size]) });
  const found = SELECTORS.map((selector) => {
    const matches = [];
    rewriter.on(selector, { element: (element) => matches.push(seen.get(element)) });
    return matches;
  });
  expect(rewriter.transform(html) === html).toBe(true);
  const starts = (elements) =>
    elements
      .filter((element) => inTree.has(element) && element.origin === 'source')
      .map(({ start }) => start)
      .sort((a, b) => a - b)
      .join();
  return SELECTORS.filter((each, i) => starts(found[i]) !== starts(selectAll(document, each)));
}

const TAGS = 'div p ul ol li span h2 fieldset legend details x-y'.split(' ');
const ATTRIBUTES = ['', '', 'class="a c"', 'id=b', 'lang=en-GB', 'lang=de', 'disabled', 'open'];
const WHOLES = [
  ...['<a href=http:>a</a>', '<b>b</b>', '<input required>', '<input type=hidden required>', 't'],
  '<table><tr><td>a<td>b<tr><td></table>',
  '<select disabled><option>a</select><select><optgroup disabled><option>b<optgroup><option></select>',
  '<svg><g/><a xlink:href=a><g/></a></svg>',
];

function makePage(random) {
  const piece = () =>
    random.pick([
      () => `<${random.pick(TAGS)} ${random.pick(ATTRIBUTES)}>`,
      () => `<${random.pick(TAGS)} ${random.pick(ATTRIBUTES)}>`,
      () => `</${random.pick(TAGS)}>`,
      () => random.pick(WHOLES),
    ])();
  return Array.from({ length: 40 }, piece).join('');
}

test('generated pages with tags left out match as their trees do', () => {
  for (let seed = 0; seed < 300; seed++) {
    const html = makePage(new Random(seed));
    expect(disagreements(html), html).toEqual([]);
  }
});

test('so do the saved pages', (context) => {
  needsShared(context);
  for (const { name, html } of loadPages()) expect(disagreements(html), name).toEqual([]);
});

test('classes ignore case in quirks mode only, and values are matched decoded', () => {
  const count = (html, selector) => {
    let matches = 0;
    new HTMLRewriter().on(selector, { element: () => matches++ }).transform(html);
    return matches;
  };
  expect(count('<p class=A>', '.a')).toBe(1);
  expect(count('\ufeff<!doctype html><p class=A>', '.a')).toBe(0);
  expect(count('<a href="?a&amp;b">', '[href="?a&b"]')).toBe(1);
  expect(count('<template><a></a></template>', 'template a')).toBe(1);
});

test.each([':last-child', ':has(a)', ':is(p, :empty)', ':nth-last-child(2)', ':contains(a)'])(
  '%s is refused when it is registered',
  (selector) => {
    expect(() => new HTMLRewriter().on(selector, {})).toThrow('cannot be decided at a start tag');
  },
);

test('an invalid selector is a TypeError that says where', () => {
  expect(() => new HTMLRewriter().on('p >', {})).toThrow(TypeError);
  expect(() => new HTMLRewriter().on('p >', {})).toThrow('at character 4');
});
