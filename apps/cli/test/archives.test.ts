// What the format allows, and what damage does, is tested in @x/warc.
import { gzipSync } from 'node:zlib';
import { Random } from '@x/test-support/random';
import { htmlResponse, warcRecord } from '@x/test-support/warc';
import { expect, test } from 'vitest';
import { folder, jsonLines, latin1, tagsift } from './run.js';

const TEXTS = ['select', 'p', '-t', '--no-filename'];
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const page = (name, body = `<p>${name}`, headers = {}, warc = {}) =>
  htmlResponse(`https://a.example/${name}`, body, headers, warc);

test.each([
  ['plain', (records) => join('\r\n', ...records)],
  ['gzipped', (records) => join(...records.map((record) => gzipSync(record)))],
])('an archive that is %s gives its pages, under any name and on stdin', async (_, pack) => {
  const stdin = pack([
    warcRecord({ 'WARC-Type': 'warcinfo' }, '<p>no'),
    page('é', latin1('<p>\xe9'), { 'Content-Type': 'TEXT/HTML; charset=latin1' }),
    page('text', '<p>no', { 'Content-Type': 'text/plain' }),
    page('json', '{"a": "<p>no"}'),
    page('gone', '<p>no', { status: 404 }),
    page('x', '<title/><p>b</p>', { 'Content-Type': 'application/xhtml+xml; charset=utf-8' }),
  ]);
  const cwd = folder({ 'crawl.html': stdin });
  for (const args of [[], ['-j1', 'crawl.html'], ['-j2', 'crawl.html']]) {
    expect(await tagsift(['select', 'p', '-t', ...args], { cwd, stdin })).toMatchObject({
      stdout: 'https://a.example/é\té\nhttps://a.example/x\tb\n',
      stderr:
        'Read 2 pages from 6 records. Left out: 1 by HTTP status (see --status), 2 not HTML, 1 without a response.\n',
      exit: 0,
    });
  }
});

test('the CSV of product says how each page of an archive was fetched', async () => {
  const html = '<h1>Teapot</h1><p>24,50 €<p>SKU: T-100 <button>Add to cart</button>';
  const warc = { 'WARC-Date': '2026-01-02T03:04:05Z', 'WARC-Record-ID': '<urn:a>' };
  const cwd = folder({ 'a.warc': page('a', html, {}, warc), 'b.html': html });
  const { stdout } = await tagsift(['product', '--format', 'csv', 'a.warc', 'b.html'], { cwd });
  expect(stdout.split('\n', 3).map((line) => line.split(',').slice(13))).toEqual([
    ['status', 'fetchedAt', 'recordId', 'truncated'],
    ['200', '2026-01-02T03:04:05Z', '<urn:a>', 'false'],
    ['', '', '', ''],
  ]);
});

test('--status takes codes and classes', async () => {
  const stdin = join(...[200, 301, 404, 410].map((status) => page('', `<p>${status}`, { status })));
  const run = (codes) => tagsift([...TEXTS, '-j1', '--status', codes], { stdin });
  expect(await run('3XX, 404')).toMatchObject({ stdout: '301\n404\n', exit: 0 });
  expect(await run('40')).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('"all"'),
    exit: 2,
  });
});

test.each(['-j1', '-j2'])(
  'problems are reported in their turn, and counted, with %s',
  async (jobs) => {
    const [damaged, large, deep, good] = [
      page('a'),
      page('b', 'b'.repeat(2000)),
      page('c', '<i>'.repeat(20)),
      page('d'),
    ].map((record) => gzipSync(record));
    const stdin = join(damaged.subarray(1), large, deep, good);
    const limits = ['--max-input-size', '1K', '--max-depth', '9'];
    const { stdout, stderr, exit } = await tagsift([...TEXTS, ...limits, jobs], { stdin });
    expect({ stdout, exit }).toEqual({ stdout: 'd\n', exit: 2 });
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^tagsift: <stdin>: offset 0: the gzip data is damaged/),
      expect.stringMatching(
        `offset ${damaged.length - 1} .https://a.example/b.: .*Raise --max-input-size`,
      ),
      expect.stringMatching(/^tagsift: <stdin>: https:..a.example.c: .*--max-depth/),
      'Read 1 page from 4 records. Left out: 1 damaged, 1 too large, 1 failed.',
    ]);
  },
);

test('a page that stops its thread is named, and no other is lost', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}`);
  const huge = page('huge');
  const stdin = join(...names.toSpliced(9, 0, '').map((name) => (name ? page(name) : huge)));
  // Ends a thread that is given the page, as a lack of memory would.
  const cwd = folder({
    'stop.cjs': `const { parentPort } = require('node:worker_threads');
      parentPort?.on('message', (message) => {
        if (message.params?.[1].some(({ name }) => name.endsWith('huge'))) process.exit(1);
      });`,
  });
  const env = { NODE_OPTIONS: '--require ./stop.cjs' };
  expect(await tagsift([...TEXTS, '-j2'], { stdin, cwd, env })).toMatchObject({
    stdout: `${names.join('\n')}\n`,
    stderr: expect.stringMatching(
      /^tagsift: <stdin>: \S+huge: its worker thread stopped.*\n.* 1 failed.\n$/,
    ),
    exit: 2,
  });
});

test('many records come out in order from several threads', async () => {
  const random = new Random(1);
  const noise = (count) => Array.from({ length: count }, () => random.between(0, 1e9)).join(' ');
  const names = Array.from({ length: 200 }, (_, index) => `${index}`);
  const records = names.map((name) =>
    gzipSync(page(name, `<p>${name}</p>${noise(name % 50 === 0 ? 90_000 : 900)}`)),
  );
  const { stdout } = await tagsift([...TEXTS, '-j3'], { stdin: join(...records) });
  expect(stdout).toBe(`${names.join('\n')}\n`);
});

test('a page is named and resolved by its URL, and says how it was fetched', async () => {
  const stdin = page('b/', '<a href=c>', {}, { 'WARC-Date': '2026', 'WARC-Record-ID': '<urn:a>' });
  const records = async (...args) => jsonLines((await tagsift([...args, '-j1'], { stdin })).stdout);
  expect(await records('links', '-b', 'https://z.example/', '--format', 'jsonl')).toMatchObject([
    { url: 'https://a.example/b/c', file: 'https://a.example/b/' },
  ]);
  expect(await records('tokens')).toMatchObject([{ tagName: 'a' }]);
  expect(await records('meta')).toMatchObject([
    { status: 200, fetchedAt: '2026', recordId: '<urn:a>', truncated: false },
  ]);
});

test.each([
  ['a web archive', ['edit', 'p', '--remove'], page('a')],
  ['WACZ', ['text', '-j1'], join('PK\x03\x04', Buffer.alloc(26), 'datapackage.json')],
])('%s is refused by %j', async (name, args, stdin) => {
  const run = await tagsift(args, { stdin });
  expect(run).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining(name) });
});
