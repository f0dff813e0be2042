import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { load } from '@x/html-load';
import { checkLinks, LinkChecker } from '@x/link-checker';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { expect, test } from 'vitest';

const scratch = scratchFolder();
const folder = (files) => writeFiles(mkdtempSync(join(scratch, 'site')), files);

const SITE = {
  'secret.html': '',
  'site/about.html':
    '<h1 id=é></h1><a name=old></a><p id="a%20b"><template><p id=inert></template>',
  'site/guide/index.html': '<p id=setup>',
  'site/guide/100% é#.html': '<p id=odd><a href="#odd"></a>',
  'site/bare/tea.pdf': '',
};

/** The links of a page in the guide that are reported. */
async function broken(links, options = {}, prepare = () => {}) {
  const page = links.map((href) => `<a href="${href}">a</a>`).join('\n');
  const root = folder({ ...SITE, 'site/guide/page.html': `<p id=here>${page}` });
  prepare(root);
  const report = await checkLinks(join(root, 'site'), options);
  expect(report.unreadable).toEqual([]);
  return report.broken.map(({ url }) => url);
}

async function messages(files, options = {}) {
  const report = await checkLinks(folder(files), options);
  expect(report.unreadable).toEqual([]);
  return report.broken.map(({ file, message }) => `${file}: ${message}`);
}

test('links resolve as on a static server', async () => {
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
    ...['{{ url }}', '#/users/1', '#!/help', '/about#!help'],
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
  expect(await broken([...sound, ...unsound])).toEqual(unsound);
});

test.each(['https://a.example/docs/', 'https://a.example/docs', '/docs/'])(
  'the folder can be served at %s',
  async (base) => {
    const links = [
      '/docs/about',
      '/about/outside',
      '/docs/gone',
      '/docsx',
      'http://a.example/docs/gone',
    ];
    const reported = links.slice(1, base === '/docs/' ? 4 : 5);
    expect(await broken(links, { url: base })).toEqual(reported);
  },
);

test('the base is recognized however it is escaped', async () => {
  const links = ['/%c3%a9/gone', '/é/gone'];
  expect(await broken([...links, '/%c3%a9/about'], { url: '/é/' })).toEqual(links);
});

test('a prefix in an import map is no file', async () => {
  expect(
    await messages({ 'a.html': '<script type=importmap>{"imports":{"a/":"/lib/"}}</script>' }),
  ).toEqual([]);
});

test('`ignore` takes globs of links as written, and of their paths', async () => {
  const links = ['/api/a/b', '../api/c?d', 'x.zip', '/y/z.zip', '#tab/1', '/other'];
  const ignore = ['/api/*', '*.zip', '#tab*'];
  expect(await broken(links, { ignore })).toEqual(['/other']);
});

test('a symbolic link counts only if it stays in the folder', async () => {
  const link = (cwd) => {
    symlinkSync('guide', join(cwd, 'site/latest'));
    symlinkSync('..', join(cwd, 'site/up'));
  };
  const links = ['/latest/#setup', '/latest/#gone', '/up/secret.html'];
  expect(await broken(links, {}, link)).toEqual(links.slice(1));
});

test('a link that leaves the subfolder is reported, unless it names its host', async () => {
  const page = `<a href=/beds/></a><a href=../../x></a><a href=/blog/></a><a href=/docs></a>
    <a href=https://a.example/other></a><a href=//a.example/other></a>`;
  const options = { url: 'https://a.example/docs/', ignore: ['/blog/*'] };
  expect(await messages({ 'index.html': page, 'beds/index.html': '' }, options)).toEqual([
    'index.html: "/beds/" leads out of /docs/: the site has it at "/docs/beds/".',
    'index.html: "../../x" leads out of /docs/.',
  ]);
});

test('style sheets are followed from the pages, each once', async () => {
  const report = await checkLinks(
    folder({
      'a.html': '<link rel=stylesheet href="css/a.css?v=1"><style>@import "css/c.css"</style>',
      'css/a.css': `\ufeff@import "b.css";\r\np { background: url(../tea.png), url( 'tea.png' ) }`,
      'css/b.css': `@import url(a.css); @import "gone.css"; /* url(no.png) */
        p { fill: url(#id); mask: url(""); src: url(../tea.png?#iefix), url(data:,a) }`,
      'css/c.css': Buffer.from('@charset "latin1"; p { background: url(\xe9.png) }', 'latin1'),
      'css/é.png': '',
      'css/unused.css': 'p { background: url(gone.png) }',
      'tea.png': '',
    }),
  );
  expect(report).toMatchObject({
    pages: 1,
    styleSheets: 3,
    broken: [
      { file: 'css/a.css', url: 'tea.png', line: 2, column: 40, code: 'missing-file' },
      { file: 'css/b.css', url: 'gone.css', line: 1 },
    ],
  });
});

test('the fragment of an SVG file is checked where it picks a picture', async () => {
  const files = {
    'a.html': `<svg><use href="s.svg#here"/><use xlink:href="s.svg#gone"/><use href="logo.svg#no"/></svg>
      <img src="s.svg#lost"><img src="s.svg#svgView(viewBox(0,0,1,1))"><img src="logo.svg#only-dark">`,
    's.svg': '<?xml version="1.0"?><svg><title/><symbol id="here"/></svg>',
    'logo.svg': '<svg><path/></svg>',
  };
  expect(await messages(files)).toEqual([
    'a.html: "s.svg#gone" names nothing in s.svg.',
    'a.html: "logo.svg#no" names nothing in logo.svg.',
    'a.html: "s.svg#lost" names nothing in s.svg.',
  ]);
});

test('usemap needs its map', async () => {
  const page = `<img usemap=#a><img usemap=#b><img usemap=#A><img usemap=a><img usemap=#p>
    <map name=a></map><map id=b></map><p id=p>`.replaceAll('<img', '<img src=data:,');
  expect(await messages({ 'a.html': page })).toEqual([
    'a.html: "#A" names no <map> in its page.',
    'a.html: "a" names no <map>: it needs a "#".',
    'a.html: "#p" names no <map> in its page.',
  ]);
});

test('a URL that no visitor can load is broken', async () => {
  const unsound = ['http://a b.example/a%20b', 'file:///home/me/a.html', 'C:\\Users\\me\\a.png'];
  const sound = ['http://%s/a', 'https://%3Chost%3E/', 'http://<host>/a%20b', 'tel:1'];
  expect(await broken([...unsound, ...sound])).toEqual(unsound);
});

test('an image or a style sheet with no URL is broken, unless a script may set one', async () => {
  const page = `<img alt=a><link rel=stylesheet><img id=zoom><img data-original=a><img :src=a>
    <picture><img></picture><link rel=author><link rel=preload as=image imagesrcset=a.html>`;
  expect(await messages({ 'a.html': page })).toEqual([
    'a.html: "" is a missing src, so <img> loads nothing.',
    'a.html: "" is a missing href, so <link> loads nothing.',
  ]);
});

test('an empty URL is broken where something is to be loaded', async () => {
  const page = `<img src=""><script src=" "></script><link rel=stylesheet href><a href=""></a>
    <p src=""><template><p><img src=""></template><img src="" data-src=a.html>`;
  const found = async (lazy) =>
    (await messages({ 'a.html': page }, { lazy })).map((each) => /<(\w+)>/.exec(each)[1]);
  expect(await found(false)).toEqual(['img', 'script', 'link', 'img']);
  expect(await found(true)).toEqual(['img', 'script', 'link']);
});

test('only a link to a page is found by adding .html or index.html', async () => {
  const page = `<a href=b></a><iframe src=b></iframe><link rel=canonical href=c/><link rel=prefetch href=b>
    <img src=b><script src=c/></script><link rel=stylesheet href=c>`;
  expect(await messages({ 'a.html': page, 'b.html': '', 'c/index.html': '' })).toEqual([
    'a.html: "b" leads to no file.',
    'a.html: "c/" is a folder, not a file.',
    'a.html: "c" is a folder, not a file.',
  ]);
});

test('data-proofer-ignore covers its element and all that is in it', async () => {
  const page = `<a href=a1 data-proofer-ignore></a><div data-proofer-ignore><p><img src="" usemap=#x>
    <template><a href=a2></a></template><iframe srcdoc="<a href=a3>"></iframe></div><a href=a4></a>`;
  expect(await messages({ 'a.html': page })).toEqual(['a.html: "a4" leads to no file.']);
});

test('what only names a thing or a host is not checked', async () => {
  const page = '<p itemscope itemid=#thing><link rel=preconnect href=/><form action=/post>';
  expect(await messages({ 'a.html': page })).toEqual([]);
});

test('links with one target or one spelling are one finding', async () => {
  const footer = (up) => `<a href=${up}gone></a><a href=#main></a>`;
  const { findings } = await checkLinks(
    folder({ 'a.html': footer(''), 'b/a.html': footer('../'), 'c.html': '<a href=other>' }),
  );
  expect(findings.map(({ links }) => links.map(({ file, url }) => `${file} ${url}`))).toEqual([
    ['a.html gone', 'b/a.html ../gone'],
    ['a.html #main', 'b/a.html #main'],
    ['c.html other'],
  ]);
});

test('pages are read as what they are, and one that cannot be is listed', async () => {
  const report = await checkLinks(
    folder({
      'a.XHTML': '<html><script src="b.html"/><a href="x"/></html>',
      'b.html': gzipSync('<a href=y>'),
      'c.html': '{"a": 1}',
    }),
  );
  expect(report).toMatchObject({
    broken: [{ url: 'x' }, { url: 'y' }],
    unreadable: [{ file: 'c.html', error: { name: 'NotHtmlError' } }],
  });
});

test('a survey from one checker can be added to another', async () => {
  const page = '<a href=b#x>';
  const root = folder({ 'a.html': page, 'b.html': '<a href=gone>' });
  const [main, worker] = [new LinkChecker(root), new LinkChecker(root)];
  main.add(worker.survey(load(page, { url: `${worker.url}a.html` })));
  expect(await main.report()).toMatchObject({ pages: 1, broken: [{ url: 'b#x' }] });
  expect(() => worker.survey(load(page))).toThrow('Load the page with its URL');
});

test('wrong arguments say what to do', async () => {
  const root = folder({ 'a.html': '' });
  await expect(checkLinks(join(root, 'a.html'))).rejects.toThrow('not a file');
  await expect(checkLinks(root, { url: 'docs' })).rejects.toThrow('such as /docs/');
  await expect(checkLinks(root, { ignore: '/api/*' })).rejects.toThrow('a list of globs');
  await expect(checkLinks(root, { base: '/' })).rejects.toThrow('no option "base"');
});
