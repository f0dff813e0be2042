import { once } from 'node:events';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { folder, jsonLines, latin1, output, start, tagsift } from './run.js';

test('a folder means its pages in any letter case, sorted', async () => {
  const names = ['B.HTM', 'a [1]*.html', 'a.html', 'a/.b.html', 'd.html/静.html'];
  const cwd = folder(Object.fromEntries([...names, 'c.txt'].map((name) => [`s/${name}`, '<p>x'])));
  symlinkSync('..', join(cwd, 's/loop'));
  const { stdout } = await tagsift(['select', 'p', '-t', 's/'], { cwd });
  expect(stdout).toBe(names.map((name) => `s/${name}\tx\n`).join(''));
});

test.runIf(process.platform === 'linux')('a file name need not be UTF-8', async () => {
  const cwd = folder({ 'a.html': '<a href=a>' });
  writeFileSync(Buffer.concat([Buffer.from(cwd), latin1('/caf\xe9.html')]), '<a href=b>');
  expect((await tagsift(['links', '.', '-j', '2'], { cwd })).stdout).toBe('a\nb\n');
});

test('files and stdin are read in the order given, and named', async () => {
  const cwd = folder({ '-a.html': 'one' });
  const { stdout } = await tagsift(['text', '--', '-', '-a.html'], { cwd, stdin: 'two' });
  expect(stdout).toBe('==> <stdin> <==\ntwo\n\n==> -a.html <==\none\n');
});

test('bad files are reported by name and do not stop the others', async () => {
  const cwd = folder({ 'deep.html': '<i>'.repeat(9), 'good.html': 'fine' });
  const args = ['text', '--no-filename', '--max-depth', '5', 'gone.html', 'deep.html', 'good.html'];
  const { stdout, stderr, exit } = await tagsift(args, { cwd });
  expect({ stdout, exit }).toEqual({ stdout: 'fine\n', exit: 2 });
  expect(stderr).toMatch(/^tagsift: gone.html: .*\ntagsift: deep.html: .*\n$/);
});

test.for([
  [[], 'a.html sub/c.html vendor/d.html vendor/sub/e.html'],
  [['--include', '*.php'], '.f.php b.PHP sub/g.php'],
  [['--include', '*.{php,gz}', '--exclude', '.*'], 'b.PHP h.html.gz sub/g.php'],
  [['--include', 'sub/*', '--include', '/*.html'], 'a.html sub/c.html sub/g.php'],
  [['--include', './*.html'], 'a.html'],
  [['--exclude', 'sub'], 'a.html vendor/d.html'],
  [['--exclude', 'vendor/'], 'a.html sub/c.html'],
  [['--exclude', 'vendor/**'], 'a.html sub/c.html'],
  [['--exclude', 's/vendor'], 'a.html sub/c.html'],
  [['--exclude', '**/sub/*.html'], 'a.html vendor/d.html'],
])('with %j a folder means %s', async ([flags, expected]) => {
  const names =
    '.f.php a.html b.PHP h.html.gz sub/c.html sub/g.php vendor/d.html vendor/sub/e.html'.split(' ');
  const cwd = folder(Object.fromEntries(names.map((name) => [`s/${name}`, `<a href=${name}>`])));
  const { stdout } = await tagsift(['links', ...flags, 's'], { cwd });
  expect(stdout.trim().replaceAll('\n', ' ')).toBe(expected);
});

test('a file in a folder has its own address, and one that is named has the base', async () => {
  const page = '<a href="">';
  const cwd = folder({ 's/a:b.html': page, 's/é #1?/50%41\\(+).html': page });
  const expected = ['a:b.html', '%C3%A9%20%231%3F/50%2541%5C(+).html', ''];
  for (const command of [['links'], ['select', 'a', '-a', 'href', '--no-filename']]) {
    const args = [...command, '-b', 'https://site.test/v2/', 's', 's/a:b.html'];
    const { stdout } = await tagsift(args, { cwd });
    expect(stdout).toBe(expected.map((path) => `https://site.test/v2/${path}\n`).join(''));
  }
});

test('a folder without pages gets a warning', async () => {
  const { stderr, exit } = await tagsift(['links', folder({ 'a.txt': '' })]);
  expect(stderr).toContain('no .html, .htm or .xhtml file');
  expect(exit).toBe(0);
});

test.for(['text', 'tokens'])(
  '%s warns once of invalid bytes, and takes --encoding',
  async (name) => {
    const stdin = latin1('<meta charset=utf-8>caf\xe9 cr\xe8me');
    const { stderr, exit } = await tagsift([name], { stdin });
    expect(stderr).toMatch(/^tagsift: warning: <stdin>: .*UTF-8.*--encoding.*\n$/);
    expect(exit).toBe(0);
    expect(await output([name, '--encoding', 'latin1'], stdin)).toContain('café crème');
  },
);

test('a page of more than 256 MiB is refused', async () => {
  const cwd = folder({ 'huge.html': '' });
  truncateSync(join(cwd, 'huge.html'), 256 * 2 ** 20 + 1);
  const { stderr, exit } = await tagsift(['parse', 'huge.html'], { cwd });
  expect(stderr).toContain('Raise --max-input-size');
  expect(exit).toBe(2);
});

test.for([
  ['parse', '--max-input-size', '1K', 'x'.repeat(1025)],
  ['parse', '--max-depth', '3', '<p><b>'],
  ['parse', '--max-nodes', '5', '<br>'.repeat(9)],
  ['parse', '--max-attributes', '2', '<p a b><p c>'],
  ['tokens', '--max-attributes', '2', '<p a b c>'],
  ['parse', '--max-cloned-length', '0', `<p><b title="${'x'.repeat(99)}">${'<p>x'.repeat(9)}`],
  ['tokens', '--max-token-length', '9', `<!--${'x'.repeat(200_000)}`],
  ['table', '--max-cells', '3', '<table><td colspan=4>'],
  [
    'table',
    '--max-repeated-length',
    '9',
    '<table><tr><td colspan=4>abcdef<tr><td colspan=4>abcdef',
  ],
  ['links', '--max-links', '1', '<img srcset="a 1x, b 2x">'],
  ['links', '--max-srcdoc-depth', '0', '<iframe srcdoc=x></iframe>'],
  ['check', '--max-errors', '1', '</a></a>'],
])('%s names %s when past it', async ([name, flag, value, stdin]) => {
  const { stderr, exit } = await tagsift([name, flag, value], { stdin });
  expect(stderr).toContain(`Raise ${flag} to`);
  expect(stderr).not.toContain('options.');
  expect(exit).toBe(2);
  expect((await tagsift([name, flag, 'none'], { stdin })).exit).toBeLessThan(2);
});

test.for([
  ['tokens', 0],
  ['check', 1],
] as const)('a closed pipe ends %s quietly', async ([name, exit]) => {
  const child = start([name]);
  child.stdin.end('</a>'.repeat(50_000));
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ stderr, code }).toEqual({ stderr: '', code: exit });
});

test('tokens are printed before the input ends', async () => {
  const child = start(['tokens', '--encoding', 'utf-8']);
  child.stdin.write('<p>');
  const [chunk] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(jsonLines(`${chunk}`)).toMatchObject([{ type: 'startTag', tagName: 'p' }]);
});

test('tokens stops reading while its output is not read', async () => {
  const child = start(['tokens', '--encoding', 'utf-8']);
  const written = new Promise((resolve) =>
    child.stdin.write('<p title=abcdefg>'.repeat(200_000), resolve),
  );
  await once(child.stdout, 'readable');
  const stalled = new Promise((resolve) => setTimeout(resolve, 1000, 'stalled'));
  expect(await Promise.race([written, stalled])).toBe('stalled');
  child.kill();
});
