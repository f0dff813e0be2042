import { expect, test } from 'vitest';
import { appendParam, deleteParam, getAllParams, getParam, setParam } from '../src/index.js';
import { check, tinyCharset, wellFormedText } from './support.js';

test('reads decoded values by decoded name', () => {
  const url = '/p?a+b=1+%2B&flag&a%20b=2#x?c=3';
  expect(getParam(url, 'a b')).toBe('1 +');
  expect(getAllParams(url, 'a b')).toEqual(['1 +', '2']);
  expect(getParam(url, 'flag')).toBe('');
  expect(getParam(url, 'c')).toBeNull();
  expect(getParam('/p#x?c=3', 'c')).toBeNull();
  expect(getParam('/p?a&&b', '')).toBeNull();
});

test.each([
  ['/p', '/p?n=a%20%26'],
  ['/p?', '/p?n=a%20%26'],
  ['/p#x?y', '/p?n=a%20%26#x?y'],
  ['/p?n=1&', '/p?n=1&n=a%20%26'],
  ['HTTP://H/a/../?z=a,b&&g=%d6%D0#top', 'HTTP://H/a/../?z=a,b&&g=%d6%D0&n=a%20%26#top'],
])('appends to %s', (url, result) => expect(appendParam(url, 'n', 'a &')).toBe(result));

test.each([
  ['?x=%7e&%6e=1&&y&n=2#f', '?x=%7e&%6e=a%20b&&y#f'],
  ['?n', '?n=a%20b'],
  ['?x', '?x&n=a%20b'],
  ['?n=a+b&n=2', '?n=a+b'],
])('sets in %s', (url, result) => expect(setParam(url, 'n', 'a b')).toBe(result));

test.each([
  ['/p?n=1&x=%7e&&%6E#f', '/p?x=%7e&#f'],
  ['/p?n=1#f', '/p#f'],
  ['/p?', '/p?'],
  ['/p?nn=1#n', '/p?nn=1#n'],
])('deletes from %s', (url, result) => expect(deleteParam(url, 'n')).toBe(result));

test.each([
  ['?n=1', '?'],
  ['?n=1&n=2#top', '?#top'],
  ['?n=1&', '?'],
  ['#top', '#top'],
  ['', ''],
])('keeps a ? that nothing precedes, and adds none, in "%s"', (url, result) => {
  expect(deleteParam(url, 'n')).toBe(result);
});

test('a link that loses its only parameter does not inherit it from its page', () => {
  const target = new URL(deleteParam('?page=1', 'page'), 'https://site.test/list?page=2');
  expect(target.searchParams.has('page')).toBe(false);
});

test('whatever is set reads back, and deleting it restores the URL', () => {
  const url = '/p?keep=%d6,+#f';
  check(wellFormedText, wellFormedText, (name, value) => {
    const changed = setParam(url, name, value);
    expect(getParam(changed, name)).toBe(value);
    expect(deleteParam(changed, name)).toBe(url);
  });
});

test('uses a charset both ways', () => {
  const options = { charset: tinyCharset };
  expect(getParam('?%83|=%83|', 'ポ', options)).toBe('ポ');
  expect(setParam('?%83|=1', 'ポ', 'ポ', options)).toBe('?%83|=%83%7C');
});

test('says what to pass instead of a wrong argument', () => {
  expect(() => getParam(new URL('https://site.test'), 'a')).toThrow('url.href');
  expect(() => deleteParam('/', 1)).toThrow('Pass the name as a string');
  expect(() => setParam('/?a', 'a', 1)).toThrow('Pass the value as a string');
});
