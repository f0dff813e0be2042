import { LimitError, parse, parseFragment, setAttribute } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { findLinks } from '../src/index.js';
import { inSrcdoc, PAGE } from './support.js';

const links = (html, options = {}) => findLinks(parse(html), { url: PAGE, ...options });
const raws = (html) => links(html).map((link) => link.raw);
const urls = (html, options = {}) => links(html, options).map((link) => link.url);
const written = (html) => links(html).map(({ start, end }) => html.slice(start, end));

test('a link says what, where and in which attribute', () => {
  const [link] = links('<p><A HREF=" x?a&amp;b ">');
  expect(link).toEqual({
    url: 'https://site.test/dir/x?a&b',
    raw: 'x?a&b',
    kind: 'navigation',
    element: expect.objectContaining({ tagName: 'a' }),
    attribute: 'href',
    frame: null,
    start: 13,
    end: 22,
  });
  expect(links('<style>a{b:url(x)}</style>')[0].attribute).toBeNull();
});

describe('kinds', () => {
  test.each([
    ['navigation', '<a href=u></a><area href=u><img longdesc=u><svg><a xlink:href=u /></svg>'],
    ['navigation', '<math><mi href=u></math><meta http-equiv=REFRESH content="0;u">'],
    ['form', '<form action=u><button formaction=u></button><input formaction=u>'],
    ['ping', '<a ping="u\tu"></a><area ping=u>'],
    ['citation', '<blockquote cite=u><q cite=u><ins cite=u><del cite=u>'],
    ['image', '<body background=u><img src=u srcset=u lowsrc=u><input src=u><video poster=u>'],
    ['image', '<link rel="Shortcut ICON" href=u><link rel=preload as=image href=u imagesrcset=u>'],
    ['image', '<meta property=og:image content=u><meta name=twitter:image content=u>'],
    ['image', '<svg><image href=u /><use href=u /><feimage href=u /><g fill=url(u) />'],
    ['media', '<video src=u><source src=u><track src=u><meta property=og:audio content=u>'],
    ['font', '<link rel=preload as=font href=u><style>@font-face{src:url(u)}</style>'],
    ['script', '<script src=u></script><link rel=modulepreload href=u><svg><script href=u />'],
    ['stylesheet', '<link rel="alternate stylesheet" href=u><link rel=prefetch as=style href=u>'],
    ['frame', '<iframe src=u></iframe>'],
    ['frame', '<frameset><frame src=u>'],
    ['object', '<object data=u codebase=u><embed src=u>'],
    ['resource', '<html manifest=u><link rel=manifest href=u><svg><textPath href=u>'],
    ['metadata', '<link rel=canonical href=u><meta property=og:url content=u><p itemid=u>'],
  ])('%s: %s', (kind, html) => {
    const expected = html.match(/\bu\b/g).map(() => [kind, 'u']);
    expect(links(html).map((link) => [link.kind, link.raw])).toEqual(expected);
  });

  test.each([
    '<base href=u><div href=u src=u fill=url(u) srcdoc="<a href=u>"><img data-src=u usemap=#u>',
    '<meta name=description content=u><meta property=og:image:width content=9>',
    '<!-- <a href=u> --><script>"<a href=u>"</script><textarea><a href=u></textarea>',
    '<img src="" srcset=" , "><form action><link href=" "><p style="a:url();b:url(\'\')">',
    '<svg><use href=#u /><g fill="url(#u)" /></svg><p style="mask:url(#u)"><style>a{b:url(#u)}',
  ])('no link: %s', (html) => {
    expect(raws(html)).toEqual([]);
  });
});

describe('syntaxes', () => {
  test.each([
    ['a 1x,b 2x,', ['a', 'b']],
    [' ,, w_8,h_6/a.png 1x ,\nb', ['w_8,h_6/a.png', 'b']],
    ['a,, b,c', ['a', 'b,c']],
    ['a (x, y) 1x, b (c, d', ['a', 'b']],
    ['data:image/png;base64,AA== 1x, a\u00a0b', ['data:image/png;base64,AA==', 'a\u00a0b']],
  ])('srcset %j', (value, expected) => {
    expect(raws(`<img srcset="${value}">`)).toEqual(expected);
  });

  test.each([
    ['5; url=a b', ['a b']],
    [" 0.5 , URL = 'a' b", ['a']],
    ["0;'a", ['a']],
    ['0 urls', ['urls']],
    ["0;url=a'b;c", ["a'b;c"]],
    ['5', []],
    ['5; url=', []],
    ['5x;url=a', []],
    ['url=a', []],
  ])('refresh %j', (value, expected) => {
    expect(raws(`<meta http-equiv=refresh content="${value}">`)).toEqual(expected);
  });

  test.each([
    [`a{b:URL( x ) url( "y" ) url('z')}`, ['x', 'y', 'z']],
    [String.raw`a{b:\75rl(\41 \).png)}`, ['A).png']],
    ['@import "a" supports(b:url(c));@IMPORT/**/url(d);e{content:"f"}', ['a', 'd']],
    ['a{b:image-set("x" 1x type("image/png"),url(y) 2x) -webkit-image-set("z")}', ['x', 'y', 'z']],
    ['/* url(a) */ b{content:"url(c)";d:myurl(e);f:url(g h)}', []],
    ['@namespace url(a);@supports (b:url(c)){d{e:url(f)}}', ['f']],
    ['a{b:url(x', ['x']],
    ['@import "x', ['x']],
  ])('CSS %s', (sheet, expected) => {
    expect(raws(`<style>${sheet}</style>`)).toEqual(expected);
  });

  test('only what is inside @font-face is a font', () => {
    const found = links('<style>@font-face{src:local("l"),url(a) format("f")}b{c:url(d)}');
    expect(found.map((link) => link.kind)).toEqual(['font', 'image']);
  });
});

describe('resolving', () => {
  test.each([
    ['<base target=t><base href=/a/><base href=/b/>', 'https://site.test/a/x'],
    ['<template><base href=/a/></template><svg><base href=/b/ /></svg>', 'https://site.test/dir/x'],
    ['<base href="http://["><base href=/b/>', 'https://site.test/dir/x'],
    ['<base href="data:text/html,/">', 'https://site.test/dir/x'],
    ['<base href="javascript:/a/">', 'https://site.test/dir/x'],
  ])('the base, also after the link: %s', (base, expected) => {
    expect(urls(`<img src=x>${base}`)).toEqual([expected]);
  });

  test('what cannot be resolved is still returned', () => {
    expect(urls('<a href="http://[">')).toEqual([null]);
    const html = '<img src=x><img src=HTTP://a.test>';
    expect(urls(html, { url: undefined })).toEqual([null, 'http://a.test/']);
    expect(urls(`<base href=http://b.test>${html}`, { url: undefined })[0]).toBe('http://b.test/x');
  });

  test('an empty hyperlink leads to the base', () => {
    expect(urls('<a href></a><a href=" "></a><a href=#f>')).toEqual([PAGE, PAGE, `${PAGE}#f`]);
  });

  test.each([
    ['<a href="/é?é %41\n😀#é ">', 'https://site.test/%C3%A9?%E9%20%41%26%23128512%3B#%C3%A9'],
    ['<a href="/??é">', 'https://site.test/??%E9'],
    ['<a href="/#?é">', 'https://site.test/#?%C3%A9'],
    ['<base href="/?é"><a href="">', 'https://site.test/?%E9'],
    ['<a href="mailto:a?é">', 'mailto:a?%C3%A9'],
    ['<a href="wss://a.test/?é">', 'wss://a.test/?%C3%A9'],
    ['<style>a{b:url(/?é)}</style>', 'https://site.test/?%E9'],
    ['<style>@import "/?é"</style>', 'https://site.test/?%C3%A9'],
    ['<p style="b:url(/?é)">', 'https://site.test/?%C3%A9'],
    [inSrcdoc('<a href="/?é">'), 'https://site.test/?%C3%A9'],
  ])('the query in a windows-1252 page: %s', (html, expected) => {
    expect(urls(html, { encoding: 'latin1' })).toEqual([expected]);
  });

  test('a srcdoc inherits the base, and may have its own', () => {
    const inner = inSrcdoc('<base href=b/><img src=y>');
    const found = links(`<base href=/a/><p>${inSrcdoc(`<img src=x>${inner}`)}<img src=z>`);
    expect(found.map(({ url, element, frame }) => [url, element.tagName, frame?.start])).toEqual([
      ['https://site.test/a/x', 'img', 18],
      ['https://site.test/a/b/y', 'img', 18],
      ['https://site.test/a/z', 'img', undefined],
    ]);
  });
});

describe('positions', () => {
  test.each([
    ['<img alt=b src=b src=c>', ['b']],
    [
      '<img srcset="&#x1F600;&nvlt; 1x,\r\n\r&#98;&copy=&amp 2x">',
      ['&#x1F600;&nvlt;', '&#98;&copy=&amp'],
    ],
    ['<p style="a:url(&quot;x&amp;y&quot;);\r\nb:url( z\\  )">', ['x&amp;y', 'z\\ ']],
    ['<style>\r\n/*&amp;\0*/\r\na{b:url(x&amp;)}</style>', ['x&amp;']],
    [
      '<svg><style>&gt;</x>url(a)<![CDATA[&amp;\r\nurl(b]]>) url(<![CDATA[c]]>)<!---->url(d)',
      [...'abcd'],
    ],
    ['x<template><body background=&#97;></template><body\r\nbackground=a>', ['a']],
    ['<html><p><html style="b:url(&#97;)">', ['&#97;']],
    [inSrcdoc(`\r\n<p>${inSrcdoc('<a href="a&amp;b">')}`), ['a&amp;amp;amp;b']],
  ])('%j', (html, expected) => {
    expect(written(html)).toEqual(expected);
  });

  test('an attribute that is not in the source has an empty span at its element', () => {
    const fragment = parseFragment('x<img>');
    setAttribute(fragment.children[1], 'src', 'a');
    expect(findLinks(fragment)).toMatchObject([{ raw: 'a', start: 1, end: 1 }]);
  });
});

describe('which elements count', () => {
  test('template contents do', () => {
    expect(raws('<img src=a><template><img src=b></template><img src=c>')).toEqual([...'abc']);
  });

  test('noscript does, unless it was parsed as text', () => {
    const html = `<p><noscript><img src=a></noscript>${inSrcdoc('<noscript><link href=b>')}`;
    expect(raws(html)).toEqual(['a', 'b']);
    expect(findLinks(parse(html, { scripting: true }))).toEqual([]);
  });

  test.each([
    '<p><a href=a>1<p>2<p>3',
    '<a href=a><div>1</a>2',
    '<select><selectedcontent></selectedcontent><option><img src=a>',
    '<select><selectedcontent></selectedcontent><option><style>b{c:url(a)}</style>',
  ])('a tag that the parser clones gives one link: %s', (html) => {
    expect(links(html).map((link) => [link.raw, link.element.origin])).toEqual([['a', 'source']]);
  });

  test('a clone stands in for an original that has left the tree', () => {
    const fragment = parseFragment('<p><a href=a>1<p>2<p>3');
    fragment.children.shift();
    expect(findLinks(fragment)).toMatchObject([{ raw: 'a', start: 11 }]);
  });
});

describe('size and bad input', () => {
  test('works at the depth limit', () => {
    expect(raws(`${'<span style=a:url(b)>'.repeat(9990)}<img src=x>`)).toHaveLength(9991);
    expect(raws(`${'<template>'.repeat(9990)}<img src=x>`)).toEqual(['x']);
  });

  test('works with 200,000 URLs in one value', () => {
    const found = written(`<img srcset="${'a&amp;b 1x,\r\n'.repeat(200_000)}">`);
    expect([found.length, new Set(found)]).toEqual([200_000, new Set(['a&amp;b'])]);
  });

  test('refuses srcdoc frames nested past the limit', () => {
    let html = '<img src=x>';
    for (let i = 0; i < 10; i++) html = inSrcdoc(html);
    expect(raws(html)).toEqual(['x']);
    expect(() => links(inSrcdoc(html))).toThrow(LimitError);
    expect(links(inSrcdoc(html), { limits: { maxSrcdocDepth: 11 } })).toHaveLength(1);
    expect(() => links(inSrcdoc('<b><b><b>'), { limits: { maxDepth: 3 } })).toThrow(/maxDepth/);
  });

  test('says what to pass instead', () => {
    expect(() => findLinks('<a href=x>')).toThrow(/parse the page/);
    expect(() => findLinks(parse(''), PAGE)).toThrow('such as { url: … }');
    expect(() => links('', { url: 'site.test' })).toThrow(/must be absolute/);
    expect(() => links('', { encoding: 'nope' })).toThrow(/Unknown encoding/);
    expect(() => links('', { limits: { maxSrcdocDepth: -1 } })).toThrow(TypeError);
  });
});
