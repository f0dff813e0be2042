import { describe, expect, test } from 'vitest';
import { folder, jsonLines, output, tagsift } from './run.js';

const product = (name) =>
  `<h1>${name}</h1><p class="price">1.024,50 €</p><button>Add to cart</button>`;

const THREAD = ['Ann', 'Bo']
  .map(
    (name) => `<div class="comment"><b class="author">${name}</b> <time>3 May 2024</time>
      <div class="text"><a href="/${name}" style="color:red" onclick="go()">Hi</a> from <b>${name}</b></div></div>`,
  )
  .join('');

test('product gives a line for each page of a folder that has one', async () => {
  const site = folder({
    'a.html': product('Teapot'),
    'b.html': '<p>About us',
    'c.html': product('Cup'),
  });
  const records = jsonLines(
    await output(['product', '--jobs', '2', '-b', 'https://a.example/', site]),
  );
  expect(records).toMatchObject([
    { url: 'https://a.example/a.html', name: 'Teapot', price: '1024.50', currency: 'EUR' },
    { url: 'https://a.example/c.html', name: 'Cup' },
  ]);
});

test('a name stays text in a spreadsheet', async () => {
  const [, row] = (await output(['product', '--format', 'csv'], product('=1+1'))).split('\n');
  expect(row).toBe(",'=1+1,1024.50,EUR,,,,,,,,");
});

test.for([
  ['markdown', '[Hi](https://a.example/Ann) from **Ann**'],
  ['text', 'Hi from Ann'],
  ['html', '<a href="https://a.example/Ann">Hi</a> from <b>Ann</b>'],
])('posts --as %s', async ([form, content]) => {
  const url = 'https://a.example/t/1';
  const [first, second] = jsonLines(await output(['posts', '--as', form, '-b', url], THREAD));
  expect(first).toEqual({ url, author: 'Ann', published: '2024-05-03', content });
  expect(second.author).toBe('Bo');
});

describe('a page with an unclosed frame in a <noscript>', () => {
  const frame = '<body><noscript><iframe src="/count" /></noscript>';

  test('has the posts of its other <noscript>', async () => {
    const posts = jsonLines(await output(['posts'], `${frame}<noscript>${THREAD}</noscript>`));
    expect(posts.map(({ author }) => author)).toEqual(['Ann', 'Bo']);
  });

  test('is edited whole, and keeps the frame', async () => {
    const page = `${frame}<noscript><p>a</p></noscript><p>a</p>`;
    expect(await output(['edit', 'p', '--text', 'b'], page)).toBe(page.replaceAll('>a<', '>b<'));
    expect(await output(['edit', 'noscript', '--remove'], page)).toBe('<body><p>a</p>');
  });

  test.each([['--unwrap'], ['--append-html', '<b>a</b>']])('refuses %s on it', async (...flags) => {
    const { stderr } = await tagsift(['edit', 'noscript', ...flags], { stdin: `${frame}<p>a</p>` });
    expect(stderr).toContain('left open in a <noscript>');
  });
});
