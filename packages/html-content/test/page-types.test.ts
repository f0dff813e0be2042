// Each fixture says what is right: `data-out` marks what must go, `data-any` what may, and the rest stays.
import { readdirSync, readFileSync } from 'node:fs';
import { getAttribute, parse, walk } from '@x/html-ast';
import { expect, test } from 'vitest';
import { mainContent } from '../src/index.js';

const folder = new URL('fixtures/', import.meta.url);

const textsIn = (root) =>
  [...walk(root)].filter((node) => node.type === 'text' && node.text.trim());

function isIn(node, attribute) {
  for (let at = node.parent; at?.type === 'element'; at = at.parent) {
    if (at.tagName === 'head' ? attribute === 'data-out' : getAttribute(at, attribute) !== null)
      return true;
  }
  return false;
}

test.each(readdirSync(folder))('finds the content of %s', (name) => {
  const document = parse(readFileSync(new URL(name, folder), 'utf8'));
  const kept = new Set(textsIn(mainContent(document)).map(({ start }) => start));
  const mistakes = textsIn(document)
    .filter((node) => !isIn(node, 'data-any') && kept.has(node.start) === isIn(node, 'data-out'))
    .map(({ start, text }) => `${kept.has(start) ? 'kept' : 'lost'}: ${text.trim()}`);
  expect(mistakes).toEqual([]);
});
