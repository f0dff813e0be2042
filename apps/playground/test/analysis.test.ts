import { decodeHtml } from '@x/html-encoding';
import { policies } from '@x/html-sanitizer';
import { expect, test } from 'vitest';
import { ENCODINGS } from '../src/html/encodings.js';
import { indentsOf } from '../src/html/indents.js';
import { Analysis } from '../src/html/worker/analysis.js';
import { contentOf } from '../src/html/worker/conversions.js';
import { decodeFile } from '../src/html/worker/decoding.js';

const analyse = (html) => new Analysis(html, { context: 'template', scripting: false });
const textOf = (row) => row.parts.map(([, text]) => text).join('');

test('the tree lists every node at its depth, template contents included', () => {
  const rows = analyse('<p>a<template><b>c</b></template></p><!--d-->').rows('tree', 0, 99);
  expect(rows.map((row) => ' '.repeat(row.depth) + textOf(row))).toEqual([
    '#fragment',
    ' <p>',
    '  "a"',
    '  <template>',
    '   #fragment',
    '    <b>',
    '     "c"',
    ' <!--d-->',
  ]);
});

test('a row is short, however long its source', () => {
  const long = 'a'.repeat(100_000);
  const rows = analyse(`<p title="${long}">${long}`).rows('tokens', 0, 99);
  expect(rows.map((row) => textOf(row).length < 200)).toEqual([true, true]);
});

test('a bad selector throws and leaves no matches', () => {
  const analysis = analyse('<p><p>');
  analysis.select('p');
  expect(analysis.count('matches')).toBe(2);
  expect(() => analysis.select('p[')).toThrow();
  expect(analysis.count('matches')).toBe(0);
});

test('only the markup in the range asked for is coloured', () => {
  expect(analyse('<i>a<b c=d>e</b>').colours(4, 12)).toEqual([
    ['tag', 4, 11],
    ['attribute', 7, 8],
    ['value', 8, 10],
  ]);
});

test.for([
  ['<div><span></div>', ['<span>']],
  ['<p a b=1 A="2" a>', ['A="2"', 'a']],
  ['&copyright &#0; &nothing; &tea;', ['&copy', '&#0;', '&not', '&tea;']],
  ['<b><p>a</b>', ['</b>']],
])('the errors of %s are at the markup that is at fault', ([html, expected]) => {
  const rows = analyse(html).rows('errors', 0, 99);
  expect(rows.map(({ start, end }) => html.slice(start, end))).toEqual(expected);
});

test('a fragment is sanitized for its context', () => {
  const analysis = new Analysis('<td onclick=a>b', { context: 'tr', scripting: false });
  expect(analysis.sanitize('content').html).toBe('<td>b</td>');
  expect(analysis.rows('removed', 0, 99).map(textOf)).toEqual([
    '1:5 onclick attribute: no policy keeps it',
  ]);
});

test.for([
  ['<!doctype html><body onload=go()>a', ['<!doctype html>', '<body onload=go()>', 'onload=go()']],
  ['<p>a<body onload=go()>', ['<body onload=go()>', 'onload=go()']],
  ['<tr id=a><td>b</td>', ['<tr id=a>', 'id=a', '<td>', '</td>']],
  ['<table><tr onclick=a><td>b</td></tr><p onclick=c>d</table>', ['onclick=a', 'onclick=c']],
  ['<a href=a href=b>c</a></p></i><a href="d', ['href=b', '</i>', '<a href="d']],
  ['<template><body></template><p>a', ['<template><body></template>']],
  ['<title>a</title>\n<meta name=b>', ['<title>a</title>', '<meta name=b>']],
  ['<frameset></frameset>a', ['<frameset></frameset>', 'a']],
  ['<table><tr><td><b>a<p>b</b></table>', []],
])('all that sanitizing %s loses is listed, in source order', ([html, expected]) => {
  const analysis = new Analysis(html, { context: null, scripting: false });
  analysis.sanitize('content');
  const rows = analysis.rows('removed', 0, 99);
  expect(rows.map(({ start, end }) => html.slice(start, end))).toEqual(expected);
});

test.for(Object.keys(policies))('under %s, the head leaves no blank lines', (policy) => {
  const html = `<!doctype html>\n<title>a</title>${'\n  <meta name=b>'.repeat(90)}\n<p>c`;
  const analysis = new Analysis(html, { context: null, scripting: false });
  expect(analysis.sanitize(policy).html).not.toMatch(/^\s|\n\s*\n/);
});

test('a byte order mark outranks the chosen encoding, and says so', () => {
  expect(decodeFile(Buffer.from('\ufeffé'), 'KOI8-R')).toEqual({
    text: 'é',
    encoding: 'UTF-8',
    message: expect.stringContaining('byte order mark'),
  });
});

test('UTF-16 without a mark is opened, so that its encoding can be chosen', () => {
  const bytes = Buffer.from('<p>Tea and biscuits', 'utf16le');
  expect(decodeFile(bytes).message).toContain('UTF-16LE');
  expect(decodeFile(bytes, 'UTF-16LE')).toMatchObject({ text: '<p>Tea and biscuits', message: '' });
});

test('shallow rows are indented by their depth, and deep ones by its order', () => {
  expect(indentsOf([3, 4, 5, 3])).toEqual([3, 4, 5, 3]);
  expect(indentsOf([9000, 9001, 2])).toEqual([3, 4, 2]);
});

test('every encoding on offer is spelled as the decoder reports it', () => {
  for (const encoding of Object.values(ENCODINGS).flat()) {
    expect(decodeHtml(new Uint8Array(), { encoding }).encoding).toBe(encoding);
  }
});

test('JSON-LD of any depth leaves the rest of the metadata readable', () => {
  const json = '['.repeat(50_000) + ']'.repeat(50_000);
  const { page } = analyse(`<title>Tea</title><script type="application/ld+json">${json}</script>`);
  expect(contentOf(page).metadata).toContainEqual(['Title', 'Tea']);
});
