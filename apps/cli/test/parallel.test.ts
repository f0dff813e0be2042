import { cpSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_SHARED_SIZE, threadsFor } from '../src/pages/parallel.js';
import { folder, latin1, MAIN, tagsift } from './run.js';

const pages = Object.fromEntries(
  Array.from({ length: 60 }, (_, n) => [
    `${n}.html`,
    latin1(
      `<meta charset=utf-8><a href=/${n}>${n % 20 ? 'x' : '\xff'}</a>${'<i>'.repeat(n % 25)}<table><td>${n}`,
    ),
  ]),
);

test.for(['links --format csv', 'check', 'table', 'tokens'])(
  '`%s` gives the same results, messages and exit code in threads',
  async (line) => {
    const limit = line === 'tokens' ? [] : ['--max-depth', '28'];
    const options = { cwd: folder(pages), stdin: '<a href=/stdin>' };
    const run = (jobs: string) =>
      tagsift([...line.split(' '), ...limit, '-j', jobs, '.', '-', '1.html'], options);
    const alone = await run('1');
    expect(alone.stdout).toContain('59');
    expect(alone.stderr).toContain('20.html');
    expect(await run('3')).toEqual(alone);
  },
);

test('output that is too large for a thread to hold still comes whole and in order', async () => {
  const text = 'x'.repeat(2 ** 20);
  const cwd = folder({
    'a.html': '<div>a',
    'b.html': '<div>'.repeat(17) + text,
    'c.html': '<div>c',
  });
  const { stdout } = await tagsift(['select', 'div', '-t', '--no-filename', '-j', '2', '.'], {
    cwd,
  });
  expect(stdout.replaceAll(text, 'b')).toBe(`a\n${'b\n'.repeat(17)}c\n`);
});

test('a page that inflates to more than a thread takes is still read', async () => {
  const cwd = folder({ a: gzipSync(`<a href=a>${'x'.repeat(MAX_SHARED_SIZE)}`), b: '<a href=b>' });
  expect(await tagsift(['links', '-j', '2', 'a', 'b'], { cwd })).toMatchObject({
    stdout: 'a\nb\n',
    exit: 0,
  });
});

test('threads are used by default only for enough work', () => {
  const files = (count: number) => Array(count).fill({ name: 'a', path: 'a', size: 100_000 });
  expect(threadsFor(files(50), undefined)).toBeLessThan(2);
  expect(threadsFor(files(2000), undefined)).toBeGreaterThanOrEqual(
    Math.min(2, availableParallelism()),
  );
  expect(threadsFor(files(3), 16)).toBe(3);
});

test('a copy of the built folder runs its threads without node_modules', async () => {
  const cwd = folder({
    'package.json': '{"type":"module"}',
    'a.html': '<a href=a>',
    'b.html': '<a href=b>',
  });
  cpSync(dirname(MAIN), join(cwd, 'dist'), { recursive: true });
  const run = (line: string) => tagsift(line.split(' '), { cwd, main: 'dist/main.js' });

  expect(await run('relink --from a --to c --in-place -j 2 .')).toMatchObject({ exit: 0 });
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toBe('<a href=c>');
  expect(await run('links -j 2 .')).toMatchObject({ stdout: 'c\nb\n', stderr: '' });
  expect((await run('encode --charset gbk 中')).stdout).toBe('%D6%D0\n');

  // That threads did the work shows in what happens without their entry.
  rmSync(join(cwd, 'dist/worker.js'));
  const { stderr, exit } = await run('links -j 2 .');
  expect(stderr).toMatch(/^(tagsift: .*worker thread stopped.*\n){2}$/);
  expect(exit).toBe(2);
});
