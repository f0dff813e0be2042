import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { HTMLRewriter } from '../src/index.js';
import { inChunks } from './support.js';

const rewriter = new HTMLRewriter().on('p', { element: (p) => p.append('!') });
const encoded = (body, coding) => new Response(body, { headers: { 'content-encoding': coding } });

/** `fetch` gives responses that no constructor would. */
const fetched = (fields) =>
  Object.defineProperties(
    new Response('<p>a'),
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, { value }])),
  );

test('a response keeps its status, and the headers that are still true', async () => {
  const kept = { 'content-type': 'text/html', 'last-modified': 'a', via: 'b' };
  const stale = `accept-ranges content-digest content-encoding content-length content-md5 digest
    etag repr-digest`.split(/\s+/);
  const headers = { ...kept, ...Object.fromEntries(stale.map((name) => [name, '"1"'])) };
  const result = rewriter.transform(
    new Response('<p>a', { status: 404, statusText: 'No', headers }),
  );
  expect([result.status, result.statusText, await result.text()]).toEqual([404, 'No', '<p>a!']);
  expect(Object.fromEntries(result.headers)).toEqual(kept);
});

test('a weak ETag stays', () => {
  const response = new Response('', { headers: { etag: 'W/"1"' } });
  expect(rewriter.transform(response).headers.get('etag')).toBe('W/"1"');
});

test.each([101, 204, 205, 206, 304, 600, 999])('a %i passes through untouched', (status) => {
  const response = fetched({ status });
  expect(rewriter.transform(response)).toBe(response);
  expect(response.body.locked).toBe(false);
});

test('a reason phrase that cannot be written again is left out', async () => {
  const result = rewriter.transform(fetched({ statusText: 'Готово' }));
  expect([result.statusText, await result.text()]).toEqual(['', '<p>a!']);
});

test.each([1, 1000])(
  'a body is inflated only if it still needs it, in chunks of %i',
  async (size) => {
    for (const bytes of [gzipSync('<p>a'), Buffer.from('<p>a')]) {
      expect(await rewriter.transform(encoded(inChunks(bytes, size), 'gzip')).text()).toBe('<p>a!');
    }
    expect(await rewriter.transform(encoded('a', 'gzip')).text()).toBe('a');
  },
);

test('zstd that fetch has not inflated is refused', async () => {
  const response = encoded(Buffer.from('28b52ffd00', 'hex'), 'zstd');
  await expect(rewriter.transform(response).text()).rejects.toThrow('still compressed with zstd');
});

test.each([
  ['br', brotliCompressSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
])('so is %s, but not a page that only has the header', async (coding, compress) => {
  const page = `Tea <p>${Array.from({ length: 99 }, (_, number) => number ** 2)}`;
  for (const size of [1, 1000]) {
    const rewrite = (bytes) => rewriter.transform(encoded(inChunks(bytes, size), coding)).text();
    await expect(rewrite(compress(page))).rejects.toThrow(`still compressed with ${coding}`);
    expect(await rewrite(Buffer.from(page))).toBe(`${page}!`);
  }
});

test('a page keeps the handlers that there were when it began', async () => {
  const growing = new HTMLRewriter().on('p', { element: (p) => p.append('1') });
  const first = growing.transform(new Response('<p>'));
  growing.on('body > p', { element: (p) => p.append('2') });
  expect([growing.transform('<p>'), await first.text()]).toEqual(['<p>12', '<p>1']);
});

test('any number of handlers are called, each once and in order', () => {
  const many = new HTMLRewriter();
  const numbers = Array.from({ length: 20_000 }, (_, number) => number);
  const [elements, texts] = [[], []];
  for (const number of numbers) {
    many.on(number % 2 === 0 ? 'div p' : 'body div', {
      element: () => elements.push(number),
      text: ({ text }) => text && texts.push(number),
    });
  }
  many.transform('<div><div><p>a');
  expect([elements.length, texts]).toEqual([30_000, numbers]);
});
