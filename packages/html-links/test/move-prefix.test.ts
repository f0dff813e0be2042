import { edit } from '@x/html-edit';
import { expect, test } from 'vitest';
import { findLinks, movePrefix } from '../src/index.js';

test.each([
  ['/', '/app/', '/a', '/app/a'],
  ['/', '/app/', '//cdn.example/a', null],
  ['/', '/app/', '/\\cdn.example/a', null],
  ['', '/app/', 'a', '/app/a'],
  ['', '/app/', 'https://a.example/', null],
  ['//', 'https://', '//a.example/', 'https://a.example/'],
  ['http:', 'https:', 'HTTP://a.example/', 'https://a.example/'],
  ['http', 'https', 'http://a.example/', 'https://a.example/'],
  ['http', 'https', 'https://a.example/', null],
  ['https://a.example', '', 'https://A.example/B', '/B'],
  ['https://a.example', '', 'https://a.example.org/', null],
  ['https://a.example', '', 'https://a.example:8080/', null],
  ['https://a.example', '//b', 'https://a.example{{ c }}', '//b{{ c }}'],
  ['/img', '/pics', '/img?a', '/pics?a'],
  ['/img', '/pics', '/images/a', null],
  ['/img', '/pics', '/IMG/a', null],
  ['/img/old-', '/img/', '/img/old-a', '/img/a'],
  ['/img', '/', '/img/a', '/a'],
])('from %j to %j, %j becomes %j', (from, to, raw, expected) => {
  expect(movePrefix(from, to)({ raw })).toBe(expected);
});

test('the imports of a preprocessor are no links', () => {
  const html =
    '<style lang="scss">@import "a"; b { c: url($d) }</style><style>e { f: url(g) }</style>';
  const links = findLinks(edit(html, { filename: 'a.svelte' }).document);
  expect(links.map(({ raw }) => raw)).toEqual(['g']);
});

test.each([
  ['a.cshtml', '<img src="~/a.png">'],
  ['a.cshtml', '<base href="~/"><img src="a.png">'],
  ['a.vue', '<template><img src="@/a.png"></template>'],
  ['a.svelte', '<base href={a}><img src="b.png">'],
])('in %s, the root of %j is still to be filled in', (filename, html) => {
  const links = findLinks(edit(html, { filename }).document, { url: 'https://e.example/' });
  expect(links.at(-1).url).toBeNull();
});
