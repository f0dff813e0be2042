// Until 2025 the standard ignored most tags inside <select>. parse5 8.1 still does, as do older browsers.
import { NAMESPACES } from '@x/html-core/namespaces';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { createPolicy, sanitize } from '../src/index.js';
import { NAMING } from './configs.js';
import { judgeFor } from './judge.js';
import { makeSoups, TIMEOUT } from './soups.js';

const EVERYTHING = { ...NAMING, comments: true };

/** In the form that the judge takes. */
function* elementsIn(parent) {
  const short = (url) => Object.keys(NAMESPACES).find((name) => NAMESPACES[name] === url);
  for (const node of (parent.content ?? parent).childNodes) {
    if (node.tagName === undefined) continue;
    const attributes = node.attrs.map(({ prefix, name, value, namespace }) => ({
      name: prefix ? `${prefix}:${name}` : name,
      value,
      namespace: short(namespace),
    }));
    const namespace = short(node.namespaceURI);
    yield { type: 'element', tagName: node.tagName, namespace, attributes };
    yield* elementsIn(node);
  }
}

test('an older parser finds no script in any result', { timeout: TIMEOUT }, () => {
  const [policy, judge] = [createPolicy(EVERYTHING), judgeFor(EVERYTHING)];
  const faults = makeSoups().flatMap(({ input }) =>
    ['', '<select>', '<svg><desc><select>'].flatMap((start) => {
      const html = sanitize(start + input, policy);
      const found = Array.from(elementsIn(parseFragment(`<div>${html}`)), judge);
      return found.filter(Boolean).map((fault) => ({ fault, html }));
    }),
  );
  expect(faults.slice(0, 3)).toEqual([]);
});
