import { expect, test } from 'vitest';
import { parse, parseFragment, serialize, walk } from '../src/index.js';

function parseInside(page, html) {
  const context = [...walk(parse(page))].findLast((node) => node.type === 'element');
  return serialize(parseFragment(html, { context }));
}

test.each([
  ['<div>', '<p><table>', '<p><table></table></p>'],
  ['<!DOCTYPE html><div>', '<p><table>', '<p></p><table></table>'],
  ['<form><div>', '<form>a</form>', 'a'],
  ['<div>', '<form>a</form>', '<form>a</form>'],
  ['<table><tr>', '<td>a', '<td>a</td>'],
  ['<svg><foreignObject>', '<a/>b', '<a>b</a>'],
  ['<math><annotation-xml encoding="text/html">', '<a/>b', '<a>b</a>'],
  ['<math><annotation-xml>', '<a/>b', '<a></a>b'],
])('in the last element of %s, %s is %s', (page, html, expected) => {
  expect(parseInside(page, html)).toBe(expected);
});
