import { needsShared } from '@x/test-support/needs';
import { readShared } from '@x/test-support/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBytes, normalizeUrl } from '../src/index.js';

test.for([
  ['HTTP://E.example:80/a/../%7eb/%c3%a9?q=a%2fb#top', 'http://e.example/~b/%C3%A9?q=a%2Fb'],
  [' https://bücher.example:443\\é \n', 'https://xn--bcher-kva.example/%C3%A9'],
  ['http://%75ser@0x7f.1/%41%2d%2E%5f%30?%61=%7E', 'http://user@127.0.0.1/A-._0?a=~'],
  ['http://a.test/x/%2e%2E/y/%2e', 'http://a.test/y/'],
  ['http://a.test/x/.b/../c/./.d/.', 'http://a.test/x/c/.d/'],
  ['http://a.test/a^b?c^d', 'http://a.test/a%5Eb?c^d'],
  ['mailto:A%2eb^@a.test', 'mailto:A.b^@a.test'],
  ['data:,a #b', 'data:,a%20'],
  ['file:///%43|/a', 'file:///C:/a'],
  ['http://a.test/%%34%31/%4%31/%%7a', 'http://a.test/%%341/%4%31/%z'],
])('%j is spelled %s', ([url, expected]) => {
  expect(normalizeUrl(url)).toBe(expected);
  expect(normalizeUrl(expected)).toBe(expected);
});

test.for([
  'http://a.test/a%2Fb//C/;x=%3B/index.html',
  'http://a.test/?z=1+2%2B3%20&a&&b=&a=%26%3D',
  'http://a.test/?',
  'http://www.a.test.:8080/100%?%FF=%2541',
])('what a server would read in %s stays', (url) => {
  expect(normalizeUrl(url)).toBe(url);
  expect(normalizeUrl(new URL(url), { drop: ['other'] })).toBe(url);
});

test.for([
  ['?utm_source=x&q=1&utm_=y&xutm_a=z', ['utm_*'], '?q=1&xutm_a=z'],
  ['?%75tm%5Fa=1&id&id=2&ID=3', ['utm_*', 'id'], '?ID=3'],
  ['?a+b=1&a%20b=2&é=3&a%2Bb=4', ['a b', 'é'], '?a%2Bb=4'],
  ['?a[b]=1&ab=2&a.c=3&abc=4', ['a[b]', 'a.c'], '?ab=2&abc=4'],
  ['?p1=1&p22=2&q=p1', ['p?'], '?p22=2&q=p1'],
  ['?a=1&b=2', ['*'], ''],
  ['?a_b_c_id=1&a_id=2&__id=3&__idx=4&%F0%9F%8D%B5=5', ['*_*_*id', '?'], '?a_id=2&__idx=4'],
])('%s without %j is %j', ([query, drop, expected]) => {
  expect(normalizeUrl(`http://a.test/${query}`, { drop })).toBe(`http://a.test/${expected}`);
});

test('a name that many stars nearly match does not hang', () => {
  const url = `http://a.test/?${'_'.repeat(100_000)}=1`;
  expect(normalizeUrl(url, { drop: ['*_*_*_*id'] })).toBe(url);
});

test('sortQuery orders by name, and keeps the order of repeats', () => {
  expect(normalizeUrl('http://a.test/?b=2&&a-b=0&a=9&b=1&%61=1', { sortQuery: true })).toBe(
    'http://a.test/?a=9&a=1&a-b=0&b=2&b=1',
  );
});

test('keepFragment keeps it, in the same spelling', () => {
  const options = { keepFragment: true, drop: ['a'] };
  expect(normalizeUrl('http://a.test?a=1#%7e%2f?a=1', options)).toBe('http://a.test/#~%2F?a=1');
});

test('wrong arguments say what to pass', () => {
  expect(() => normalizeUrl('/docs')).toThrow('"/docs" is not a valid absolute URL');
  expect(() => normalizeUrl(null)).toThrow('Pass the URL as a string, not Null.');
  expect(() => normalizeUrl('a:b', ['x'])).toThrow('Pass the options as an object');
  expect(() => normalizeUrl('a:b', { drop: 'x' })).toThrow('Pass drop as a list');
  expect(() => normalizeUrl('a:b', { drop: [/x/] })).toThrow('not RegExp');
});

const pieces = [...'%/.?&=#+ ^|\\:aAé14', '%2e', '%2F', '%34', '%41', '%25', '%ff', '..', '/.'];
const urls = fc
  .tuple(
    fc.constantFrom('http://a.test/', 'file:///', 'x:', 'x:/', 'x://h/'),
    fc.string({ unit: fc.constantFrom(...pieces) }),
  )
  .map((parts) => parts.join(''))
  .filter((url) => URL.parse(url) !== null);

test('a second pass changes nothing', () => {
  const choices = fc.record({
    drop: fc.subarray(['a', '1*']),
    sortQuery: fc.boolean(),
    keepFragment: fc.boolean(),
  });
  const isStable = fc.property(urls, choices, (url, options) => {
    const once = normalizeUrl(url, options);
    expect(normalizeUrl(once, options)).toBe(once);
  });
  fc.assert(isStable, { seed: 1, numRuns: 10_000 });
});

test('every name and value of the query decodes as before', () => {
  const read = (url) => new URL(url).search.split(/([&=+])/).map((part) => decodeBytes(part));
  const isKept = fc.property(urls, (url) => {
    expect(read(normalizeUrl(url))).toEqual(read(url));
  });
  fc.assert(isKept, { seed: 1, numRuns: 2000 });
});

test("each URL of the standard's tests is spelled like its parsed form", (context) => {
  needsShared(context);
  const cases = JSON.parse(readShared('conformance/url/urltestdata.json')).filter(
    ({ base, href, input }) => base === null && href && URL.parse(input) && URL.parse(href),
  );
  expect(cases.length).toBeGreaterThan(200);
  for (const { input, href } of cases) {
    expect(normalizeUrl(input, { keepFragment: true }), input).toBe(
      normalizeUrl(href, { keepFragment: true }),
    );
  }
});
