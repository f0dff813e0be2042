import * as ast from '@x/html-ast';
import { expect, test } from 'vitest';
import { edit } from '../src/index.js';
import { finder } from './support.js';

test.each([
  ['page.remove', (b) => ast.removeNodes([b])],
  ['page.remove', (b) => ast.removeNode(b.children[0])],
  ['page.unwrap', (b) => ast.unwrapNode(b)],
  ['page.replaceWithHtml', (b) => ast.replaceNode(b, 'x')],
  ['page.setInnerHtml', (b) => ast.replaceChildren(b, [])],
  ['page.appendHtml', (b) => ast.appendChild(b, ast.createText('x'))],
  ['page.setAttribute', (b) => ast.setAttribute(b, 'id', 'x')],
  ['page.removeAttribute', (b) => ast.removeAttribute(b, 'id')],
  ['cloneNode', (b) => ast.createFragment([b])],
])('a change to the tree itself is an error that names %s', (method, change) => {
  const page = edit('<p><b id=a>a</b>');
  expect(() => change(finder(page)('b'))).toThrow(method);
  expect(ast.serialize(finder(page)('p'))).toBe('<p><b id="a">a</b></p>');
});

test('a copy of the tree can be changed', () => {
  const copy = ast.cloneNode(finder(edit('<p><b>a</b>c'))('p'));
  ast.removeNodes([copy.children[0]]);
  expect(ast.serialize(copy)).toBe('<p>c</p>');
});
