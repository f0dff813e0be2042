import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, latin1, MAIN, output, tagsift } from './run.js';

const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

test('edit sets and unsets attributes, and writes text as text', async () => {
  const args = ['edit', 'p', '--set', 'id=a=b', '--unset', 'class', '--text', '<&'];
  expect(await output(args, '<P class=k>x</P>\r\n')).toBe('<P id="a=b">&lt;&amp;</P>\r\n');
});

test('of --set and --unset for one attribute, the later wins', async () => {
  const [set, unset] = ['--set=id=b', '--unset=ID'];
  expect(await output(['edit', 'p', set, unset], '<p id=a>')).toBe('<p>');
  expect(await output(['edit', 'p', unset, set], '<p id=a>')).toBe('<p id=b>');
});

test('matches may be inside one another', async () => {
  const page = '<div>a<div>b</div></div>c';
  expect(await output(['edit', 'div', '--remove'], page)).toBe('c');
  expect(await output(['edit', 'div', '--text', '', '--set', 'id=x'], page)).toBe(
    '<div id="x"></div>c',
  );
});

test.for([
  ['GBK', (value) => latin1(`<meta charset=gbk>\xd6\xd0<a title="${value}">`), '\xce\xc4'],
  ['windows-1252', (value) => latin1(`<meta charset=latin1>\xe9<a title="${value}">`), '&#25991;'],
  ['UTF-16', (value) => Buffer.from(`\ufeffé\r\n<a title="${value}">`, 'utf16le'), '文'],
  ['UTF-8', (value) => latin1(`\xef\xbb\xbf\xff<a title="${value}">`), '\xe6\x96\x87'],
])('a page in %s keeps its encoding and its other bytes', async ([, page, written]) => {
  const { bytes } = await tagsift(['edit', 'a', '--set', 'title=文'], { stdin: page('x') });
  expect(bytes).toEqual(page(written));
});

test('relink changes a prefix wherever a URL stands', async () => {
  const page = (to: string) =>
    `<img srcset="${to}a 1x, /b 2x" style="background:url(${to}c)">/old/`;
  expect(await output(['relink', '--from', '/old/', '--to', '/$&/'], page('/old/'))).toBe(
    page('/$&amp;/'),
  );
});

test('relink makes URLs absolute, and leaves those that are', async () => {
  expect(
    await output(['relink', '-b', 'https://site.test/d/'], '<a href=x><a href=HTTP://A.test>'),
  ).toBe('<a href=https://site.test/d/x><a href=HTTP://A.test>');
});

test('relink leaves a bare fragment, and an absolute URL whose query is not ASCII', async () => {
  const page = (prefix: string) =>
    latin1(`<meta charset=gbk><a href="#top"><a href=" #"><a href="HTTP://A.test?\xd6\xd0">
      <a href="${prefix}x#top">`);
  const { bytes } = await tagsift(['relink', '-b', 'https://site.test/'], { stdin: page('') });
  expect(bytes).toEqual(page('https://site.test/'));
});

test('relink resolves a URL that has a scheme but is relative', async () => {
  expect(await output(['relink', '-b', 'https://site.test/d/'], '<a href=https:x>')).toBe(
    '<a href=https://site.test/d/x>',
  );
});

test('--in-place keeps modes and links, skips unchanged files, and changes a file once', async () => {
  const cwd = folder({ 'b.html': '<a href=/a>', 'c.html': '<a href=/z>' });
  chmodSync(join(cwd, 'b.html'), 0o764);
  symlinkSync('b.html', join(cwd, 'a.html'));
  const { ino } = statSync(join(cwd, 'c.html'));

  const result = await tagsift(['relink', '--from', '/a', '--to', '/a/b', '--in-place', '.'], {
    cwd,
  });
  expect(result).toMatchObject({ stdout: '', stderr: 'Changed 1 of 2 files.\n', exit: 0 });
  expect(read(cwd, 'b.html')).toBe('<a href=/a/b>');
  expect(statSync(join(cwd, 'b.html')).mode & 0o777).toBe(0o764);
  expect(lstatSync(join(cwd, 'a.html')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'c.html')).ino).toBe(ino);
});

test('a refused edit leaves its file whole, and does not stop the others', async () => {
  const cwd = folder({ 'a.html': '<p id=x>1</p><script id=x></script>', 'b.html': '<p id=x></p>' });
  const { stderr, exit } = await tagsift(['edit', '#x', '--text', '</script>', '-i', '.'], { cwd });
  expect(stderr).toMatch(/^tagsift: .\/a.html: Cannot edit/);
  expect(exit).toBe(2);
  expect(read(cwd, 'a.html')).toBe('<p id=x>1</p><script id=x></script>');
  expect(read(cwd, 'b.html')).toBe('<p id=x>&lt;/script&gt;</p>');
});

test('a write that is cut short leaves the file whole', () => {
  const page = `<p>${'x'.repeat(100_000)}`;
  const cwd = folder({ 'a.html': page });
  const command = [process.execPath, MAIN, 'edit', 'p', '--set', 'id=x', '-i', 'a.html'];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], {
    cwd,
  });
  expect(`${stderr}`).toContain('a.html: file too large');
  expect(status).toBe(2);
  expect(read(cwd, 'a.html')).toBe(page);
  expect(readdirSync(cwd)).toEqual(['a.html']);
});
