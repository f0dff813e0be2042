import { expect, test } from 'vitest';
import { Analysis } from '../src/html/analysis.js';

const analyse = (html) => new Analysis(html, { fragment: true, scripting: false });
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
  expect(analysis.counts().matches).toBe(2);
  expect(() => analysis.select('p[')).toThrow();
  expect(analysis.counts().matches).toBe(0);
});

test('only the markup in the range asked for is coloured', () => {
  expect(analyse('<i>a<b c=d>e</b>').colours(4, 12)).toEqual([
    ['tag', 4, 11],
    ['attribute', 7, 8],
    ['value', 8, 10],
  ]);
});
