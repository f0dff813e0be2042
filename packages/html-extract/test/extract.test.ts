import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { serialize } from '@x/html-ast';
import { readMetadata } from '@x/html-content';
import { load } from '@x/html-load';
import { expect, onTestFinished, test } from 'vitest';
import { extract, extractResponse, NotHtmlError } from '../src/index.js';

const url = 'https://tea.test/notes/pot.html';
const WORDS = 'Warm the pot first, and let the leaves steep for as long as the packet says.';
const page = (content, head = '') => `<!DOCTYPE html><title>Tea | Notes</title>${head}
<nav><a href="/">Home</a></nav><article><h1>Tea</h1><p>${WORDS}</p>${content}</article>`;

test('gives the URL, the metadata, the content and the notices, in that order', () => {
  const html = page('<p>Then <b>pour</b> it.');
  expect(Object.entries(extract(html, { url }))).toEqual(
    Object.entries({
      url,
      ...readMetadata(load(html).document, { url }),
      content: `${WORDS}\n\nThen **pour** it.`,
      notices: [],
    }),
  );
});

test.each([
  [{ as: 'text' }, `${WORDS}\n\nThen pour it.`],
  [{ headline: true }, `# Tea\n\n${WORDS}\n\nThen **pour** it.`],
  [{ remove: ['b'] }, `${WORDS}\n\nThen it.`],
])('writes the content as %j asks', (options, content) => {
  expect(extract(page('<p>Then <b>pour</b> it.'), options)).toMatchObject({
    title: 'Tea',
    content,
  });
});

test.each([
  ['', { url }, 'https://tea.test/notes/cups'],
  ['<base href="/v2/">', { url }, 'https://tea.test/v2/cups'],
  ['<base href="/v2/">', { url, remove: ['head'] }, 'https://tea.test/v2/cups'],
  ['<base href="https://cdn.test/">', {}, 'https://cdn.test/cups'],
  ['', {}, 'cups'],
])('links resolve as those of the page do, with %j and %j', (head, options, target) => {
  const html = page('<p>Pour it into <a href="cups">warm cups</a>, and serve it.', head);
  expect(extract(html, options).content).toContain(`[warm cups](${target})`);
  expect(extract(html, { ...options, as: 'html' }).content).toContain(`href="${target}"`);
});

test("a query is escaped in the page's encoding", () => {
  const html = page('<p>Pour it into <a href="?q=\xe9">warm cups</a>.', '<meta charset=latin1>');
  expect(extract(Buffer.from(html, 'latin1'), { url }).content).toContain(`(${url}?q=%E9)`);
});

test('HTML passes the sanitizer', () => {
  const html =
    page(`<p onclick="go()" style="position:fixed">Then <a href="javascript:go()">pour</a>
    it out, slowly. <img src="a.png" alt="A pot" onerror="go()"><script>go()</script>`);
  const { content } = extract(html, { as: 'html' });
  expect(content).toContain('src="a.png"');
  expect(content).not.toMatch(/go\(\)|fixed/);
});

test('a loaded page gives the same, and is not changed', () => {
  const html = page('<p>Pour it into <a href="cups">warm <b>cups</b></a>.', '<base href="/v2/">');
  const loaded = load(html, { url });
  for (const options of [{}, { as: 'html' }, { remove: ['b', 'head'] }]) {
    expect(extract(loaded, options)).toEqual(extract(html, { url, ...options }));
  }
  expect(serialize(loaded.document)).toBe(serialize(load(html).document));
  expect(extract(load(html), { url }).url).toBe(url);
});

test.each([
  [() => extract('', { base: url }), 'no option "base"'],
  [() => extract('', { as: 'md' }), "must be 'markdown', 'text' or 'html'"],
  [() => extract('', { remove: 'nav' }), 'a list of selectors'],
  [() => extract(load(''), { encoding: 'gbk' }), 'pass options.encoding to load()'],
  [() => extract(load('').document), 'Pass the page as a string'],
])('a wrong argument gets a TypeError (%#)', (call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test('a response gives its final URL and its encoding, and an image gives no record', async () => {
  const server = createServer((request, response) => {
    if (request.url === '/old') return response.writeHead(301, { location: '/new/' }).end();
    if (request.url === '/a.gif') return response.end('GIF89a\x01\0\x01\0');
    response.writeHead(200, { 'content-type': 'text/html; charset=macintosh' });
    response.end(page('<p>Serve it in <a href="cups">the caf\x8e</a>.'), 'latin1');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  expect(await extractResponse(await fetch(`${origin}/old`))).toMatchObject({
    url: `${origin}/new/`,
    content: `${WORDS}\n\nServe it in [the café](${origin}/new/cups).`,
  });
  await expect(extractResponse(await fetch(`${origin}/a.gif`))).rejects.toThrow(NotHtmlError);
});

test('results do not keep their pages in memory', () => {
  const script = new URL('fixtures/kept.mjs', import.meta.url).pathname;
  const kept = JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', script], { encoding: 'utf8' }),
  );
  expect(Object.keys(kept).length).toBeGreaterThan(10);
  expect(Object.keys(kept).filter((name) => kept[name] > 0.5)).toEqual([]);
});

test('keeps rows without their table as a table', () => {
  const rows = load('<tr><th>Tea<th>Price</tr>\n<!-- next --><tr><td>Green<td>3</tr>');
  expect(extract(rows).content).toBe('| Tea | Price |\n| --- | --- |\n| Green | 3 |');
  expect(serialize(rows.document)).toMatch(/^<tr>/);
});
