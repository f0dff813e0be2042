import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { join, needZstd, page, read, zstdRuns } from './support.js';

const TEXT = 'Bad <p>Tea and cake';
const as = (coding) => ({ 'Content-Encoding': coding });
const CHUNKED = { 'Transfer-Encoding': 'chunked' };
const random = new Random(1);
const LONG = Array.from({ length: 60_000 }, () => random.below(1e6)).join(' ');

function chunked(body, digits = 1) {
  const [first, rest] = [Buffer.from(body).subarray(0, 3), Buffer.from(body).subarray(3)];
  const size = rest.length.toString(16).padStart(digits, '0');
  return join('3;a=b\r\n', first, `\r\n${size}\r\n`, rest, '\r\n0\r\nA: b\r\n\r\n');
}

test.each([
  ['chunks', chunked(TEXT), CHUNKED],
  ['a chunk size of 16 digits', chunked(TEXT, 16), CHUNKED],
  ['no last chunk', chunked(TEXT).subarray(0, -11), CHUNKED],
  ['Brotli in chunks', chunked(brotliCompressSync(TEXT)), { ...CHUNKED, ...as('br') }],
  ['gzip', gzipSync(TEXT), as('X-GZIP')],
  ['gzip that no header names', gzipSync(TEXT), {}],
  ['gzip twice', gzipSync(gzipSync(TEXT)), as('gzip, gzip')],
  ['gzip in two members', join(gzipSync('Bad '), gzipSync(TEXT.slice(4))), as('gzip')],
  ['bytes after gzip', join(gzipSync(TEXT), '<!-- cached -->'), as('gzip')],
  ['gzip with no footer', gzipSync(TEXT).subarray(0, -8), as('gzip')],
  ['gzip with half a footer', gzipSync(TEXT).subarray(0, -3), as('gzip')],
  ['deflate', deflateSync(TEXT), as('deflate')],
  ['deflate with no footer', deflateSync(TEXT).subarray(0, -4), as('deflate')],
  ['raw deflate', deflateRawSync(TEXT), as('deflate')],
  ...['gzip', 'br', 'deflate', 'zstd', 'dcb', 'none'].map((name) => [
    `${name} that the crawler has undone`,
    TEXT,
    { ...CHUNKED, ...as(name) },
  ]),
])('%s', async (_, body, headers) => {
  expect(await read(page('a', body, headers))).toMatchObject({ texts: [TEXT], problems: [] });
});

test.each([
  ['0\n<p>a', CHUNKED],
  ['3 <p>a', as('br')],
])('text that starts like its coding stays as it is: %j', async (body, headers) => {
  expect((await read(page('a', body, headers))).texts).toEqual([body]);
});

test('zstd of any length has its checksum verified', async (context) => {
  const zstd = needZstd(context);
  for (const length of [0, 3, 4, 13, 32, 63, LONG.length]) {
    const text = LONG.slice(0, length);
    const body = zstd(text);
    expect((await read(page('a', join(body, 'x'), as('zstd')))).texts).toEqual([text]);
    body[body.length - 1] ^= 1;
    expect((await read(page('a', body))).problems[0].message).toContain('checksum');
  }
});

test.each([
  ['chunked', chunked(LONG), CHUNKED],
  ['gzip', gzipSync(LONG), as('gzip')],
  ['deflate', deflateSync(LONG), as('deflate')],
  ['Brotli', brotliCompressSync(LONG.slice(0, 30_000)), as('br')],
])('a cut %s body is read only if the crawler says that it cut it', async (name, body, headers) => {
  const cut = body.subarray(0, -1000);
  const { texts } = await read(page('a', cut, headers, { 'WARC-Truncated': 'length' }));
  expect(texts[0].length).toBeGreaterThan(10_000);
  expect(LONG.startsWith(texts[0])).toBe(true);
  expect(await read(page('a', cut, headers))).toMatchObject({
    texts: [],
    problems: [{ code: 'damaged', message: expect.stringMatching(`${name} \\w+ is cut short`) }],
  });
});

test.each([
  ['damaged', 'chunked body', '1\r\nb\r\nzz\r\n', CHUNKED],
  ['damaged', 'gzip body', gzipSync(TEXT).subarray(1), as('gzip')],
  ['damaged', 'checksum', join(gzipSync(TEXT).subarray(0, -8), '12345678'), as('gzip')],
  ['damaged', 'deflate body', Buffer.of(7, 0, 0, 0), as('deflate')],
  ['too-large', 'maxInputSize is 2000', 'a'.repeat(2001), {}],
  ['too-large', 'once inflated', gzipSync('a'.repeat(2001)), as('gzip')],
  ['too-large', 'once inflated', brotliCompressSync('a'.repeat(2001)), as('br')],
  ['too-large', 'once inflated', zstdRuns([0, 8], [2000, 1]), as('zstd')],
  ['unsupported', 'dictionary', zstdRuns([1, 0, 7], [1]), as('zstd')],
  ['unsupported', 'dictionary', Buffer.of(0xff, 0x44, 0x43, 0x42, 0), as('dcb')],
  ['unsupported', 'window', zstdRuns([0, 20 << 3], [1]), as('zstd')],
])('%s: %s', async (code, message, body, headers) => {
  const archive = join(page('a', body, headers), page('b'));
  expect(await read(archive, { limits: { maxInputSize: 2000 } })).toMatchObject({
    texts: ['<p>b'],
    problems: [{ code, message: expect.stringContaining(message), url: 'https://a.example/a' }],
  });
});
