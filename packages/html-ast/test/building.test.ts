import { describe, expect, test } from 'vitest';
import {
  appendChild,
  cloneNode,
  createComment,
  createElement,
  createFragment,
  createText,
  nextSibling,
  parse,
  parseFragment,
  previousSibling,
  removeNode,
  removeNodes,
  replaceChildren,
  replaceNode,
  serialize,
  setAttribute,
  toJson,
  toSimple,
  unwrapNode,
  visit,
  walk,
} from '../src/index.js';
import { find, findAll } from './support.js';

/** Serializes a tree, once it is sure that every child knows its parent. */
function checked(root) {
  for (const node of walk(root, { templates: true })) {
    expect((node.children ?? []).every((child) => child.parent === node)).toBe(true);
  }
  return serialize(root);
}

describe('new nodes', () => {
  test('have empty spans, and keep text as text', () => {
    const link = createElement('A', { HREF: '"' }, ['<b>', createComment('c'), createText('&')]);
    expect(checked(createFragment([link, 'x']))).toBe(
      '<a href="&quot;">&lt;b&gt;<!--c-->&amp;</a>x',
    );
    expect(link).toMatchObject({ origin: 'implied', start: 0, contentStart: 0, end: 0 });
  });

  test('are spelled as the parser spells them', () => {
    const attributes = { viewbox: '0', 'xlink:href': '#a' };
    const made = createElement('clippath', attributes, [], { namespace: 'svg' });
    const [parsed] = parseFragment('<clippath viewbox=0 xlink:href=#a>', {
      context: 'svg',
    }).children;
    expect(toSimple(made)).toStrictEqual(toSimple(parsed));
  });

  test("a template's children are its contents", () => {
    const template = createElement('template', {}, ['a']);
    expect([template.children, checked(template)]).toEqual([[], '<template>a</template>']);
  });

  test.each(['', '1a', 'a b', 'a>', 'a/', 'a\0', 'é'])('%j is no tag name', (name) => {
    expect(() => createElement(name)).toThrow(/as a tag name/);
  });

  test.each(['a-->', 'a--!>', '>a', '->a', '\0', '\r'])('%j is no comment', (text) => {
    expect(() => createComment(text)).toThrow(/cannot be written/);
  });

  test.each(['', '-', '--', 'a--!', '<!-', 'a<!--b', 'a>'])('the comment %j reads back', (text) => {
    expect(parseFragment(serialize(createComment(text))).children).toMatchObject([{ text }]);
  });

  test('wrong arguments are named', () => {
    expect(() => createElement('a', { 'b c': '' })).toThrow(/attribute name/);
    expect(() => createElement('a', { width: 1 })).toThrow(/value of "width" as a string/);
    expect(() => createElement('a', ['text'])).toThrow(/plain object/);
    expect(() => createElement('a', {}, 'text')).toThrow(/as an array/);
    expect(() => createElement('a', {}, [], { namespace: 'xml' })).toThrow(/html, svg or math/);
    expect(() => createText(1)).toThrow(TypeError);
  });
});

test('setAttribute gives a namespace where the parser does', () => {
  const parsed = parseFragment('<svg xlink:href=a xml:lang=a xlink:no=a></svg><p xlink:href=a>');
  const bare = parseFragment('<svg></svg><p>');
  parsed.children.forEach(({ attributes }, index) => {
    for (const { name } of attributes) setAttribute(bare.children[index], name, 'a');
  });
  expect(toSimple(bare)).toStrictEqual(toSimple(parsed));
});

describe('cloneNode', () => {
  test('copies everything, and shares nothing', () => {
    const document = parse('<!DOCTYPE a><?a b><p><b id=1><p>x<template><!--c--></template>');
    const copy = cloneNode(document);
    expect([toJson(copy), checked(copy)]).toEqual([toJson(document), serialize(document)]);
    const originals = new Set(walk(document, { templates: true }));
    expect([...walk(copy, { templates: true })].filter((node) => originals.has(node))).toEqual([]);
    expect(find(copy, 'b').attributes[0]).not.toBe(find(document, 'b').attributes[0]);
    expect(cloneNode(find(document, 'p')).parent).toBeNull();
  });

  test('works at any depth, as does visit', () => {
    const deep = parseFragment('<div>'.repeat(50_000), { limits: { maxDepth: Infinity } });
    let count = 0;
    visit(cloneNode(deep), { leave: () => count++ });
    expect(count).toBe(50_001);
  });
});

describe('changing a tree', () => {
  const sample = () => {
    const root = parseFragment('<p>1</p><div><b>2</b>3</div><hr>');
    const [p, div, hr] = root.children;
    return { root, p, div, hr, b: div.children[0] };
  };

  test.each([
    [({ div, b }) => replaceNode(div, b), '<p>1</p><b>2</b><hr>'],
    [({ hr, p }) => replaceNode(hr, p), '<div><b>2</b>3</div><p>1</p>'],
    [({ div }) => replaceNode(div, '<'), '<p>1</p>&lt;<hr>'],
    [({ b, hr, p }) => replaceNode(b, [hr, b, p, hr]), '<div><hr><b>2</b><p>1</p>3</div>'],
    [({ div }) => unwrapNode(div), '<p>1</p><b>2</b>3<hr>'],
    [({ p, div }) => replaceChildren(p, div.children), '<p><b>2</b>3</p><div></div><hr>'],
    [({ root, hr, b }) => replaceChildren(root, [hr, 'x', b]), '<hr>x<b>2</b>'],
    [({ root, b, p }) => removeNodes([b, p, p, root]), '<div>3</div><hr>'],
    [({ root }) => removeNodes(root.children), ''],
  ])('%s', (change, expected) => {
    const nodes = sample();
    change(nodes);
    expect(checked(nodes.root)).toBe(expected);
  });

  test.each([
    [({ b, div, p }) => replaceNode(b, [p, div]), /into itself/],
    [({ b, div }) => replaceChildren(b, [div]), /into itself/],
    [({ p, hr }) => replaceChildren(p, [hr, null]), /Expected a node/],
    [({ p }) => removeNodes([p, 'a']), /Expected a node/],
    [({ p }) => removeNodes(p), /as an array/],
    [({ p }) => replaceNode(createText(''), p), /no parent/],
    [({ p }) => replaceNode(p, createFragment()), /its children instead/],
  ])('%s is refused, and changes nothing', (change, message) => {
    const nodes = sample();
    expect(() => change(nodes)).toThrow(message);
    expect(checked(nodes.root)).toBe(serialize(sample().root));
  });

  test('a template cannot go into contents that are inside it', () => {
    const root = parseFragment('<div><template><template><p></p></template></template></div>');
    for (const outer of [find(root, 'div'), find(root, 'template')]) {
      expect(() => appendChild(find(root, 'p'), outer)).toThrow(/into itself/);
      expect(() => appendChild(findAll(root, 'template')[1].content, outer)).toThrow(/into itself/);
    }
  });

  test('unwrapping takes any number of children, and the contents of a template', () => {
    const breaks = '<br>'.repeat(200_000);
    const root = parseFragment(`a<template>${breaks}</template>b`);
    unwrapNode(root.children[1]);
    expect(serialize(root)).toBe(`a${breaks}b`);
  });
});

describe('siblings', () => {
  test('are null at the ends, and without a parent', () => {
    const root = parseFragment('a<br>');
    const [text, br] = root.children;
    expect(nextSibling(text)).toBe(br);
    expect(previousSibling(br)).toBe(text);
    expect([previousSibling(text), nextSibling(br), nextSibling(root)]).toEqual([null, null, null]);
  });

  test('a loop from both ends reads each child a few times only', () => {
    const root = parseFragment('<br>'.repeat(2000));
    let [first, last] = [root.children[0], root.children.at(-1)];
    let reads = 0;
    const get = (children, key) => {
      if (key !== 'length') reads++;
      return children[key];
    };
    root.children = new Proxy(root.children, { get });
    while (first !== null) [first, last] = [nextSibling(first), previousSibling(last)];
    expect(reads).toBeLessThan(10 * 2000);
  });

  test('stay right while a long list changes', () => {
    const root = parseFragment('<br>'.repeat(500));
    for (let node = root.children[200]; root.children.length > 100; node = nextSibling(node)) {
      root.children.shift();
      removeNode(root.children.at(-1));
      const index = root.children.indexOf(node);
      expect(previousSibling(node)).toBe(root.children[index - 1]);
      if (index > root.children.length - 5) break;
    }
  });
});

describe('visit', () => {
  function log(html, answers = {}, options = {}) {
    const steps = [];
    const name = (node) => node.tagName ?? node.text ?? '#';
    const enter = (node) => {
      steps.push(name(node));
      return answers[name(node)];
    };
    visit(parseFragment(html), { enter, leave: (node) => steps.push(`/${name(node)}`) }, options);
    return steps.join(' ');
  }

  test('enters and leaves in document order, skips and stops', () => {
    expect(log('<p>1</p><hr>')).toBe('# p 1 /1 /p hr /hr /#');
    expect(log('<p>1</p><hr>', { p: 'skip' })).toBe('# p /p hr /hr /#');
    expect(log('<p>1</p><hr>', { 1: 'stop' })).toBe('# p 1');
  });

  test('goes into templates on request', () => {
    expect(log('<template>1')).toBe('# template /template /#');
    expect(log('<template>1', {}, { templates: true })).toBe('# template # 1 /1 /# /template /#');
  });

  test('lets the visitor remove and unwrap nodes', () => {
    const root = parseFragment('<br><br><b><b>1<br></b><b>2</b></b>');
    visit(root, {
      enter: (node) => (node.tagName === 'br' ? removeNode(node) : undefined),
      leave: (node) => node.tagName === 'b' && unwrapNode(node),
    });
    expect(checked(root)).toBe('12');
  });
});
