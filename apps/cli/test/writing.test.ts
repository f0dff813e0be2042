import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  readdirSync,
  statSync,
  symlinkSync,
  watch,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, inShell, read, start, tagsift } from './run.js';

const EDIT = ['edit', 'p', '--set', 'id=x', '-i'];
const RELINK = ['relink', '--from', '/a', '--to', '/a/b', '-i'];

test('--in-place keeps modes and links, skips unchanged files, and changes a file once', async () => {
  const cwd = folder({ 'b.html': '<a href=/a>', 'c.html': '<a href=/z>' });
  chmodSync(join(cwd, 'b.html'), 0o2764);
  symlinkSync('b.html', join(cwd, 'a.html'));
  const { ino } = statSync(join(cwd, 'c.html'));

  const result = await tagsift([...RELINK, '.'], { cwd });
  expect(result).toMatchObject({ stdout: '', stderr: 'Changed 1 of 2 files.\n', exit: 0 });
  expect(read(cwd, 'b.html')).toBe('<a href=/a/b>');
  expect(statSync(join(cwd, 'b.html')).mode & 0o7777).toBe(0o2764);
  expect(lstatSync(join(cwd, 'a.html')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'c.html')).ino).toBe(ino);
});

test('a file with a symbolic link to it is edited at its own address', async () => {
  const cwd = folder({ 'guide/b.html': '<a href=c>' });
  symlinkSync('guide/b.html', join(cwd, 'a.html'));
  await tagsift(['relink', '-b', 'https://site.test/', '-i', '.'], { cwd });
  expect(read(cwd, 'a.html')).toBe('<a href=https://site.test/guide/c>');
});

test('hard links stay one file, which is changed once', async () => {
  const cwd = folder({ 'a.html': '<a href=/a>' });
  linkSync(join(cwd, 'a.html'), join(cwd, 'b.html'));
  await tagsift([...RELINK, '.'], { cwd });
  expect(read(cwd, 'b.html')).toBe('<a href=/a/b>');
  await tagsift(['edit', 'a', '--unset', 'href', '-i', 'b.html'], { cwd });
  expect(read(cwd, 'a.html')).toBe('<a>');
  expect(statSync(join(cwd, 'a.html')).nlink).toBe(2);
});

test('a file stays the same file, and so keeps its extended attributes and ACLs', async () => {
  const cwd = folder({ 'a.html': '<p>' });
  const { ino } = statSync(join(cwd, 'a.html'));
  await tagsift([...EDIT, 'a.html'], { cwd });
  expect(read(cwd, 'a.html')).toBe('<p id="x">');
  expect(statSync(join(cwd, 'a.html')).ino).toBe(ino);
  expect(readdirSync(cwd)).toEqual(['a.html']);
});

test('a file keeps its owner', async () => {
  const cwd = folder({ 'a.html': '<p>' });
  // Only root can give a file away.
  if (process.getuid() === 0) chownSync(join(cwd, 'a.html'), 1234, 5678);
  const { uid, gid } = statSync(join(cwd, 'a.html'));
  await tagsift([...EDIT, '.'], { cwd });
  expect(statSync(join(cwd, 'a.html'))).toMatchObject({ uid, gid, size: '<p id="x">'.length });
});

test('a name may be as long as the system allows', async () => {
  const name = `${'n'.repeat(250)}.html`;
  const cwd = folder({ [name]: '<p>' });
  await tagsift([...EDIT, '.'], { cwd });
  expect(read(cwd, name)).toBe('<p id="x">');
});

test('a read-only file is refused if it would change', async () => {
  const cwd = folder({ 'a.html': '<p>', 'b.html': '<p id=x>', 'c.html': '<p>' });
  for (const name of ['a.html', 'b.html']) chmodSync(join(cwd, name), 0o444);
  const { stderr, exit } = await tagsift([...EDIT, '.'], { cwd });
  expect(stderr).toMatch(/^tagsift: .\/a.html: .*read-only.*\nChanged 1 of 2 files.\n$/);
  expect(exit).toBe(2);
  expect(read(cwd, 'a.html')).toBe('<p>');
});

test.for([
  ['one name', ['a.html']],
  ['two names', ['a.html', 'b.html']],
])('a write that is cut short leaves a file with %s whole', ([, names]) => {
  const page = `<p>${'xy'.repeat(50_000)}`;
  const cwd = folder({ 'a.html': page });
  if (names.length > 1) linkSync(join(cwd, 'a.html'), join(cwd, 'b.html'));
  const { exit, stderr } = inShell('ulimit -f 8; exec "$@"', [...EDIT, 'a.html'], cwd);
  expect(stderr).toContain('a.html: file too large');
  expect(exit).toBe(2);
  expect(read(cwd, 'a.html')).toBe(page);
  expect(readdirSync(cwd)).toEqual(names);
});

test('a write that fails after the backup is undone, and other backups stay', () => {
  const files = { '.tagsift-00000000.bak': 'a', 'a.html': '<p>'.repeat(1000), 'a.html.bak': 'b' };
  const cwd = folder(files);
  const { exit, stderr } = inShell('ulimit -f 8; exec "$@"', [...EDIT, 'a.html'], cwd);
  expect(stderr).toContain('a.html: file too large');
  expect(exit).toBe(2);
  expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, read(cwd, name)]))).toEqual(
    files,
  );
});

test.for(['edit p --set id=x a.html', 'text a.html', 'tokens a.html', 'encode', 'help select'])(
  '`%s` fails if its output is cut short',
  (line) => {
    const cwd = folder({ 'a.html': `<p>${'x'.repeat(5000)}` });
    const { exit, stderr } = inShell('ulimit -f 1; exec "$@" <a.html >out', line.split(' '), cwd);
    expect(stderr).toBe('tagsift: cannot write the output: file too large\n');
    expect(exit).toBe(2);
  },
);

test.for(
  ['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap((signal) => ['1', '2'].map((jobs) => [signal, jobs])),
)('%s stops a run with %s jobs, and leaves each file wholly old or new', async ([signal, jobs]) => {
  const [before, after] = ['<p>'.repeat(200), '<p id="x">'.repeat(200)];
  const names = Array.from({ length: 500 }, (_, n) => `${1000 + n}.html`);
  const cwd = folder(Object.fromEntries(names.map((name) => [name, before])));
  const child = start([...EDIT, '-j', jobs, '.'], { cwd });
  // The first thing to happen in the folder is that a temporary file appears.
  const watcher = watch(cwd);
  await once(watcher, 'change');
  child.kill(signal);
  watcher.close();

  expect(await once(child, 'close')).toEqual([null, signal]);
  expect(readdirSync(cwd)).toEqual(names);
  for (const name of names) expect(read(cwd, name)).toBeOneOf([before, after]);
  expect(read(cwd, names.at(-1))).toBe(before);
});
