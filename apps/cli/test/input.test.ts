import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { folder, latin1, output, start, tagsift } from './run.js';

const EDIT = ['edit', 'body', '--set', 'id=x'];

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

  test.for(['text', 'tokens'])('gets a warning from %s', async (name) => {
    const { stderr, exit } = await tagsift([name], { stdin: png });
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

  test.for([
    '<script src="a.js"/><p>a',
    `${html}<p><a id="top"/>a</p>`,
    `${html}<p><![CDATA[a]]></p>`,
    '<?xml version="1.0"?><title><![CDATA[a]]></title>',
  ])('read as HTML gets a warning: %s', async (stdin) => {
    for (const args of [['links'], EDIT]) {
      expect((await tagsift(args, { stdin })).stderr).toMatch(/^tagsift: warning: .*--xhtml/);
    }
  });

  test.for([
    `${html}<p>a<br/><img src="a"/><svg><path/><![CDATA[b]]></svg></p>`,
    `${html}<script src="a.js"/></script><p><a href=/b/>b</a><span/></p>`,
    `${html}<script>//<![CDATA[\n"<div/>"\n//]]></script><!-- <b/> -->`,
    '<!DOCTYPE html><div/>a',
  ])('gets no warning where it is not, or reads the same: %s', async (stdin) => {
    expect((await tagsift(['text'], { stdin })).stderr).toBe('');
  });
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

test.for([
  '<?xml version="1.0"?>\n<?xml-stylesheet href="a.xsl"?>\n<!-- a > b -->\n<rss version="2.0">',
  '<feed xmlns="http://www.w3.org/2005/Atom"><title/>a',
  '\ufeff<urlset><url><loc>/a</loc></url></urlset>',
  '<rdf:RDF>',
  '<?xml version="1.0"?><!DOCTYPE catalog [<!ENTITY a "b">]><catalog>',
])('XML gets one warning: %j', async (stdin) => {
  const { stderr, exit } = await tagsift(['text'], { stdin });
  expect(stderr).toMatch(/^tagsift: warning: <stdin>: this is XML.*\n$/);
  expect(exit).toBe(0);
});

test('--default-encoding is only for pages that declare none', async () => {
  const cwd = folder({ a: latin1('<p>\xe9'), b: '<meta charset=utf-8><p>é' });
  const args = ['select', 'p', '-t', '--no-filename', 'a', 'b'];
  expect((await tagsift(args, { cwd })).stderr).toContain('--default-encoding');
  expect(await tagsift([...args, '--default-encoding', 'latin1'], { cwd })).toMatchObject({
    stdout: 'é\né\n',
    stderr: '',
  });
});
