import { expect, test } from 'vitest';
import { parse, parseFragment, serialize, toJson } from '../src/index.js';
import { bodyOf, find, parseInChunks } from './support.js';

const xhtml = { xhtml: true };

const NAMES =
  `a b button div form h1 iframe li my-tag nobr noembed noscript object option p plaintext
  pre script select style table template textarea title xmp`.split(/\s+/);

test.each(NAMES)('<%s/> is an empty element', (name) => {
  const html = `<${name} id="1"/>\n<i>x</i>`;
  const root = parseFragment(html, { xhtml: true, scripting: true });
  expect(serialize(root)).toBe(`<${name} id="1"></${name}>\n<i>x</i>`);
  const end = html.indexOf('\n');
  expect(root.children[0]).toMatchObject({ start: 0, contentStart: end, contentEnd: end, end });
});

test.each([
  ['<html/>', 'html'],
  ['<head/><body>a</body>', 'head'],
  ['<head><title/></head><p>a', 'title'],
  ['<head></head><script/><p>a', 'script'],
  ['<head><noscript/></head><p>a', 'noscript'],
  ['<html><body/></html>', 'body'],
  ['<frameset/>', 'frameset'],
  ['<table><caption/><tr><td>a</table>', 'caption'],
  ['<table><colgroup/><tr><td>a</table>', 'colgroup'],
  ['<table><thead/><tr><td>a</table>', 'thead'],
  ['<table><tr/> <tr><td>a</table>', 'tr'],
  ['<table><td/> <td>a</table>', 'td'],
  ['<table><div/> <td>a</table>', 'div'],
])('in %s the element ends with its tag', (html, name) => {
  const { children, contentStart, contentEnd, end } = find(parse(html, xhtml), name);
  const after = html.indexOf('/>') + 2;
  expect([contentStart, contentEnd, end]).toEqual([after, after, after]);
  if (name !== 'html') expect(children).toEqual([]);
});

test.each([
  ['<div><div/>a</div>b', '<div><div></div>a</div>b'],
  ['<div><td/>a</div>', '<div>a</div>'],
  ['<svg><svg/><g/></svg>', '<svg><svg></svg><g></g></svg>'],
  ['<table><form/></table><form>a</form>', '<table><form></form></table><form>a</form>'],
  ['a<br></br>b<br/>c</br>', 'a<br>b<br>c<br>'],
  ['a<![CDATA[ <b>&amp;\r\n]]>b', 'a &lt;b&gt;&amp;amp;\nb'],
  ['<title>&amp;<![CDATA[&amp;]]>&lt;</title>', '<title>&amp;&amp;amp;&lt;</title>'],
  ['<textarea>&lt;![CDATA[a]]></textarea>', '<textarea>&lt;![CDATA[a]]&gt;</textarea>'],
  ['<script>//<![CDATA[\r\na<b//]]></script>', '<script>//\na<b//</script>'],
  [
    '<style><![CDATA[]]></style><style><![CDATA[a</style>',
    '<style></style><style><![CDATA[a</style>',
  ],
])('%j', (html, expected) => {
  expect(bodyOf(html, xhtml)).toBe(expected);
});

const PAGE = `<?xml version="1.0"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml"><head><title><![CDATA[a & b]]></title><script src="a"/></head>
<body><p/><![CDATA[<]]><img src="a"></img></body></html>`;

test('what is right in XHTML is no error', () => {
  const errors = [];
  parse(PAGE, { xhtml: true, onError: (error) => errors.push(error) });
  expect(errors).toEqual([]);
});

test('chunks give the same tree', () => {
  expect(toJson(parseInChunks(PAGE, 1, xhtml))).toEqual(toJson(parse(PAGE, xhtml)));
});
