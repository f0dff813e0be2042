import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@x/test-support/random';
import { applyPatch, parsePatch } from 'diff';
import { expect, test } from 'vitest';
import { anchorsOf, unifiedDiff } from '../src/rewrite/diff.js';
import { folder, latin1, read, tagsift } from './run.js';

const EDIT = ['edit', 'p', '--set', 'title=é'];

function git(cwd: string, args: string[], input?: Uint8Array) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  execFileSync('git', args, { cwd, input, env, stdio: 'pipe' });
}

test('a diff has three lines of context, and only the files that change', async () => {
  const cwd = folder({ 'a.html': '1\n2\n3\n4\n<p>\n5\n6\n7\n8\n', 'b.html': 'x' });
  expect(await tagsift([...EDIT, '--dry-run', '.'], { cwd })).toMatchObject({
    stdout:
      '--- a/a.html\n+++ b/a.html\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-<p>\n+<p title="é">\n 5\n 6\n 7\n',
    stderr: 'Would change 1 of 2 files.\n',
    exit: 0,
  });
});

test('git applies the diff, with the same result as --in-place', async () => {
  const files = {
    'crlf.html': 'a\r\n<p>\r\nb\r\n',
    'cr.html': 'a\r<p>\rb\r',
    'no-end.html': 'a\n<p>',
    'no-end-later.html': '<p>\na',
    'bom.html': '\ufeff<p>\n',
    'gbk.html': latin1('<meta charset=gbk>\xd6\xd0\n<p>\xce\xc4\xff\n'),
    'utf-16.html': Buffer.from(`\ufeff${'上\r\n<p>\r\n'.repeat(200)}`, 'utf16le'),
    'dashes.html': '-- a\n<p>\n++ b\n\n',
    'a b/ "静"\t\\\n.html': '<p>\n',
    'a b/c d.html': '<p>\n',
  };
  const [patched, edited] = [folder(files), folder(files)];
  const { bytes } = await tagsift([...EDIT, '--dry-run', '-j', '2', '.'], { cwd: patched });
  git(patched, ['apply'], bytes);
  await tagsift([...EDIT, '-i', '.'], { cwd: edited });
  for (const [name, before] of Object.entries(files)) {
    expect(readFileSync(join(patched, name))).toEqual(readFileSync(join(edited, name)));
    expect(readFileSync(join(patched, name))).not.toEqual(Buffer.from(before));
  }
});

test('git applies it in a subfolder of a repository, however the files were named', async () => {
  const names = ['a.html', 'b.html', 'c.html', 'd.html'];
  const root = folder(Object.fromEntries(names.map((name) => [`web/site/${name}`, '<p>\n'])));
  const cwd = join(root, 'web');
  git(root, ['init']);
  symlinkSync('site', join(cwd, 'link'));
  const paths = ['./site//a.html', join(cwd, 'site/b.html'), '../web/site/c.html', 'link/d.html'];
  const { bytes } = await tagsift([...EDIT, '--dry-run', ...paths, 'site/a.html'], { cwd });
  git(cwd, ['apply'], bytes);
  for (const name of names) expect(read(cwd, `site/${name}`)).toBe('<p title="é">\n');
});

test('a terminal gets the diff as text', async () => {
  const stdin = latin1('<meta charset=gbk><p>\xd6\xd0');
  const { stdout } = await tagsift([...EDIT, '--dry-run'], { stdin, terminal: true });
  expect(stdout).toContain('<p title="é">中');
});

function diffOf(before: string, changes) {
  let after = '';
  let offset = 0;
  for (const { start, end, text } of changes) {
    after += before.slice(offset, start) + text;
    offset = end;
  }
  after += before.slice(offset);
  return { after, diff: unifiedDiff('a', before, after, anchorsOf(before, changes)) };
}

test('any changes give a diff that makes them', () => {
  const random = new Random(11);
  const text = (length: number) =>
    Array.from({ length }, () => random.pick([...'ab\n\n'])).join('');
  for (let run = 0; run < 100; run++) {
    const before = text(random.pick([0, 5, 600, 5000]));
    const changes = [{ start: 0, end: 0, text: 'c' }];
    for (let start = 0; start < before.length; ) {
      const end = Math.min(before.length, start + random.pick([0, 0, 1, 3, 9, 2500]));
      changes.push({ start, end, text: text(random.pick([0, 1, 4])) });
      start = end + random.pick([0, 2, 30, 300]);
    }
    const { after, diff } = diffOf(before, changes);
    expect(applyPatch(before, diff)).toBe(after);
  }
});

test('a long page of lines that repeat shows just the lines that change', () => {
  const row = '<tr>\n<td>a\n<td>b\n';
  const changes = Array.from({ length: 20_000 }, (_, n) => {
    const start = n * row.length + row.indexOf('a');
    return { start, end: start + 1, text: 'c\n<td>a2' };
  });
  const [{ hunks }] = parsePatch(diffOf(row.repeat(changes.length), changes).diff);
  const removed = hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith('-')));
  expect(removed).toEqual(changes.map(() => '-<td>a'));
});
