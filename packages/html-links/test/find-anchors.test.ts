import { parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { findAnchors } from '../src/index.js';

test('anchors are ids, and the names of <a>, outside templates', () => {
  const html = `<h1 id="A &amp; b"></h1><a id=c name=d></a><input name=e id="">
    <svg id=f><a name=g /></svg><template><p id=h></template>`;
  expect([...findAnchors(parse(html))]).toEqual(['A & b', 'c', 'd', 'f']);
});

test('a string is refused', () => {
  expect(() => findAnchors('<p>')).toThrow('parse it');
});
