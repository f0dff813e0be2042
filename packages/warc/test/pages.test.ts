import { createReadStream, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { needsFolder } from '@x/test-support/needs';
import { sharedPath } from '@x/test-support/shared';
import { warcRecord } from '@x/test-support/warc';
import { readWarc, sniffWarc } from '@x/warc';
import { describe, expect, test } from 'vitest';
import { inChunks, join, needZstd, page, read, zstdRuns } from './support.js';

const RECORDS = [
  warcRecord({ 'WARC-Type': 'warcinfo' }, '<p>no'),
  warcRecord({ 'WARC-Type': 'request' }, 'GET / HTTP/1.1\r\nContent-Type: text/html\r\n\r\n<p>no'),
  page('a'),
  page('text', '<p>no', { 'Content-Type': 'text/plain' }),
  page('gone', '<p>no', { status: 404 }),
  page('same', '', { status: 304 }),
  page('again', '', {}, { 'WARC-Type': 'revisit' }),
  warcRecord({ 'WARC-Type': 'resource', 'Content-Type': 'text/html' }, '<p>b'),
  warcRecord({ 'WARC-Type': 'response' }, 'HTTP/1.1 100 Go\n\nHTTP/1.0 200 OK\n\n<p>c'),
];
const inPieces = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );

test.for([
  ['plain', () => join(...RECORDS)],
  ['plain, between blank lines', () => join('\r\n', ...RECORDS, '\n')],
  ['gzipped by record', () => join(...RECORDS.map((record) => gzipSync(record)))],
  ['gzipped, with padding', () => join(...RECORDS.map((each) => join(gzipSync(each), '\0\r\n')))],
  ['gzipped whole', () => gzipSync(join(...RECORDS))],
  ['gzipped, with no footer', () => gzipSync(join(...RECORDS)).subarray(0, -8)],
  [
    'gzipped in blocks',
    () => join(...inPieces(join(...RECORDS), 99).map((each) => gzipSync(each))),
  ],
  ['in zstd by record', (context) => join(...RECORDS.map((each) => needZstd(context)(each)))],
  ['in zstd whole', (context) => needZstd(context)(join(...RECORDS), '--no-check')],
])('an archive that is %s gives its pages, and counts the rest', async ([, make], context) => {
  const archive = make(context);
  for (const chunkSize of [1, 7, 2 ** 16]) {
    const { texts, problems, counts } = await read(archive, {}, chunkSize);
    expect({ texts, problems }).toEqual({ texts: ['<p>a', '<p>b', '<p>c'], problems: [] });
    expect(counts).toEqual({
      ...{ records: 9, pages: 3, otherStatus: 1, notHtml: 2, revisits: 1, notResponses: 2 },
      ...{ damaged: 0, tooLarge: 0, unsupported: 0 },
    });
  }
});

test('a page says where and when it was fetched', async () => {
  const warc = {
    'WARC-Target-URI': '<https://a.example/é>',
    'WARC-Date': '2026-01-02T03:04:05Z',
    'WARC-Record-ID': '<urn:uuid:1>',
  };
  const { pages } = await read(
    join(
      page('', 'a', { status: 203, 'Content-Type': 'TEXT/HTML;charset="latin1"' }, warc),
      page('', 'a', {}, { 'WARC-Truncated': 'length' }),
      page('', 'a', { 'Content-Length': 2 }),
    ),
  );
  expect(pages[0]).toEqual({
    url: 'https://a.example/é',
    status: 203,
    fetchedAt: '2026-01-02T03:04:05Z',
    recordId: '<urn:uuid:1>',
    truncated: false,
    contentType: 'text/html; charset=latin1',
    bytes: Uint8Array.of(97),
  });
  expect(pages.map(({ truncated }) => truncated)).toEqual([false, true, true]);
});

test.each([
  [undefined, [200, 206]],
  ['all', [200, 206, 301, 404, 500]],
  [
    [200, '4xx'],
    [200, 404],
  ],
])('status %j', async (status, expected) => {
  const archive = join(...[200, 206, 301, 404, 500].map((code) => page('', 'a', { status: code })));
  const { pages, counts } = await read(archive, { status });
  expect(pages.map((each) => each.status)).toEqual(expected);
  expect(counts.otherStatus).toBe(5 - expected.length);
});

test.each([
  ['text/html charset=koi8-r', 'Tea', 'text/html; charset=koi8-r'],
  ['; charset=koi8-r', '<p>Tea', 'text/html; charset=koi8-r'],
  ['*/*', '<!DOCTYPE html>', 'text/html'],
  ['*/*', 'Tea', undefined],
  ['html', gzipSync('<p>Tea'), 'text/html'],
  ['text/plain', '<p>Tea', undefined],
  ['text/plain; charset=gbk, text/html', 'Tea', 'text/html'],
  ['text/html; charset=gbk\r\nContent-Type: text/html', 'Tea', 'text/html; charset=gbk'],
  ['text/html; a="b, text/plain"', 'Tea', 'text/html'],
  ['\r\n\tapplication/xhtml+xml', 'Tea', 'application/xhtml+xml'],
])('the type %j', async (type, body, expected) => {
  const { pages } = await read(page('', body, { 'Content-Type': type }));
  expect(pages[0]?.contentType).toBe(expected);
});

test('fields may be folded, and headers of any length', async () => {
  const url = 'https://a.example/WARC/1.1';
  const { pages, problems } = await read(
    join(
      page('', 'a', {}, { 'WARC-Target-URI': '\r\n https://a.example/a', A: 'a'.repeat(300_000) }),
      page('b', 'b', {
        'Set-Cookie': 'a'.repeat(5e6),
        'content-type': `text/html${' '.repeat(1e6)}x`,
      }),
      page('', 'c', {}, { 'WARC-Target-URI': url }),
    ),
  );
  expect(problems).toEqual([]);
  expect(pages.map((each) => each.url)).toEqual([
    'https://a.example/a',
    'https://a.example/b',
    url,
  ]);
});

test('records that a page quotes, or that were downloaded, are not taken for its own', async () => {
  const quote = `<pre>\r\n\r\n${page('quoted')}${page('cut').subarray(0, -9)}</pre>`;
  const download = page('x.warc', page('inner'), { 'Content-Type': 'application/warc' });
  const { texts, problems } = await read(join(page('a', quote), download, page('b')));
  expect({ texts, problems }).toEqual({ texts: [quote, '<p>b'], problems: [] });
});

test('a large record is passed over or read, as its type says', async () => {
  const large = Buffer.alloc(33 * 2 ** 20, 'a');
  const video = page('v', large, { 'Content-Type': 'video/mp4' });
  const archive = join(gzipSync(video, { level: 1 }), gzipSync(page('a', large), { level: 1 }));
  const { pages, problems } = await read(archive);
  expect([pages.map(({ bytes }) => bytes.length), problems]).toEqual([[large.length], []]);
  const { counts } = await read(archive, { limits: { maxInputSize: 1e6 } });
  expect(counts).toMatchObject({ records: 2, notHtml: 1, tooLarge: 1 });
});

test('it reads no further than it is asked to, and then closes the stream', async () => {
  let [given, isClosed] = [0, false];
  async function* endless() {
    try {
      for (; ; given++) yield gzipSync(page('a'));
    } finally {
      isClosed = true;
    }
  }
  for await (const _ of readWarc(endless())) break;
  expect(given).toBeLessThan(10);
  expect(isClosed).toBe(true);
});

describe('the kind of a stream', () => {
  const zip = (name) => join('PK\x03\x04', Buffer.alloc(26), name, gzipSync(page('a')));
  const dictionary = join([0x5d, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 0], zstdRuns([1, 0, 7], [1]));

  test.each([
    ['plain', page('a')],
    ['plain', join('W?RC', page('a').subarray(4))],
    ['gzip', gzipSync(page('a'))],
    ['gzip', join(gzipSync(page('a')).subarray(5), gzipSync(page('b')))],
    ['wacz', zip('archive/data.warc.gz')],
    ['zstd-dictionary', dictionary],
    [null, join('<pre>\n', page('a'))],
    [null, join('WARC/1.1 is a format')],
    [null, gzipSync('<p>a')],
    [null, join('')],
  ])('%# is %s', async (expected, whole) => {
    const { format, bytes } = await sniffWarc(inChunks(whole, 64));
    const chunks = [];
    for await (const chunk of bytes) chunks.push(chunk);
    expect([format, join(...chunks)]).toEqual([expected, whole]);
  });

  test.each([
    ['WACZ', zip('datapackage.json')],
    ['dictionary', dictionary],
    ['dictionary', zstdRuns([1, 0, 7], [1])],
  ])('%s is refused by name', async (name, bytes) => {
    await expect(read(bytes)).rejects.toMatchObject({
      name: 'WarcError',
      message: expect.stringContaining(name),
    });
  });
});

test('wrong arguments say what to do', async () => {
  expect(() => readWarc('crawl.warc')).toThrow(/createReadStream/);
  expect(() => readWarc([], { status: 404 })).toThrow(/a list such as/);
  expect(() => readWarc([], { statuses: [] })).toThrow(/no option "statuses"/);
  await expect(readWarc(['WARC/'])[Symbol.asyncIterator]().next()).rejects.toThrow(/encoding/);
});

test('the archives of real crawlers', async (context) => {
  needsFolder('warc')(context);
  const results = {};
  for (const name of readdirSync(sharedPath('warc')).filter((each) => each.includes('.warc'))) {
    const found = [];
    const onProblem = ({ code, offset }) => found.push(`${code} at ${offset}`);
    const stream = createReadStream(sharedPath('warc', name));
    for await (const { url, bytes, truncated } of readWarc(stream, { onProblem })) {
      found.push(url, /<title>(.{14})/.exec(Buffer.from(bytes))[1], truncated);
    }
    results[name] = found;
  }
  const example = ['http://example.com/', 'Example Domain', false];
  expect(results).toEqual({
    'example-bad-non-chunked.warc.gz': example,
    'example-iana.org-chunked.warc': ['http://www.iana.org/', 'Internet Assig', false],
    'example-resource.warc.gz': example,
    'example-trunc.warc': ['wrong-length at 1197', ...example],
    'example-wget-bad-target-uri.warc.gz': example,
    'example.warc': example,
    'example.warc.gz': example,
    'post-test.warc.gz': [],
    'whirlwind.warc.gz': ['https://an.wikipedia.org/wiki/Escopete', 'Escopete - Biq', false],
  });
});

test.each([
  ['bytes 0-3/4', false],
  ['bytes 0-3/900', true],
  ['bytes 0-3/*', true],
  ['bytes 4-7/8', true],
])('whether a 206 with the range %s is truncated: %s', async (range, truncated) => {
  const { pages } = await read(page('a', '<p>a', { status: 206, 'Content-Range': range }));
  expect(pages).toMatchObject([{ status: 206, truncated }]);
});

test("a proxy's answer to CONNECT is passed over", async () => {
  const block =
    'HTTP/1.1 200 Connection established\r\n\r\nHTTP/1.1 201\r\nContent-Type: text/html\r\n\r\na';
  const { pages } = await read(warcRecord({ 'WARC-Type': 'response' }, block));
  expect(pages).toMatchObject([{ status: 201, bytes: Uint8Array.of(0x61) }]);
});
