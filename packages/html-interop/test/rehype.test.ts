import theirs from 'rehype-parse';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { rehypeParse } from '../src/index.js';
import byDefault from '../src/rehype.js';

const run = (input, options) =>
  unified().use(rehypeParse, options).use(rehypeStringify).processSync(input);

test.each([undefined, { fragment: true }, { verbose: true }, { fragment: true, space: 'svg' }])(
  'parses as rehype-parse does with %j',
  (options) => {
    const html = '<h1 id=a>Hi</h1>\n<svg><circle stroke-width=1 /></svg><p>text';
    const tree = unified().use(rehypeParse, options).parse(html);
    expect(tree).toEqual(unified().use(theirs, options).parse(html));
  },
);

test('is also the default export of its entry point', () => {
  expect(byDefault).toBe(rehypeParse);
});

test("reads the processor's shared settings", () => {
  const processor = unified().data('settings', { fragment: true }).use(rehypeParse);
  expect(processor.parse('<p>').children[0].tagName).toBe('p');
});

test('passes options on to the parser', () => {
  const tree = unified()
    .use(rehypeParse, { fragment: true, scripting: true })
    .parse('<noscript><b>');
  expect(tree.children[0].children).toMatchObject([{ type: 'text', value: '<b>' }]);
  expect(() => run('<i>'.repeat(9), { limits: { maxDepth: 5 } })).toThrow(/maxDepth/);
});

const MISTAKE = { path: 'a.html', value: '<!doctype html>\n<p a a></p>' };

test('reports errors only on request', () => {
  expect(run(MISTAKE).messages).toEqual([]);
  expect(run(MISTAKE, { emitParseErrors: true }).messages).toMatchObject([
    { file: 'a.html', line: 2, ruleId: 'duplicate-attribute', source: 'tagsift', fatal: false },
  ]);
});

test.each([
  [false, []],
  [0, []],
  [true, [false]],
  [2, [true]],
])('an error set to %j is reported as fatal: %j', (duplicateAttribute, fatal) => {
  const { messages } = run(MISTAKE, { emitParseErrors: true, duplicateAttribute });
  expect(messages.map((message) => message.fatal)).toEqual(fatal);
});

test('passes xhtml on to the parser', () => {
  const tree = unified().use(rehypeParse, { fragment: true, xhtml: true }).parse('<title/><p/>');
  expect(tree.children.map(({ tagName }) => tagName)).toEqual(['title', 'p']);
});
