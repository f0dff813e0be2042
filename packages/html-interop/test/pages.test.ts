import { isDeepStrictEqual } from 'node:util';
import { parse, walk } from '@x/html-ast';
import { needsShared } from '@x/test-support/needs';
import { loadPages } from '@x/test-support/shared';
import { load } from 'cheerio';
import { fromHtml } from 'hast-util-from-html';
import { beforeEach, expect, test } from 'vitest';
import { toDomhandler, toHast } from '../src/index.js';

beforeEach(needsShared);

test.for([true, false])('cheerio prints our tree as its own, with scripting %s', (scripting) => {
  const pages = loadPages();
  expect(pages.length).toBeGreaterThan(0);
  const differing = pages.filter(({ html }) => {
    const document = parse(html, { scripting });
    // Cheerio drops an `href` that stands before an `xlink:href`, and we keep it.
    for (const node of walk(document, { templates: true })) {
      if (node.type === 'element' && node.attributes.some(({ name }) => name === 'xlink:href')) {
        if (node.namespace === 'html') continue;
        node.attributes = node.attributes.filter(({ name }) => name !== 'href');
      }
    }
    const own = load(html, { scriptingEnabled: scripting });
    // Cheerio writes the text of HTML's `<noscript>` unescaped even where it has decoded it.
    if (!scripting) for (const noscript of own('noscript')) noscript.namespace = undefined;
    return load(toDomhandler(document)).html() !== own.html();
  });
  expect(differing.map(({ name }) => name)).toEqual([]);
});

test('toHast equals the tree of hast-util-from-html, positions included', () => {
  const pages = loadPages();
  expect(pages.length).toBeGreaterThan(0);
  const differing = pages.filter(({ html }) => {
    const [ours, theirs] = [toHast(parse(html)), fromHtml(html)].map(withoutDisputedPoints);
    return !isDeepStrictEqual(ours, theirs);
  });
  expect(differing.map(({ name }) => name)).toEqual([]);
});

/**
 * Leaves out two points that parse5 misplaces. It moves the end of `head` past `</head>` if a script
 * follows, and it can start the text of a `pre` at the newline that is not part of that text.
 */
function withoutDisputedPoints(root) {
  const nodes = [root];
  for (const node of nodes) {
    if (node.tagName === 'head') delete node.position?.end;
    if (node.tagName === 'pre') delete node.children[0]?.position?.start;
    for (const child of node.children ?? []) nodes.push(child);
  }
  return root;
}
