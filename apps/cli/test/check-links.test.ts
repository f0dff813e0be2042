import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, jsonLines, tagsift } from './run.js';

const SITE = {
  'secret.html': '',
  'site/about.html':
    '<h1 id=é></h1><a name=old></a><p id="a%20b"><template><p id=inert></template>',
  'site/guide/index.html': '<p id=setup>',
  'site/guide/100% é#.html': '<p id=odd><a href="#odd"></a>',
  'site/bare/tea.pdf': '',
};

/** The links of a page in the guide that are reported. */
async function broken(links, args = [], prepare = () => {}) {
  const page = links.map((href) => `<a href="${href}">a</a>`).join('\n');
  const cwd = folder({ ...SITE, 'site/guide/page.html': `<p id=here>${page}` });
  prepare(cwd);
  const { stdout, stderr, exit } = await tagsift(
    ['check-links', 'site', '--format', 'jsonl', ...args],
    { cwd },
  );
  expect({ stderr, exit }).toEqual({ stderr: '', exit: stdout === '' ? 0 : 1 });
  return jsonLines(stdout).map(({ url }) => url);
}

test.each(['1', '2'])('links resolve as on a static server, with -j %s', async (jobs) => {
  const sound = [
    ...['', '.', '/guide', '/guide/#setup', '../about', '/about.html?a=b#', '/%61bout#%C3%A9'],
    ...[
      '/about#é',
      '/about#old',
      '/about#a%20b',
      '/about#TOP',
      '#here',
      '#:~:text=a',
      '#here:~:text=a',
    ],
    ...[
      '100%25%20é%23.html#odd',
      '/bare//tea.pdf#page=2',
      '/../../about',
      'mailto:a',
      '//a.example/x',
    ],
    '{{ url }}',
  ];
  const unsound = [
    ...[
      '/',
      'gone',
      '/About',
      '/GUIDE/',
      '/about/',
      '/bare/',
      '/bare%2Ftea.pdf',
      '#Here',
      '.#here',
    ],
    ...[
      '/about#inert',
      '/about#gone:~:text=a',
      '../../secret.html',
      '/..%2Fsecret.html',
      '/%00',
      'http://[bad',
    ],
  ];
  expect(await broken([...sound, ...unsound], ['-j', jobs])).toEqual(unsound);
});

test.each(['https://a.example/docs/', 'https://a.example/docs', '/docs/'])(
  'the folder can stand at %s',
  async (base) => {
    const links = [
      '/docs/about',
      '/about/outside',
      '/docs/gone',
      '/docsx',
      'http://a.example/docs/gone',
    ];
    const reported = base === '/docs/' ? [links[2]] : [links[2], links[4]];
    expect(await broken(links, ['-b', base])).toEqual(reported);
  },
);

test('the base is recognized however it is escaped', async () => {
  const links = ['/%c3%a9/gone', '/é/gone'];
  expect(await broken([...links, '/%c3%a9/about'], ['-b', '/é/'])).toEqual(links);
});

test('a prefix in an import map is no file', async () => {
  const cwd = folder({ 'a.html': '<script type=importmap>{"imports":{"a/":"/lib/"}}</script>' });
  expect(await tagsift(['check-links', '.'], { cwd })).toMatchObject({ exit: 0 });
});

test('--ignore-url takes globs of links as written, and of their paths', async () => {
  const links = ['/api/a/b', '../api/c?d', 'x.zip', '/y/z.zip', '#!/route', '/other'];
  const args = ['/api/*', '*.zip', '#!*'].flatMap((glob) => ['--ignore-url', glob]);
  expect(await broken(links, args)).toEqual(['/other']);
});

test('a page that is left out still has its anchors', async () => {
  expect(await broken(['/about#old', '/about#new'], ['--exclude', 'about.html'])).toEqual([
    '/about#new',
  ]);
});

test('a symbolic link counts only if it stays in the folder', async () => {
  const link = (cwd) => {
    symlinkSync('guide', join(cwd, 'site/latest'));
    symlinkSync('..', join(cwd, 'site/up'));
  };
  const links = ['/latest/#setup', '/latest/#gone', '/up/secret.html'];
  expect(await broken(links, [], link)).toEqual(links.slice(1));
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
