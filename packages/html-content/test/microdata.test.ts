import { LimitError, parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { readMicrodata } from '../src/index.js';

const read = (html, options?) => readMicrodata(parse(html), options).items;
const propertiesOf = (html, options?) =>
  read(`<div itemscope>${html}</div>`, options)[0].properties;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const url = 'https://a.example/b/';

test('an item has its types, its id and its nested items', () => {
  const html = `<div itemscope itemtype="https://a.example/A https://a.example/B" itemid="#1">
    <p itemprop="x y x" itemscope><b itemprop=name> Ann <i itemprop=last>Lee</i></b></div><p itemscope>`;
  const inner = { properties: { name: [' Ann Lee'], last: ['Lee'] } };
  expect(read(html, { url })).toEqual([
    {
      type: ['https://a.example/A', 'https://a.example/B'],
      id: `${url}#1`,
      properties: { x: [inner], y: [inner] },
    },
    { properties: {} },
  ]);
});

test.each([
  ['<meta itemprop=p content=" a ">', ' a '],
  ['<span itemprop=p content=no>a</span>', 'a'],
  ['<a itemprop=p href=c>no</a>', `${url}c`],
  ['<a itemprop=p>no</a>', ''],
  ['<a itemprop=p href="http://[">no</a>', ''],
  ['<base href=/d/><img itemprop=p src=c>', 'https://a.example/d/c'],
  ['<object itemprop=p data=c></object>', `${url}c`],
  ['<data itemprop=p value=1>one</data>', '1'],
  ['<meter itemprop=p value=1>one</meter>', '1'],
  ['<time itemprop=p datetime=2024>then</time>', '2024'],
  ['<time itemprop=p>20<b>no</b>24</time>', '2024'],
])('the value of %s is %j', (html, value) => {
  expect(propertiesOf(html, { url })).toEqual({ p: [value] });
});

test('without a base, a relative URL stays as written', () => {
  expect(propertiesOf('<a itemprop=p href=../c></a>')).toEqual({ p: ['../c'] });
});

test('only HTML elements outside templates count', () => {
  expect(propertiesOf('<svg itemprop=a></svg><template><b itemprop=b></b></template>')).toEqual({});
});

test('a property may have the name of a member of Object', () => {
  const properties = propertiesOf('<b itemprop="__proto__ constructor">a</b>');
  expect(JSON.stringify(properties)).toBe('{"__proto__":["a"],"constructor":["a"]}');
});

test('itemref brings each property once, in tree order, from the first element with the id', () => {
  const html = `<div id=a><b id=b itemprop=p>1</b><p itemscope><b itemprop=p>no</b></div>
    <div itemscope itemref="d b a c missing a"><b id=c itemprop=p>2</b></div>
    <b id=d itemprop=p>3</b><b id=d itemprop=p>no</b>`;
  expect(read(html)[1]).toEqual({ properties: { p: ['1', '2', '3'] } });
});

test('an item inside itself is ERROR', () => {
  const html = `<p itemscope itemref=a><p id=a itemprop=a itemscope itemref="a b">
    <p id=b itemprop=b itemscope itemref=a>`;
  expect(read(html)).toEqual([
    { properties: { a: [{ properties: { b: [{ properties: { a: ['ERROR'] } }] } }] } },
  ]);
});

test.each([
  ['names', `<div itemscope>${'<div itemprop="a b" itemscope>'.repeat(40)}`],
  [
    'itemref',
    `<p id=a>${'<b itemprop=a>x</b>'.repeat(300)}${'<p itemscope itemref=a>'.repeat(300)}`,
  ],
  ['nested text', `<div itemscope>${'<div itemprop=a>'.repeat(400)}${'x'.repeat(4000)}`],
  [
    'the base',
    `<base href=${url}${'x'.repeat(4000)}/><p itemscope>${times(400, (i) => `<link itemprop=a href=${i}>`)}`,
  ],
])('what multiplies through %s has a limit', (_, html) => {
  expect(() => read(html, { limits: { maxRepeatedLength: 1e6 } })).toThrow(
    expect.objectContaining({ name: 'LimitError', limit: 'maxRepeatedLength' }),
  );
});

test('items nest only as deep as JSON.stringify can follow, unless that limit is raised', () => {
  const chain = (length) =>
    `<p itemscope itemref=0>${times(length, (i) => `<p id=${i} itemprop=a itemscope itemref=${i + 1}>`)}`;
  expect(JSON.stringify(read(chain(255))).match(/properties/g)).toHaveLength(256);
  expect(() => read(chain(256))).toThrow(LimitError);
  expect(read(chain(20_000), { limits: { maxDepth: Number.POSITIVE_INFINITY } })).toHaveLength(1);
});

test('wrong arguments are refused', () => {
  expect(() => readMicrodata('<p>' as never)).toThrow(TypeError);
  expect(() => read('', { base: url })).toThrow(TypeError);
  expect(() => read('', { url: '/b' })).toThrow(TypeError);
});
