import { parse } from '@x/html-ast';
import { edit } from '@x/html-edit';
import { decodeHtml, spliceBytes } from '@x/html-encoding';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLinks, relink } from '../src/index.js';
import { inSrcdoc, PAGE } from './support.js';

function relinked(html, rewrite, options = {}) {
  const page = edit(html);
  relink(page, rewrite, options);
  return page.toString();
}

const moved = ({ raw }) => (raw.startsWith('/old/') ? `/new/${raw.slice(5)}` : null);

/** One place of each kind, with `URL` for the link. */
const PLACES = [
  '<A\r\n HREF = URL class=k>',
  `<a href=' URL '>`,
  '<a ping="/a\r\nURL &#47;b">',
  '<img srcset="/a&amp;b 1x,\r\nURL 2x,URL, /c">',
  '<meta http-equiv=refresh content="0; Url=URL">',
  `<meta http-equiv=refresh content="0;url='URL'">`,
  '<meta http-equiv=refresh content="0 URL">',
  `<p style="a:url(&quot;URL&quot;);b:url('URL');c:url( URL )">`,
  '<style>\r\n@import "URL";\r\na{b:url(URL)}</style>',
  '<svg><style>a&gt;b{c:url(URL)}<![CDATA[d{e:url("URL")}]]></style><use xlink:href="URL"/></svg>',
  '<template><img src="URL"></template><noscript><img src="URL"></noscript>',
  '<p><a href="URL">1<p>2',
  '<select><selectedcontent></selectedcontent><option><img src="URL"></select>',
  'x<body background="URL">',
  inSrcdoc(`&lt;\r\n<img src='URL'>${inSrcdoc('<style>a{b:url(URL)}</style>')}`),
];

test.each(PLACES)('only what differs is written anew: %j', (place) => {
  const html = place.replaceAll('URL', '/old/x?a=1&b=2&amp;c');
  expect(relinked(html, moved)).toBe(html.replaceAll('/old/', '/new/'));
  expect(relinked(html, () => {})).toBe(html);
  expect(relinked(html, ({ raw }) => raw)).toBe(html);
});

test('makes links absolute', () => {
  const html =
    '<base href=/a/><a href=x></a><a href></a><a href="http://["></a><p style=b:url(#c)>';
  expect(relinked(html, (link) => link.url, { url: PAGE })).toBe(
    '<base href=/a/><a href=https://site.test/a/x></a><a href="https://site.test/a/"></a><a href="http://["></a><p style=b:url(#c)>',
  );
});

test('rewrite is given the links that findLinks finds', () => {
  const html = PLACES.join('');
  const describe = ({ element, frame, ...link }) => [link, element.start, frame?.start];
  const seen = [];
  relinked(html, (link) => void seen.push(describe(link)), { url: PAGE });
  expect(seen).toEqual(findLinks(parse(html), { url: PAGE }).map(describe));
});

test.each([
  ['<a href=_>', 'a b&"', '<a href="a b&amp;&quot;">'],
  ['<a ping="_ z">', ' a b\n', '<a ping="a%20b z">'],
  ['<img srcset="_ 2x">', ',a b,c,', '<img srcset="%2Ca%20b,c%2C 2x">'],
  ['<style>a{b:url(_)}', `(a "b')\\`, String.raw`<style>a{b:url(\(a\ \"b\'\)\\)}`],
  ['<style>a{b:url("_")}', `("'\n</STYLE>`, String.raw`<style>a{b:url("(\"'\a <\/STYLE>")}`],
  [
    `<meta http-equiv=refresh content="0;'_'">`,
    "a'",
    `<meta http-equiv=refresh content="0;'a%27'">`,
  ],
  [
    '<meta http-equiv=refresh content="0;_">',
    'url=a',
    '<meta http-equiv=refresh content="0;url=url=a">',
  ],
])('escapes for %s', (html, url, expected) => {
  expect(relinked(html, ({ raw }) => (raw === '_' ? url : null))).toBe(expected);
});

test('any URL reads back from any place, and the links around it stay', () => {
  const pieces = [
    ...'a1 ,;"\'()\\<>&=é😀\f',
    '</style>',
    ']]>',
    '&amp;',
    'url=',
    '/*',
    '<!--',
    '\n',
  ];
  const urls = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((all) => all.join(''));
  // Some places percent-encode a character, or drop one that the URL parser ignores.
  const meaning = (url) => decodeURIComponent(url).replaceAll('\n', '').trim();
  const read = (html) => findLinks(parse(`${html}<img src=last>`)).map(({ raw }) => meaning(raw));
  fc.assert(
    fc.property(fc.constantFrom(...PLACES), urls, (html, url) => {
      fc.pre(meaning(url) !== '');
      const output = relinked(html, ({ raw }) => (raw === 'URL' ? url : null));
      expect(read(output)).toEqual(read(html).map((raw) => (raw === 'URL' ? meaning(url) : raw)));
    }),
    { seed: 6, numRuns: 3000 },
  );
});

test('a style sheet in a legacy encoding takes characters that the encoding lacks', () => {
  const bytes = Buffer.from('<meta charset=latin1><style>a{b:url(/é)}</style>', 'latin1');
  const { text, encoding } = decodeHtml(bytes);
  const page = edit(text);
  relink(page, ({ raw }) => `/中${raw}`, { encoding });
  expect(Buffer.from(spliceBytes(bytes, encoding, page.changes())).toString('latin1')).toBe(
    String.raw`<meta charset=latin1><style>a{b:url(/\4e2d /é)}</style>`,
  );
});

test('works with 50,000 URLs in one value, and at the depth limit', () => {
  for (const html of [
    `<img srcset="${'/old/a&amp;b 1x,'.repeat(50_000)}">`,
    `<style>${'a{b:url(/old/c)}\r\n'.repeat(50_000)}</style>`,
    '<q cite=/old/a>'.repeat(9990),
  ]) {
    expect(relinked(html, moved) === html.replaceAll('/old/', '/new/')).toBe(true);
  }
});

test('refuses what it cannot use', () => {
  expect(() => relink(parse(''), moved)).toThrow(/edit\(\)/);
  expect(() => relink(edit(''), '/new/')).toThrow(/Expected a function/);
  expect(() => relinked('<a href=x>', async () => 'y')).toThrow(/as a string/);
  expect(() => relinked('<img srcset="x 2x">', () => '')).toThrow(/srcset cannot be empty/);
});

test.for([
  ['twig', '<img src="{% if a %}/old/a{% elif b %}/old/{{ b }}{% else %}/old/c{% endif %}">'],
  ['twig', '<a href=" {%- if a -%} {{ a }} {%- else -%} /old/a&amp;b {%- endif -%} ">'],
  ['twig', '<a href="{% if a %}{% if b %}/old/a{% else %}/old/b{% endif %}{% else %}{% endif %}">'],
  ['twig', '<img srcset="{% if a %}/old/a 1x, /old/b 2x{% else %}/old/c 1x{% endif %}">'],
  ['php', '<a href="<?php if ($a) { ?>/old/a<?php } else { ?>/old/b<?php } ?>">'],
  ['blade', '<a href="@if($a) /old/a @else /old/b @endif">'],
  ['handlebars', '<a href="{{#unless a}}/old/a{{else}}/old/b{{/unless}}">'],
  ['erb', '<a href="<% if a %>/old/a<% else %>/old/b<% end %>">'],
  ['go', '<a href="{{ if .A }}/old/a{{ else }}/old/b{{ end }}">'],
])('each branch of a conditional is a value of its own, in %s: %s', ([dialect, html]) => {
  const page = edit(html, { dialect });
  relink(page, moved);
  expect(page.toString()).toBe(html.replaceAll('/old/', '/new/'));
});

test.for([
  '{% for a in b %}/old/{{ a }}{% endfor %}',
  '{% if a %}/a{% endif %}/old/b',
  '{% if a %}/a{% endif %}{% if b %}/old/b{% endif %}',
  '{{ root }}{% if a %}/old/a{% endif %}',
  '<?php if ($a) { echo $root; ?>/old/a<?php } ?>',
])('what may be the middle of a URL is left alone: %s', (value) => {
  expect(relinked(`<a href="${value}">`, moved)).toBe(`<a href="${value}">`);
});
