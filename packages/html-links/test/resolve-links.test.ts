import { parseFragment, serialize } from '@x/html-ast';
import { expect, test } from 'vitest';
import { resolveLinks } from '../src/index.js';

test.each([
  ['<base href="/b/"><img src="x">', '<base href="/b/"><img src="http://a.test/b/x">'],
  ['<img srcset="x 1x, y,z 2x">', '<img srcset="http://a.test/x 1x, http://a.test/y,z 2x">'],
  [`<br style="a:url('x(');b:url(#c)">`, `<br style="a:url('http://a.test/x(');b:url(#c)">`],
  ['<style>a{b:url(x\\))}</style>', '<style>a{b:url(http://a.test/x\\))}</style>'],
  ['<img src="?é" alt="x">', '<img src="http://a.test/?%E9" alt="x">'],
  ['<img src="http://["><img src="">', '<img src="http://["><img src="">'],
  [
    '<p><a href="x">1<p>2',
    '<p><a href="http://a.test/x">1</a></p><p><a href="http://a.test/x">2</a></p>',
  ],
  [
    '<iframe srcdoc="<IMG src=x>"></iframe>',
    '<iframe srcdoc="&lt;IMG src=http://a.test/x&gt;"></iframe>',
  ],
])('resolves the tree of %s in place', (html, expected) => {
  const fragment = parseFragment(html);
  resolveLinks(fragment, { url: new URL('http://a.test/'), encoding: 'windows-1252' });
  expect(serialize(fragment)).toBe(expected);
});
