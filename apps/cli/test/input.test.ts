import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { folder, latin1, output, start, tagsift } from './run.js';

const EDIT = ['edit', 'body', '--set', 'id=x'];

/** Names each page on stderr as it is opened. */
const COUNT_OPENS = `const fs = require('node:fs');
for (const name of ['open', 'openSync']) {
  const open = fs[name];
  fs[name] = (path, ...rest) => {
    if (/\\.html/.test(path)) console.error(String(path));
    return open(path, ...rest);
  };
}`;

describe('gzip', () => {
  test('is inflated by its first bytes, whatever the name', async () => {
    const page = Buffer.concat([gzipSync('<p>one'), gzipSync('<p>two')]);
    const cwd = folder({ 'a.html': page });
    expect((await tagsift(['text', 'a.html'], { cwd })).stdout).toBe('one\n\ntwo\n');
    expect(await output(['tokens'], page)).toContain('"text":"two"');
  });

  test('is known even if its first byte comes alone', async () => {
    const page = gzipSync('<p>one');
    const child = start(['text']);
    child.stdin.write(page.subarray(0, 1));
    await setTimeout(500);
    child.stdin.end(page.subarray(1));
    expect(await text(child.stdout)).toBe('one\n');
  });

  test('counts against --max-input-size as it is inflated', async () => {
    const cwd = folder({ big: gzipSync('x'.repeat(1e6)), small: gzipSync('x') });
    const { stderr, exit } = await tagsift(['text', '--max-input-size', '10K', 'big'], { cwd });
    expect(stderr).toMatch(/inflated.*--max-input-size/);
    expect(exit).toBe(2);
    expect((await tagsift(['text', '--max-input-size', '1', 'small'], { cwd })).stdout).toBe('x\n');
  });

  test.for(['text', 'tokens'])('that is cut short fails %s', async (name) => {
    const { stderr, exit } = await tagsift([name], { stdin: gzipSync('<p>one').subarray(0, -9) });
    expect(stderr).toMatch(/^tagsift: <stdin>: This gzip file is damaged.*\n$/);
    expect(exit).toBe(2);
  });
});

describe('what is not text', () => {
  const png = latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR');

  test.for([
    ['PNG', png],
    ['PDF', Buffer.from('%PDF-1.4\n1 0 obj <</Type /Catalog>>')],
    ['ZIP', latin1('PK\x03\x04\x14\0')],
    ['gzip', gzipSync('<body>')],
    ['binary data', deflateSync(Array.from({ length: 999 }, (_, n) => n ** 3).join())],
    ['--encoding utf-16le', Buffer.from('<body>Hi', 'utf16le')],
  ])('is not edited, and the message says "%s"', async ([cause, bytes]) => {
    const cwd = folder({ 'a.html': bytes });
    const { stderr, exit } = await tagsift([...EDIT, '-i', '.'], { cwd });
    expect(stderr).toMatch(/^tagsift: .\/a.html: .*\n$/);
    expect(stderr).toContain(cause);
    expect(exit).toBe(2);
    expect(readFileSync(join(cwd, 'a.html'))).toEqual(bytes);
  });

  test.for(['BMW <body>', '<body>\0\0\0\0\x08', 'a\0b<body>'])(
    'does not include %j',
    async (page) => {
      expect(await output(EDIT, page)).toContain('id="x"');
    },
  );

  test('does not include UTF-16 that says so, or is said to be', async () => {
    const utf16 = (page: string) => Buffer.from(page, 'utf16le');
    for (const [start, ...flags] of [['\ufeff'], ['<?xml?>'], ['', '--encoding=utf-16le']]) {
      const { bytes } = await tagsift([...EDIT, ...flags], { stdin: utf16(`${start}<body>`) });
      expect(bytes).toEqual(utf16(`${start}<body id="x">`));
    }
  });

  test.for(['text', 'tokens'])('is refused by %s, unless by force', async (name) => {
    expect(await tagsift([name], { stdin: png })).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/^tagsift: <stdin>: .*PNG.*add --force.\n$/),
      exit: 2,
    });
    const { stdout, stderr, exit } = await tagsift([name, '--force'], { stdin: png });
    expect(stdout).toContain('IHDR');
    expect(stderr).toMatch(/^tagsift: warning: <stdin>: .*PNG.*\n$/);
    expect(exit).toBe(0);
  });
});

describe('XHTML', () => {
  const html = '<html xmlns="http://www.w3.org/1999/xhtml">';

  test('is known by the extension, and edited as such', async () => {
    const cwd = folder({ 'a.XHTML': '<title/><p>a</p>', 'b.xhtml.gz': gzipSync('<title/>b') });
    expect(
      await tagsift(['text', '--no-filename', 'a.XHTML', 'b.xhtml.gz'], { cwd }),
    ).toMatchObject({
      stdout: 'a\n\nb\n',
      stderr: '',
    });
    expect((await tagsift(['edit', 'p', '--text', 'c', 'a.XHTML'], { cwd })).stdout).toBe(
      '<title/><p>c</p>',
    );
  });

  test('is tokenized as such with --xhtml', async () => {
    expect(await output(['tokens', '--xhtml'], '<script/><p>')).toContain('"tagName":"p"');
  });

  test('is read and edited as such if it says so, but parsed and checked as in a browser', async () => {
    const page = `${html}<title/><p>a</p>`;
    expect(await output(['text'], page)).toBe('a\n');
    expect(await output(['sanitize'], page)).toBe('<p>a</p>');
    expect(await output(['edit', 'p', '--text', 'b'], page)).toBe(`${html}<title/><p>b</p>`);
    expect(await output(['tokens'], page)).toContain('"text":"<p>a</p>"');
    expect(await tagsift(['parse', '--format', 'html'], { stdin: page })).toMatchObject({
      stdout: expect.stringContaining('<title>&lt;p&gt;a'),
      stderr: expect.stringMatching(/^tagsift: warning: .*add --xhtml/),
    });
    expect((await tagsift(['check'], { stdin: page })).stdout).toContain('non-void-html-element');
  });

  test('that does not say so gets a warning', async () => {
    for (const args of [['links'], EDIT]) {
      const { stderr } = await tagsift(args, { stdin: '<script src="a.js"/><p>a' });
      expect(stderr).toMatch(/^tagsift: warning: .*--xhtml/);
    }
  });

  test('is not edited if its self-closed tags are of both kinds', async () => {
    const stdin = `${html}<title/><a href="x"/>Shop</a>`;
    expect(await tagsift(['edit', 'a', '--text', 'b'], { stdin })).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('--xhtml'),
      exit: 2,
    });
  });
});

test('rows without their table are edited as a fragment, but parsed as in a browser', async () => {
  const rows = '<tr><td>a</td></tr>';
  expect(await output(['edit', 'td', '--text', 'b'], rows)).toBe('<tr><td>b</td></tr>');
  expect(await output(['parse', '--format', 'html'], rows)).toContain('<body>a</body>');
});

test('a file is opened once', async () => {
  const cwd = folder({ 'a.html': '<p>a', 'b.html.gz': gzipSync('<p>b'), 'count.cjs': COUNT_OPENS });
  const env = { NODE_OPTIONS: '--require ./count.cjs' };
  for (const files of [['a.html'], ['a.html', 'b.html.gz']]) {
    const { stderr } = await tagsift(['text', ...files], { cwd, env });
    expect(stderr.trim().split('\n')).toEqual(files);
  }
});

test.for([
  'From: <Saved by Blink>\r\nSubject: A\r\n b\r\nContent-Type: multipart/related;\r\n\ttype="text/html"\r\n\r\n',
  '\ufeffmime-version: 1.0\ncontent-transfer-encoding: Quoted-Printable\n\n<p class=3Da>',
])('MHTML is refused by every kind of command: %j', async (stdin) => {
  for (const args of [['text'], ['tokens'], EDIT]) {
    expect(await tagsift(args, { stdin })).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('MHTML'),
      exit: 2,
    });
  }
});

test('a page about MHTML is not refused', async () => {
  expect(await output(['text'], 'Note: this\n<pre>\nContent-Type: multipart/related')).toContain(
    'multipart',
  );
});

test('--default-encoding is only for pages that declare none', async () => {
  const cwd = folder({ a: latin1('<p>\xe9'), b: '<meta charset=utf-8><p>é' });
  const args = ['select', 'p', '-t', '--no-filename', 'a', 'b'];
  expect(await tagsift([...args, '--default-encoding', 'koi8-r'], { cwd })).toMatchObject({
    stdout: 'И\né\n',
    stderr: '',
  });
});
