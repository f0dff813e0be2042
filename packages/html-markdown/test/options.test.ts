import { LimitError, parse, serialize } from '@x/html-ast';
import { select } from '@x/html-query';
import { expect, test } from 'vitest';
import { toMarkdown } from '../src/index.js';
import { convert } from './support.js';

test('a rule can leave an element out, replace it or wrap its content', () => {
  const rules = { nav: '', video: '(video)', mark: (content) => `==${content}==` };
  const html = '<nav>a</nav><p><mark>b <i>c</i></mark> <video></video>';
  expect(convert(html, { rule: ({ tagName }) => rules[tagName] })).toBe('==b *c*== (video)');
});

test("a rule's block is indented to fit its list", () => {
  const rule = ({ tagName }) => (tagName === 'aside' ? (text) => `:::\n${text}\n:::` : undefined);
  expect(convert('<ul><li><aside>a</aside></ul>', { rule })).toBe('- :::\n  a\n  :::');
});

test('a data: image is kept when asked for', () => {
  const html = '<img src="data:image/png;base64,AA" alt=dot>';
  expect(convert(html, { dataImages: true })).toBe('![dot](data:image/png;base64,AA)');
});

test('front matter keeps any text inside its quotes, and skips empty fields', () => {
  const frontMatter = { title: 'a"\n---\nb: c', image: null, authors: [] };
  expect(convert('d', { frontMatter })).toBe('---\ntitle: "a\\"\\n---\\nb: c"\n---\n\nd');
});

test('an element is written on its own, even if hidden, and the tree stays as it is', () => {
  const document = parse('<p>a</p><h1 hidden>b</h1>');
  const before = serialize(document);
  expect(toMarkdown(select(document, 'h1'))).toBe('# b');
  expect(serialize(document)).toBe(before);
});

test('any depth works', () => {
  expect(convert(`${'<div><b>'.repeat(4900)}a`)).toBe('**a**');
  expect(convert(`${'<blockquote>'.repeat(9000)}a`)).toBe(`${'> '.repeat(9000)}a`);
});

test.each([
  ['maxRepeatedLength', '<blockquote>'.repeat(50) + '<p>a'.repeat(50)],
  ['maxRepeatedLength', `<a href=${'a'.repeat(500)}>${'<p>b'.repeat(50)}`],
  ['maxCells', '<table><tr><th>a<th>b<tr><td colspan=1000>c</table>'],
])('%s bounds output that multiplies', (name, html) => {
  const call = () => convert(html, { limits: { [name]: 1000 } });
  expect(call).toThrow(LimitError);
  expect(call).toThrow(name);
});

test('wrong arguments say what to pass', () => {
  expect(() => toMarkdown('<p>a')).toThrow(/parse/);
  expect(() => convert('a', { rule: {} })).toThrow('options.rule must be a function');
  expect(() => convert('a', { frontMatter: [] })).toThrow('options.frontMatter must be an object');
});
