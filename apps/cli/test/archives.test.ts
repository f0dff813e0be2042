import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { needsFolder } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { sharedPath } from '@x/test-support/shared';
import { htmlResponse, warcRecord } from '@x/test-support/warc';
import { describe, expect, test } from 'vitest';
import { folder, jsonLines, latin1, output, tagsift } from './run.js';

const TEXTS = ['select', 'p', '-t', '--no-filename'];
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const page = (name, body = `<p>${name}`, headers = {}, warc = {}) =>
  htmlResponse(`https://a.example/${name}`, body, headers, warc);

function chunked(body) {
  const [first, rest] = [Buffer.from(body).subarray(0, 3), Buffer.from(body).subarray(3)];
  return join(
    '3;a=b\r\n',
    first,
    `\r\n${rest.length.toString(16)}\r\n`,
    rest,
    '\r\n0\r\nA: b\r\n\r\n',
  );
}

test.each([
  ['plain', (records) => join(...records)],
  ['gzipped by record', (records) => join(...records.map((record) => gzipSync(record)))],
  ['gzipped whole', (records) => gzipSync(join(...records))],
])('an archive that is %s gives its pages, under any name and on stdin', async (_, pack) => {
  const archive = pack([
    warcRecord({ 'WARC-Type': 'warcinfo' }, '<p>no'),
    warcRecord(
      { 'WARC-Type': 'request' },
      'GET / HTTP/1.1\r\nContent-Type: text/html\r\n\r\n<p>no',
    ),
    page('é', latin1('<p>\xe9'), { 'Content-Type': 'TEXT/HTML; charset=latin1' }),
    page('text', '<p>no', { 'Content-Type': 'text/plain' }),
    page('x', '<title/><p>b</p>', { 'Content-Type': 'application/xhtml+xml; charset=utf-8' }),
    warcRecord(
      { 'WARC-Type': 'resource', 'WARC-Target-URI': 'urn:c', 'Content-Type': 'text/html' },
      '<p>c',
    ),
    warcRecord(
      { 'WARC-Type': 'response', 'WARC-Target-URI': 'urn:d' },
      'HTTP/1.1 100 Go\n\nHTTP/1.0 404 No\n\n<p>d',
    ),
  ]);
  const stdout = 'https://a.example/é\té\nhttps://a.example/x\tb\nurn:c\tc\nurn:d\td\n';
  const cwd = folder({ 'crawl.html': archive });
  expect(await output(['select', 'p', '-t'], archive)).toBe(stdout);
  for (const jobs of ['1', '2']) {
    const run = await tagsift(['select', 'p', '-t', '-j', jobs, 'crawl.html'], { cwd });
    expect(run).toMatchObject({ stdout, stderr: '', exit: 0 });
  }
});

test('bodies are undone, also if the crawler has done that and left the header', async () => {
  const body = 'Bad <p>a';
  const as = (coding) => ({ 'Content-Encoding': coding });
  const inChunks = { 'Transfer-Encoding': 'chunked' };
  const records = [
    page('a', chunked(body), inChunks),
    page('a', '0\n<p>a', inChunks),
    page('a', '3 <p>a', as('br')),
    page('a', body, { 'Content-Type': 'text/plain', 'content-type': 'text/html' }),
    warcRecord(
      { 'WARC-Type': 'response' },
      join('\r\nHTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n', gzipSync('<p>a')),
    ),
    page('a', chunked(brotliCompressSync(body)), { ...inChunks, ...as('br') }),
    page('a', gzipSync(body), as('X-GZIP')),
    page('a', deflateSync(body), as('deflate')),
    page('a', deflateRawSync(body), as('deflate')),
    page('a', gzipSync(body).subarray(0, -8), as('gzip'), { 'WARC-Truncated': 'length' }),
    ...['gzip', 'br', 'deflate', 'zstd'].map((name) =>
      page('a', body, { ...inChunks, ...as(name) }),
    ),
  ];
  expect(await output(TEXTS, join(...records))).toBe('a\n'.repeat(records.length));
});

describe('a bad record is reported by its offset, and the rest are read', () => {
  const good = page('b').toString('latin1');
  const withLength = (length) => good.replace(/Length: \d+/, `Length: ${length}`);
  const flipped = gzipSync(page('b')).map((byte, at) => (at === 40 ? ~byte : byte));
  test.each([
    ['too short a length', withLength(20), 'does not end where its Content-Length says'],
    ['too long a length', withLength(130), 'does not end where its Content-Length says'],
    ['a length past the end', withLength(99_999), 'is cut short'],
    ['no length', withLength('x'), 'no valid Content-Length'],
    ['half a header', good.slice(0, 60), 'no whole record starts here'],
    ['no record', 'junk\r\n', 'no whole record starts here'],
    ['a large page', page('b', 'b'.repeat(2000)), 'Raise --max-input-size'],
    ['a page that inflates', page('b', gzipSync('b'.repeat(2000))), 'once inflated'],
    ['a damaged body', page('b', gzipSync('<p>b').subarray(0, 14)), 'gzip body is damaged'],
    [
      'damaged chunks',
      page('b', '1\r\nb\r\nzz\r\n', { 'Transfer-Encoding': 'chunked' }),
      'chunked body',
    ],
    ['a segment', page('b', 'b', {}, { 'WARC-Segment-Number': 1 }), 'split over several records'],
    ['a damaged member', flipped, 'gzip data is damaged', gzipSync],
    [
      'a member that stops short',
      gzipSync(page('b')).subarray(0, -12),
      'gzip data is damaged',
      gzipSync,
    ],
  ])('%s', async (_, bad, message, pack = (record) => record) => {
    const first = pack(page('a'));
    const stdin = join(first, bad, pack(page('c')));
    const { stdout, stderr, exit } = await tagsift([...TEXTS, '--max-input-size', '1K', '-j1'], {
      stdin,
    });
    expect({ stdout, exit }).toEqual({ stdout: 'a\nc\n', exit: 2 });
    expect(stderr).toMatch(
      new RegExp(`^tagsift: <stdin>: offset ${first.length}\\b.*${message}.*\n$`),
    );
  });

  test('a member that stops short at any point costs only its own record', async () => {
    const member = gzipSync(page('b'));
    const lengths = Array.from({ length: member.length - 22 }, (_, index) => index + 12);
    const stdin = join(
      ...lengths.flatMap((length) => [gzipSync(page('a')), member.subarray(0, length)]),
    );
    const { stdout, exit } = await tagsift([...TEXTS, '-j1'], { stdin });
    expect({ stdout, exit }).toEqual({ stdout: 'a\n'.repeat(lengths.length), exit: 2 });
  });

  test.each([(record) => record, gzipSync])('an archive that is cut off: %#', async (pack) => {
    const stdin = join(pack(page('a')), pack(page('b'))).subarray(0, -20);
    expect(await tagsift(TEXTS, { stdin })).toMatchObject({ stdout: 'a\n', exit: 2 });
  });
});

test('many records come out in order from several threads', async () => {
  const random = new Random(1);
  const noise = (count) => Array.from({ length: count }, () => random.between(0, 1e9)).join(' ');
  const names = Array.from({ length: 200 }, (_, index) => `${index}`);
  const records = names.map((name) =>
    gzipSync(page(name, `<p>${name}</p>${noise(name % 50 === 0 ? 90_000 : 900)}`)),
  );
  expect(await output([...TEXTS, '-j3'], join(...records))).toBe(`${names.join('\n')}\n`);
});

test('a page is named and resolved by its address, whatever --base says', async () => {
  const stdin = page('b/', '<a href=c>');
  const [link] = jsonLines(
    await output(['links', '-b', 'https://z.example/', '--format', 'jsonl'], stdin),
  );
  expect(link).toMatchObject({ url: 'https://a.example/b/c', file: 'https://a.example/b/' });
  expect(jsonLines(await output(['tokens'], stdin))).toMatchObject([{ tagName: 'a' }]);
});

test('an archive may start with a blank line', async () => {
  expect(await output(['select', 'p', '-t'], join('\r\n', page('a')))).toBe(
    'https://a.example/a\ta\n',
  );
});

test('an archive is not edited', async () => {
  const run = await tagsift(['edit', 'p', '--remove'], { stdin: page('a') });
  expect(run).toMatchObject({
    exit: 2,
    stdout: '',
    stderr: expect.stringContaining('a web archive'),
  });
});

test('the archives of real crawlers', async (context) => {
  needsFolder('warc')(context);
  const example = { stdout: 'http://example.com/\tExample Domain\n', exit: 0 };
  const expected = {
    'example-bad-non-chunked.warc.gz': example,
    'example-iana.org-chunked.warc': {
      stdout: 'http://www.iana.org/\tInternet Assigned Numbers Authority\n',
      exit: 0,
    },
    'example-resource.warc.gz': example,
    'example-trunc.warc': { stderr: expect.stringContaining('offset 1197'), exit: 2 },
    'example-wget-bad-target-uri.warc.gz': example,
    'example.warc': example,
    'example.warc.gz': example,
    'post-test.warc.gz': { stdout: '', exit: 0 },
    'whirlwind.warc.gz': {
      stdout: expect.stringContaining('wiki/Escopete\tEscopete - Biquipedia'),
      exit: 0,
    },
  };
  const runs = {};
  for (const name of readdirSync(sharedPath('warc')).filter((each) => each.includes('.warc'))) {
    const stdin = readFileSync(sharedPath('warc', name));
    runs[name] = await tagsift(['select', 'title', '-t', '-j1'], { stdin });
  }
  expect(runs).toMatchObject(expected);
});
