// Users store these forms. If a change here needs a new sample, it breaks what they have stored.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, parseFragment, stringifyJson, toJson, toSimple } from '../src/index.js';

const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const document = parse(sample('sample.html'));

test('the full form is that of the stored sample', () => {
  expect(toJson(document)).toStrictEqual(JSON.parse(sample('sample.full.json')));
});

test('the compact form is that of the stored sample', () => {
  expect(toSimple(document)).toStrictEqual(JSON.parse(sample('sample.simple.json')));
});

test('the compact form leaves out what is empty', () => {
  expect(toSimple(parseFragment('<br>'))).toStrictEqual({
    type: 'document',
    children: [{ type: 'startTag', tagName: 'br' }],
  });
});

test.each([toJson, toSimple])('stringifyJson writes what JSON.stringify does (%#)', (convert) => {
  expect(stringifyJson(convert(document))).toBe(JSON.stringify(convert(document)));
});

test('stringifyJson refuses a tree that was not converted', () => {
  expect(() => stringifyJson(document)).toThrow(/toJson/);
});
