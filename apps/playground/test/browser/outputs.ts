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
  expect(await tab.locator('#metadata dd').allTextContents()).toEqual(
    expect.arrayContaining(['Tea & biscuits', 'Ann Lee', '2024-03-18']),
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
