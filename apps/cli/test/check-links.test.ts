import { expect, test } from 'vitest';
import { folder, jsonLines, tagsift } from './run.js';

const SITE = { 'secret.html': '', 'site/about.html': '<a name=old></a>' };

/** The links of a page in the guide that are reported. */
async function broken(links, args = []) {
  const page = links.map((href) => `<a href="${href}">a</a>`).join('\n');
  const cwd = folder({ ...SITE, 'site/guide/page.html': `<p id=here>${page}` });
  const { stdout, stderr, exit } = await tagsift(
    ['check-links', 'site', '--format', 'jsonl', ...args],
    { cwd },
  );
  expect({ stderr, exit }).toEqual({ stderr: '', exit: stdout === '' ? 0 : 1 });
  return jsonLines(stdout).map(({ url }) => url);
}

test.each(['1', '2'])('its flags reach the checker, with -j %s', async (jobs) => {
  const links = ['/docs/about#old', '/docs/about#new', '/about', '/api/a', 'gone', 'gone.zip'];
  const flags = ['-b', '/docs', '--ignore-url', '/api/*', '--ignore-url', '*.zip', '-j', jobs];
  expect(await broken(links, flags)).toEqual(['/docs/about#new', '/about', 'gone']);
});

test('a page that is left out still has its anchors', async () => {
  expect(await broken(['/about#old', '/about#new'], ['--exclude', 'about.html'])).toEqual([
    '/about#new',
  ]);
});

test('each broken link is shown in its line, and they are counted', async () => {
  const cwd = folder({
    'a.html': '<base href=/b/>\r\n<img src=Tea.png><a href="/a#x"></a><a href=https://a.example/>',
    'b/tea.png': '',
  });
  const line = '  2 | <img src=Tea.png><a href="/a#x"></a><a href=https://a.example/>';
  expect(await tagsift(['check-links', '.'], { cwd })).toMatchObject({
    exit: 1,
    stderr: 'Checked 2 links in 1 file, and left 1 to other sites.\n',
    stdout: `./a.html:2:10: "Tea.png" leads to no file: the name is spelled "tea.png". [missing-file]
${line}
    |          ^^^^^^^

./a.html:2:27: "/a#x" names nothing in a.html. [missing-fragment]
${line}
    |                           ^^^^

2 broken links in 1 file
`,
  });
});

test.each([
  ['secret.html', "give the site's folder"],
  ['none', 'no such file'],
])('%s is no site', async (path, message) => {
  const run = await tagsift(['check-links', path], { cwd: folder(SITE) });
  expect(run).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
});

test('a link in every footer is one finding, and JSON Lines has each', async () => {
  const pages = Array.from({ length: 6 }, (_, n) => [`s/${n}.html`, '<a href=/gone>']);
  const cwd = folder(Object.fromEntries(pages));
  expect((await tagsift(['check-links', 's'], { cwd })).stdout).toBe(
    `s/0.html:1:9: "/gone" leads to no file. [missing-file]
  1 | <a href=/gone>
    |         ^^^^^
  Found 6 times in 6 files, also in:
    s/1.html:1:9
    s/2.html:1:9
    s/3.html:1:9
    and 2 more

6 broken links in 6 files
`,
  );
  const { stdout } = await tagsift(['check-links', 's', '--format', 'jsonl'], { cwd });
  expect(jsonLines(stdout).map(({ file }) => file)).toEqual(pages.map(([name]) => name));
});

test('a style sheet that cannot be read fails the run', async () => {
  const cwd = folder({ 'a.html': '<link rel=stylesheet href=a.css>', 'a.css': ' '.repeat(2000) });
  expect(await tagsift(['check-links', '.', '--max-input-size', '1K'], { cwd })).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/^tagsift: .\/a.css: .*--max-input-size/),
  });
});
