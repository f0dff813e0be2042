import { getAttribute, parse, parseFragment, removeNode } from '@x/html-ast';
import { Random } from '@x/test-support/random';
import { describe, expect, test } from 'vitest';
import { SelectorError, selectAll, selectAllEach, selectEach, textContent } from '../src/index.js';

const texts = (elements) => elements.map((element) => element && textContent(element));

test('a selector may start with a combinator', () => {
  const terms = selectAll(parse('<dl><dt>Fig<dd><a>1</a><a>2</a><dt>Ash<dd>3<dt>Elm'), 'dt');
  expect(texts(selectEach(terms, '+ dd'))).toEqual(['12', '3', null]);
  expect(selectAllEach(terms, '+ dd a, ~ dt').map(texts)).toEqual([
    ['1', '2', 'Ash', 'Elm'],
    ['Elm'],
    [],
  ]);
});

test('elements may repeat, be out of order, and come from several trees', () => {
  const [a, b, c] = parseFragment('<p><i>a</i><p><i>b</i><p><i>c</i>').children;
  removeNode(c);
  expect(texts(selectEach([b, c, a, b], '> i'))).toEqual(['b', 'c', 'a', 'b']);
});

test('the results are those of selectAll, on random trees and selectors', () => {
  const random = new Random('selectEach');
  const compounds = ['*', '*', 'x', 'y', 'z', ':nth-child(odd)', ':has(> x)', ':not(y *)'];
  const step = () => `${random.pick([' ', ' > ', ' + ', ' ~ '])}${random.pick(compounds)}`;
  const steps = () => Array.from({ length: random.between(1, 3) }, step).join('');
  const ids = (elements) => elements.map((element) => element && getAttribute(element, 'id'));
  for (let run = 0; run < 300; run++) {
    const tag = (_, id) =>
      `<${random.pick(['', '', '/'])}${random.pick(['x', 'y', 'z'])} id=e${id}>`;
    const root = parseFragment(Array.from({ length: 30 }, tag).join(''));
    const elements = selectAll(root, '*');
    const [path, other] = [steps(), steps()];
    const fromRoot = (element, selector) =>
      selectAll(root, selector.replaceAll('&', `#${getAttribute(element, 'id')}`));
    const cases = {
      [`& ${path}, &:nth-child(even)${other}`]: fromRoot,
      [`x${path}`]: selectAll,
      [`:not(& > *), y &${path}`]: selectAll,
      [`~ *${path}`]: (element, selector) => fromRoot(element, `&${selector}`),
    };
    for (const [selector, find] of Object.entries(cases)) {
      const expected = elements.map((element) => ids(find(element, selector)));
      expect(selectAllEach(elements, selector).map(ids), selector).toEqual(expected);
      expect(ids(selectEach(elements, selector)), selector).toEqual(
        expected.map(([id]) => id ?? null),
      );
    }
  }
});

describe('large trees', () => {
  const items = selectAll(parse(`<ul>${'<li><b></b></li>'.repeat(50_000)}<hr>`), 'li');

  test.each([
    ['li:nth-child(odd) b', 25_000],
    [':scope:nth-last-child(-n+3) > b', 2],
    ['hr ~ li b', 0],
    ['~ hr', 50_000],
    ['~ li ~ p', 0],
    ['+ li b', 49_999],
  ])('%s from each of 50,000 siblings', (selector, count) => {
    expect(selectEach(items, selector).filter(Boolean)).toHaveLength(count);
    expect(selectAllEach(items, selector).flat()).toHaveLength(count);
  });

  test('a match at the depth limit is found from each ancestor', () => {
    const ancestors = selectAll(parse(`${'<div>'.repeat(9990)}<b>`), 'div');
    expect(selectAllEach(ancestors, 'b').flat()).toHaveLength(9990);
  });

  test('too many matches are refused', () => {
    const limits = { maxMatches: 100_000 };
    expect(() => selectAllEach(items, '~ li', { limits })).toThrow('limits.maxMatches');
    expect(selectAllEach(items.slice(-4), '~ li', { limits: { maxMatches: 6 } })).toHaveLength(4);
  });
});

test('wrong input says what to do, even with no elements', () => {
  expect(() => selectEach([], '+')).toThrow(SelectorError);
  expect(() => selectEach([], ':not(+ a)')).toThrow('needs something before it');
  expect(() => selectEach(parse(''), 'a')).toThrow('an array of elements');
  expect(() => selectEach([null], 'a')).toThrow('check that something was selected');
  expect(() => selectAllEach([], 'a', { limits: { maxMatches: -1 } })).toThrow(TypeError);
});
