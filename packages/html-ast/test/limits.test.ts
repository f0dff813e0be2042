import { expect, test } from 'vitest';
import {
  LimitError,
  Parser,
  parse,
  parseFragment,
  serialize,
  stringifyJson,
  toJson,
  toSimple,
  walk,
} from '../src/index.js';

const refusal = (limit, value) => expect.objectContaining({ name: 'LimitError', limit, value });

test('everything works at the default depth limit, and one more is refused', () => {
  const divs = 10_000 - ['html', 'body'].length;
  const document = parse('<div>'.repeat(divs));
  expect([...walk(document)]).toHaveLength(divs + 4);
  expect(serialize(document)).toContain('</div>'.repeat(divs));
  expect(stringifyJson(toJson(document)).split('"div"')).toHaveLength(divs + 1);
  expect(stringifyJson(toSimple(document)).split('"div"')).toHaveLength(divs + 1);
  expect(() => parse('<div>'.repeat(divs + 1))).toThrow(refusal('maxDepth', 10_000));
});

test('nested templates do not overflow the call stack', () => {
  const fragment = parseFragment('<template>'.repeat(50_000), { limits: { maxDepth: Infinity } });
  expect(serialize(fragment)).toHaveLength(50_000 * '<template></template>'.length);
  expect(stringifyJson(toJson(fragment)).split('"template"')).toHaveLength(50_001);
});

test('maxNodes counts every kind of node', () => {
  const html = '<!DOCTYPE html><!--a-->b';
  expect(() => parse(html, { limits: { maxNodes: 6 } })).not.toThrow();
  expect(() => parse(html, { limits: { maxNodes: 5 } })).toThrow(refusal('maxNodes', 5));
});

test.each(['<p a b c>', '<p a><p b><p c>', '<p><b a><p>x<p>y'])(
  'maxAttributes counts the three attributes of %s',
  (html) => {
    const refused = refusal('maxAttributes', 2);
    expect(() => parse(html, { limits: { maxAttributes: 3 } })).not.toThrow();
    expect(() => parse(html, { limits: { maxAttributes: 2 } })).toThrow(refused);
    expect(() => new Parser({ limits: { maxAttributes: 2 } }).write(`${html}<hr>`)).toThrow(
      refused,
    );
  },
);

test('maxClonedLength counts copies on top of the input read', () => {
  const html = `<p><b>${'<p>x'.repeat(10)}`;
  const over = 10 * '<b></b>'.length - html.lastIndexOf('x');
  expect(() => parse(html, { limits: { maxClonedLength: over } })).not.toThrow();
  expect(() => parse(html, { limits: { maxClonedLength: over - 1 } })).toThrow(LimitError);
});

test.each([
  `<p><b a="${'v'.repeat(2000)}">${'<p>x'.repeat(2000)}`,
  `<select>${'<selectedcontent></selectedcontent>'.repeat(2000)}<option>${'<br>'.repeat(2000)}`,
  `<select>${'<selectedcontent></selectedcontent>'.repeat(2000)}${'<option selected>'.repeat(2000)}`,
])('markup that multiplies itself is refused (%#)', (html) => {
  expect(() => parse(html)).toThrow(refusal('maxClonedLength', 2 ** 20));
});

test('maxTokenLength holds between chunks only', () => {
  const limits = { maxTokenLength: 4 };
  expect(() => new Parser({ limits }).write('<!--a')).toThrow(refusal('maxTokenLength', 4));
  expect(serialize(parseFragment('long text', { limits }))).toBe('long text');
});

test('the message names the limit, its value and the option', () => {
  expect(() => parse('<b>', { limits: { maxDepth: 2 } })).toThrow(
    /maxDepth is 2.*options\.limits\.maxDepth/,
  );
});

test.each([Number.NaN, -1, '9'])('%s is no limit', (maxDepth) => {
  expect(() => parse('', { limits: { maxDepth } })).toThrow(TypeError);
});

test('many deeply nested markers are found within the default limits', () => {
  const numbers = Array.from({ length: 3000 }, (_, i) => i);
  const markers = numbers.map((i) => `<i><?marker name="${i}">`).join('');
  const patches = numbers.map((i) => `<template for=${i}>${i}</template>`).join('');
  const ends = '</i>'.repeat(numbers.length);
  const expected = numbers.map((i) => `<i>${i}`).join('') + ends;
  expect(serialize(parseFragment(markers + ends + patches))).toBe(expected);
});
