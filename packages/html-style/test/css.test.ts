import { expect, test } from 'vitest';
import { declarationsIn, urlsInCss, wordsOf } from '../src/css.js';
import { parseSelector } from '../src/selectors.js';

const declared = (style) =>
  Array.from(
    declarationsIn(style, new Set(['display'])),
    ({ value, isImportant }) => wordsOf(value) + (isImportant ? '!' : ''),
  );

test.each([
  ['DISPLAY : Inline  Flex', ['inline flex']],
  ['color: red; d\\69splay: n\\one ! /**/ IMPORTANT;; display:', ['none!', '']],
  ['content: ";display:none"; display: block', ['block']],
  ['background: url(a;display:none); x: {;display:none;} ( ] ;display:none)', []],
  ['/* display: none; */ display none', []],
  [`display: ${'a '.repeat(5000)}; display: none`, ['none']],
])('declarations are cut where a browser cuts them (%#)', (style, values) => {
  expect(declared(style)).toEqual(values);
});

test('URLs are found with their kind, and strings that load nothing are not', () => {
  const css = `@import "a"; @namespace url(no); @font-face { src: u\\72l( b ) }
    p { content: "no"; background: image-set('c\\64' 1x) }`;
  const found = Array.from(urlsInCss(css), ({ url, kind, start, end }) => [
    url,
    kind,
    css.slice(start, end),
  ]);
  expect(found).toEqual([
    ['a', 'stylesheet', 'a'],
    ['b', 'font', 'b'],
    ['cd', 'image', 'c\\64'],
  ]);
});

test.each([
  ['.★1→', '★1→'],
  ['.a\\:b\\31 c', 'a:b1c'],
  ['.\\★😀/* note */', '★😀'],
  ['.\\31★', '1★'],
])('a name in a selector has any character past ASCII, as in browsers: %s', (selector, name) => {
  expect(parseSelector(selector, Error)[0][0].parts).toEqual([{ type: 'class', name }]);
});
