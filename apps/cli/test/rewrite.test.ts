import { expect, test } from 'vitest';
import { folder, latin1, output, read, tagsift } from './run.js';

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

test('a refused edit leaves its file whole, and does not stop the others', async () => {
  const cwd = folder({ 'a.html': '<p id=x>1</p><script id=x></script>', 'b.html': '<p id=x></p>' });
  const { stderr, exit } = await tagsift(['edit', '#x', '--text', '</script>', '-i', '.'], { cwd });
  expect(stderr).toMatch(/^tagsift: .\/a.html: Cannot edit/);
  expect(exit).toBe(2);
  expect(read(cwd, 'a.html')).toBe('<p id=x>1</p><script id=x></script>');
  expect(read(cwd, 'b.html')).toBe('<p id=x>&lt;/script&gt;</p>');
});

test.for([
  [['--unwrap'], '<div>a<div>b</div></div>', 'ab'],
  [['--replace-html', '<hr>'], '<div>a<div>b</div></div><div>c</div>', '<hr><hr>'],
  [['--replace-html', ''], 'a<div>b</div>', 'a'],
  [['--append-html', '!'], '<div>a<div>b</div></div>', '<div>a<div>b!</div>!</div>'],
  [
    ['--wrap-html', '<main>'],
    '<div><div></div></div>',
    '<main><div><main><div></div></main></div></main>',
  ],
  [['--unwrap', '--wrap-html', '<p id=x></p>'], '<div>a</div>', '<p id=x>a</p>'],
  [['--remove', '--before-html', '<!--gone-->'], 'a<div><div></div></div>', 'a<!--gone-->'],
  [['--prepend-html', '<br>', '--text', '<'], '<div>a</div>', '<div><br>&lt;</div>'],
  [
    [
      '--wrap-html=<main>',
      '--after-html=4',
      '--append-html=3',
      '--prepend-html=2',
      '--before-html=1',
    ],
    '<div>a</div>',
    '1<main><div>2a3</div></main>4',
  ],
  [
    ['--add-token', 'class=b c', '--remove-token', 'class=a'],
    '<div class="a b">',
    '<div class="b c">',
  ],
  [['--set', 'class=a', '--add-token', 'class=b'], '<div class="z">', '<div class="a b">'],
  [['--add-token', 'class=b', '--set', 'class=a'], '<div class="z">', '<div class="a">'],
])('edit div %j', async ([flags, page, expected]) => {
  expect(await output(['edit', 'div', ...flags], page)).toBe(expected);
});

test('--context says where a fragment stands', async () => {
  const args = ['relink', '--from', '/', '--to', '/v2/', '--context', 'tr'];
  expect(await output(args, '<td background=/a>')).toBe('<td background=/v2/a>');
});

test('relink takes --kind and --lazy', async () => {
  const args = ['relink', '--from', '/', '--to', '/v2/', '--kind', 'image', '--lazy'];
  expect(await output(args, '<a href=/a><img src=/b data-src=/c>')).toBe(
    '<a href=/a><img src=/v2/b data-src=/v2/c>',
  );
});

test('the name of a file or its code says that it is a template', async () => {
  const files = {
    'a.PHP': '<img <?= $a->b() ?>>',
    'a.html': '<img {{ a > b }}>',
    'a.svelte': '<img {a}>',
  };
  const cwd = folder(files);
  const { exit } = await tagsift(['edit', 'img', '--set', 'alt=x', '--include', '*', '-i', '.'], {
    cwd,
  });
  for (const [name, page] of Object.entries(files))
    expect(read(cwd, name)).toBe(`${page.slice(0, -1)} alt="x">`);
  expect(exit).toBe(0);
});

test('a partial does not get the <body> of its layout', async () => {
  const cwd = folder({ 'layout.njk': '<body>{{ content }}</body>', 'part.njk': '<p>{{ a }}</p>' });
  const args = ['edit', 'body', '--set', 'id=x', '-i', 'layout.njk', 'part.njk'];
  expect(await tagsift(args, { cwd })).toMatchObject({
    stderr: 'Changed 1 of 2 files.\n',
    exit: 0,
  });
  expect(read(cwd, 'layout.njk')).toBe('<body id="x">{{ content }}</body>');
});

test('--check changes nothing, and fails only if a file would change', async () => {
  const cwd = folder({ 'a.html': '<p id=x>', 'b.html': '<p>' });
  const check = (...rest: string[]) =>
    tagsift(['edit', 'p', '--set', 'id=x', '--check', ...rest], { cwd });
  expect(await check('-i', 'a.html', 'b.html')).toMatchObject({
    stdout: '',
    stderr: 'Would change b.html\nWould change 1 of 2 files.\n',
    exit: 1,
  });
  expect(await check('a.html')).toMatchObject({ stdout: '', exit: 0 });
  expect(await check('b.html', 'gone.html')).toMatchObject({ exit: 2 });
  expect(await check('--dry-run', '.')).toMatchObject({
    stdout: expect.stringContaining('+<p id="x">'),
    exit: 1,
  });
  expect(read(cwd, 'b.html')).toBe('<p>');
});
