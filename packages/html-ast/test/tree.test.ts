import { describe, expect, test } from 'vitest';
import {
  appendChild,
  getAttribute,
  insertBefore,
  parse,
  parseFragment,
  removeAttribute,
  removeNode,
  serialize,
  setAttribute,
  walk,
} from '../src/index.js';
import { find, findAll } from './support.js';

describe('walk', () => {
  const names = (nodes) => [...nodes].map((node) => node.tagName ?? node.text ?? node.type);

  test('goes in document order, and into templates on request', () => {
    const root = parseFragment('<p>a<b>c</b></p><template>d</template>');
    expect(names(walk(root))).toEqual(['fragment', 'p', 'a', 'b', 'c', 'template']);
    expect(names(walk(root.children[1], { templates: true }))).toEqual([
      'template',
      'fragment',
      'd',
    ]);
  });

  test('lets the loop remove the node it is given', () => {
    const root = parseFragment('<br><br>a<br>');
    for (const node of walk(root)) if (node.tagName === 'br') removeNode(node);
    expect(serialize(root)).toBe('a');
  });
});

describe('attributes', () => {
  test('are found in any case on HTML elements, and as spelled on others', () => {
    const root = parseFragment('<p ID=a><svg viewbox=b>');
    expect(getAttribute(find(root, 'p'), 'Id')).toBe('a');
    expect(getAttribute(find(root, 'svg'), 'viewBox')).toBe('b');
    expect(getAttribute(find(root, 'svg'), 'viewbox')).toBeNull();
  });

  test('are set in place or last, and removed', () => {
    const [element] = parseFragment('<p a b>').children;
    setAttribute(element, 'C', '"');
    setAttribute(element, 'a', '1');
    removeAttribute(element, 'b');
    removeAttribute(element, 'absent');
    expect(serialize(element)).toBe('<p a="1" c="&quot;"></p>');
    expect(() => setAttribute(element, 'a><script', '')).toThrow(TypeError);
  });

  test('are not shared between an element and its clone', () => {
    const root = parseFragment('<p><b id=a></p>x');
    setAttribute(findAll(root, 'b')[1], 'id', 'b');
    expect(serialize(root)).toBe('<p><b id="a"></b></p><b id="b">x</b>');
  });
});

describe('nodes', () => {
  test('move from where they were', () => {
    const root = parseFragment('<a></a><b></b><i></i>');
    const [a, b, i] = root.children;
    insertBefore(root, a, i);
    insertBefore(root, a, a);
    appendChild(a, b);
    expect(serialize(root)).toBe('<a><b></b></a><i></i>');
    removeNode(b);
    expect([b.parent, a.children, i.children]).toEqual([null, [], []]);
  });

  test('cannot go into themselves, into text, or before a stranger', () => {
    const root = parseFragment('<a><b>x</b></a>');
    const [a, b] = [find(root, 'a'), find(root, 'b')];
    expect(() => appendChild(b, a)).toThrow(/into itself/);
    expect(() => appendChild(b.children[0], a)).toThrow(TypeError);
    expect(() => appendChild(a, root)).toThrow(/its children instead/);
    expect(() => insertBefore(root, b, b.children[0])).toThrow(/must be a child/);
    expect(serialize(root)).toBe('<a><b>x</b></a>');
  });
});

describe('serialize', () => {
  test('escapes text, except in raw text elements of HTML', () => {
    const root = parseFragment('&lt;&nbsp;"<style>a>b</style><svg><style>a>b');
    expect(serialize(root)).toBe('&lt;&nbsp;"<style>a>b</style><svg><style>a&gt;b</style></svg>');
    expect(serialize(find(root, 'style').children[0])).toBe('a>b');
  });

  test('follows the scripting flag of the root', () => {
    const noscript = find(
      parse('<template><noscript><b></noscript>', { scripting: true }),
      'noscript',
    );
    expect(serialize(noscript)).toBe('<noscript><b></noscript>');
    expect(serialize(noscript, { scripting: false })).toBe('<noscript>&lt;b&gt;</noscript>');
  });

  test('asks for a node', () => {
    expect(() => serialize('<p>')).toThrow(/parse it with/);
  });
});
