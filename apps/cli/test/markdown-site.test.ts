import { mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { htmlResponse } from '@x/test-support/warc';
import { describe, expect, test } from 'vitest';
import { folder, jsonLines, read, tagsift } from './run.js';

function filesIn(root: string) {
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(root, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, read(root, name).trimEnd()]));
}

async function convert(cwd: string, ...args: string[]) {
  const run = await tagsift(['markdown', '--out-dir', 'md', ...args], { cwd });
  return { ...run, files: filesIn(join(cwd, 'md')) };
}

const links = (...urls: string[]) => urls.map((url) => `<a href="${url}">x</a>`).join(' ');
const written = (...urls: string[]) => urls.map((url) => `[x](${url})`).join(' ');

describe('markdown --out-dir', () => {
  const site = {
    'site/index.html': links('a b/brew.html?v=1#s2', '/a%20b/brew', 'f (1).pdf#page=2', '100%.png'),
    'site/a b/brew.html': `${links('../', '#s2', '#gone', 'https://b.example/')}<h2 id=s2>Hot water</h2><img src=/pot.png>`,
  };

  test.each(['1', '2'])('links lead to the new files and the old, with %s jobs', async (jobs) => {
    const { files, stdout, stderr, exit } = await convert(folder(site), 'site', '-j', jobs);
    expect(files).toEqual({
      'index.md': written(
        'a%20b/brew.md#hot-water',
        'a%20b/brew.md',
        '../site/f%20%281%29.pdf#page=2',
        '../site/100%25.png',
      ),
      'a b/brew.md': `${written('../index.md', '#hot-water', 'brew.md', 'https://b.example/')}\n\n## Hot water\n\n![](../../site/pot.png)`,
    });
    expect([stdout, stderr, exit]).toEqual(['', 'Wrote 2 files to md.\n', 0]);
  });

  test('with -b, what is no page gets its URL', async () => {
    const cwd = folder({
      'site/index.html': links('/docs/a.html', 'a.png'),
      'site/a.html': '<p>a',
    });
    const { files } = await convert(cwd, 'site', '-b', 'https://a.example/docs/');
    expect(files['index.md']).toBe(written('a.md', 'https://a.example/docs/a.png'));
  });

  test('the pages of an archive go under their host and path, each in a file of its own', async () => {
    const pages = [
      ['https://a.example/', links('/tea?p=2#h', '/tea?p=3', 'http://a.example/Tea', '/a(1).png')],
      ['https://a.example/tea?p=2', '<h1 id=h>Two</h1>'],
      ['https://a.example/tea', '<p>one'],
      ['https://a.example/Tea', '<p>upper'],
      ['https://a.example:81/..%2F..%2Fout/tea.md/a', '<p>in'],
    ];
    const cwd = folder({
      'a.warc': Buffer.concat(pages.map(([url, html]) => htmlResponse(url, html))),
    });
    expect((await convert(cwd, 'a.warc')).files).toEqual({
      'a.example/index.md': written(
        'tea_p%3D2.md#two',
        'https://a.example/tea?p=3',
        'Tea-2.md',
        'https://a.example/a\\(1\\).png',
      ),
      'a.example/tea_p=2.md': '# Two',
      'a.example/tea.md': 'one',
      'a.example/Tea-2.md': 'upper',
      'a.example_81/.._.._out/tea.md_/a.md': 'in',
    });
  });

  test('no input is replaced', async () => {
    const cwd = folder({ 'md/a.html': '<p>page', 'md/a.md': '<p>input' });
    const { files } = await convert(cwd, 'md/a.html', 'md/a.md');
    expect(files).toMatchObject({ 'a.md': '<p>input', 'a-2.md': 'page', 'a.md.md': 'input' });
  });

  test('nothing is written through a symbolic link', async () => {
    const cwd = folder({ 'site/a.html': '<p>a', 'site/sub/b.html': '<p>b', 'other/a.md': 'kept' });
    mkdirSync(join(cwd, 'md'));
    symlinkSync('../other/a.md', join(cwd, 'md/a.md'));
    symlinkSync('../other', join(cwd, 'md/sub'));
    const { stderr, exit } = await convert(cwd, 'site');
    expect(filesIn(join(cwd, 'other'))).toEqual({ 'a.md': 'kept' });
    expect(stderr).toContain('cannot write md/sub/b.md: sub is a symbolic link\nWrote 1 file');
    expect(exit).toBe(2);
  });
});

describe('chunk', () => {
  test('the chunks of the main content cite the page', async () => {
    const text = 'Warm the pot first, and then pour the water over the leaves. '.repeat(4);
    const html = `<nav>${links('/')}</nav><main><h2 id="é 1%">One</h2><p>${text}<h2 id=b>Two</h2><p>${text}</main>`;
    const cwd = folder({ 'site/tea.html': html });
    const args = [
      'chunk',
      '--main',
      '--headline',
      '--max-length',
      '300',
      '-b',
      'https://a.example/',
    ];
    const chunks = jsonLines((await tagsift([...args, 'site'], { cwd })).stdout);
    expect(chunks).toMatchObject([
      { file: 'site/tea.html', url: 'https://a.example/tea.html#%C3%A9%201%25', headings: ['One'] },
      { url: 'https://a.example/tea.html#b', start: html.indexOf('<h2 id=b') },
    ]);
  });
});
