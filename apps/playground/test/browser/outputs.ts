import { expect } from 'vitest';
import {
  choose,
  clipboard,
  drop,
  eventually,
  highlighted,
  rows,
  source,
  test,
  textOf,
} from './playground.js';

const output = (tab, name) => tab.getByRole('textbox', { name }).inputValue();

test('the Markdown of the page or of its main content can be copied', async ({ tab }) => {
  await choose(tab, 'Markdown');
  await eventually(() => output(tab, 'Markdown')).toMatch(/^\[Home\]\(\/\)/);
  await tab.getByRole('checkbox', { name: 'Main content only' }).check();
  await eventually(() => output(tab, 'Markdown')).toMatch(/^# Tea & biscuits/);

  await tab.getByRole('checkbox', { name: 'Main content only' }).uncheck();
  await drop(tab, '<p>word', 20_000);
  await eventually(() => textOf(tab, '#markdown-note')).toContain('Copy takes them all');
  await tab.getByRole('button', { name: 'Copy' }).click();
  await eventually(async () => (await clipboard(tab)).split('\n\n').length).toBe(20_000);
});

test('the main content is shown with its metadata and a preview', async ({ tab }) => {
  await choose(tab, 'Content');
  await eventually(() => output(tab, 'Main content')).toContain('Warm the pot');
  expect(await output(tab, 'Main content')).not.toContain('Shop');
  expect(await output(tab, 'Main content')).not.toContain('onclick');
  expect(await tab.locator('#metadata').innerText()).toMatch(
    /^Title\nTea & biscuits\nAuthor\nAnn Lee\nPublished\n2024-03-18/,
  );
  await tab.frameLocator('#content-preview').getByText('Warm the pot').waitFor();
});

test('the page is sanitized by policy, and each removal points at its source', async ({ tab }) => {
  await choose(tab, 'Sanitized');
  await source(tab).fill('<h2 onclick=go()>Tea</h2>');
  await eventually(() => output(tab, 'Sanitized HTML')).toBe('<h2>Tea</h2>');
  await rows(tab, 'Removed').filter({ hasText: 'onclick attribute' }).hover();
  await eventually(() => highlighted(tab)).toBe('onclick=go()');
  await tab.getByLabel('Policy').selectOption('text');
  await eventually(() => output(tab, 'Sanitized HTML')).toBe('Tea');
  await rows(tab, 'Removed').filter({ hasText: 'h2 tags' }).waitFor();
});

test('what the parser drops is listed as removed too, in source order', async ({ tab }) => {
  await choose(tab, 'Sanitized');
  await source(tab).fill('<body onload=go()><b onclick=go()>Tea</b><tr>');
  await eventually(() => rows(tab, 'Removed').allTextContents()).toEqual([
    '1:1 body tags: the result goes inside another page',
    '1:7 onload attribute: the result goes inside another page',
    '1:22 onclick attribute: no policy keeps it',
    '1:42 tr start tag: a browser ignores it here',
  ]);
});

test('a sanitized page starts with its first words', async ({ tab }) => {
  await choose(tab, 'Sanitized');
  await drop(
    tab,
    `<head>${'\n<meta name=a>'.repeat(90)}</head>\n<body>\n<script></script>\n<p>Tea`,
  );
  await eventually(() => output(tab, 'Sanitized HTML')).toBe('<p>Tea</p>');
});

test.for(['Markdown', 'Chunks', 'Content', 'Product', 'Posts'])(
  '%s refuses what is not HTML, and has nothing to copy',
  async (name, { tab }) => {
    await choose(tab, name);
    await source(tab).fill('{"name": "Tea"}');
    await eventually(() => tab.locator('.problem:visible').allTextContents()).toEqual([
      'This is JSON, not HTML.',
    ]);
    expect(await tab.getByRole('button', { name: 'Copy' }).isDisabled()).toBe(true);
  },
);

test('Copy is disabled while the source is past a limit', async ({ tab }) => {
  const isDisabled = () => tab.getByRole('button', { name: 'Copy' }).isDisabled();
  await choose(tab, 'Sanitized');
  await eventually(isDisabled).toBe(false);
  await drop(tab, '<div>', 10_001);
  await eventually(isDisabled).toBe(true);
});

test('rows without a table are converted as rows, while the tree is a browser’s', async ({
  tab,
}) => {
  await source(tab).fill('<tr><th>Tea<th>Price<tr><td>Chai<td>3');
  await eventually(() => rows(tab, 'Tree').last().textContent()).toBe('"TeaPriceChai3"');
  await choose(tab, 'Markdown');
  await eventually(() => output(tab, 'Markdown')).toMatch(/\| Chai +\| 3 +\|/);
  await tab.getByText('It has rows or cells without a table').waitFor();
});

test('chunks fit the chosen length, and each points at its source', async ({ tab }) => {
  const [green, black] = ['Green tea likes cooler water.', 'Black tea takes it at the boil.'];
  await choose(tab, 'Chunks');
  await source(tab).fill(`<h1>Tea</h1><p>${green}</p><h2 id=black>Black</h2><p>${black}</p>`);
  await tab.getByLabel('At most').fill('50');
  await eventually(() => tab.locator('#chunks pre').allTextContents()).toEqual([
    `# Tea\n\n${green}`,
    `## Black\n\n${black}`,
  ]);
  await tab.getByRole('heading', { name: 'Tea › Black #black, 41 characters' }).hover();
  await eventually(() => highlighted(tab)).toBe(`<h2 id=black>Black</h2><p>${black}</p>`);
  await tab.getByLabel('At most').fill('');
  await eventually(() => textOf(tab, '#chunks-error')).toBe('Give a length of 50 or more.');
});

test('a product is shown, and copied as JSON', async ({ tab }) => {
  await choose(tab, 'Product');
  await tab.getByRole('button', { name: 'Open an example' }).click();
  await eventually(() => tab.locator('#product').innerText()).toMatch(
    /^Name\nClay teapot\nPrice\n24.50\nCurrency\nEUR\nAvailability\nInStock/,
  );
  await tab.getByRole('button', { name: 'Copy' }).click();
  await eventually(() => clipboard(tab)).toContain('"sku":"TP-100"');
});

test('posts are shown with their authors and dates', async ({ tab }) => {
  await choose(tab, 'Posts');
  await tab.getByRole('button', { name: 'Open an example' }).click();
  await eventually(() => tab.locator('#posts h3').allTextContents()).toEqual([
    'ann 2024-03-18T09:30',
    'bo 2024-03-18T10:05',
    'ann 2024-03-19T08:10',
  ]);
  expect(await tab.locator('#posts pre').nth(1).textContent()).toContain('after **two** minutes');
});

test.for(['Content', 'Sanitized'])(
  'the %s preview runs and fetches nothing',
  async (name, { tab }) => {
    await choose(tab, name);
    await source(tab).fill(
      `<meta http-equiv=refresh content="0;url=/next"><link rel=stylesheet href=/a.css>
    <p>Warm the pot first, and let <a href=/leaves>the leaves</a> steep for three minutes.
    <img src=/a.png srcset="/b.png 2x" onerror="document.write('ran')"><video poster=/c.png></video>
    <script>document.write('ran')</script>`,
    );
    const frame = tab.locator(`#${name.toLowerCase()}-preview`);
    const preview = frame.contentFrame();
    await preview.getByText('the leaves', { exact: true }).click();
    expect(await frame.getAttribute('sandbox')).toBe('');
    expect(await preview.locator('meta').getAttribute('content')).toContain("default-src 'none'");
    expect(await preview.locator('body').innerHTML()).not.toMatch(/href|src|poster|ran|script/);
  },
);
