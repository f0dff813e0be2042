import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorCodes, parse } from '../src/index.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const rows = [
  ...read('../../../docs/errors.md').matchAll(/^\| `([a-z-]+)` \| (?:`(.+?)`|U\+(\w+)) \|/gm),
].map(([, code, html, codePoint]) => [
  code,
  html ?? String.fromCharCode(Number.parseInt(codePoint, 16)),
]);

test.each(rows)('the example of %s has that error', (code, html) => {
  const codes = [];
  parse(html, { onError: (error) => codes.push(error.code) });
  expect(codes).toContain(code);
});

test('every code is documented', () => {
  expect(rows.map(([code]) => code).sort()).toEqual(errorCodes.toSorted());
});
