import { expect } from 'vitest';
import { drop, eventually, highlighted, rows, source, test, textOf } from './playground.js';

test('a dropped file is decoded, shown only as text, and may be large', async ({ tab }) => {
  await drop(tab, '<meta charset=latin1>\r\n<img src=a onerror="document.title=1">caf\xe9');
  await eventually(() => rows(tab, 'Tokens').last().textContent()).toBe('2:39 "café"');
  await rows(tab, 'Tokens').last().hover();
  await eventually(() => highlighted(tab)).toBe('café');
  expect(await tab.locator('img[src=a]').count()).toBe(0);
  expect(await tab.title()).toBe('tagsift playground');

  await drop(tab, '<p>some text\n', 100_000);
  await eventually(() => tab.locator('#tokens-count').textContent()).toBe('200,000');
  await tab.getByRole('listbox', { name: 'Tokens' }).press('End');
  await eventually(() => rows(tab, 'Tokens').last().textContent()).toMatch(/^100000:4 /);
  await eventually(() => highlighted(tab)).toBe('some text');
  expect(await tab.locator('*').count()).toBeLessThan(2000);
});

test('the name of a file goes when its text is replaced', async ({ tab }) => {
  const file = { name: 'menu.html', mimeType: 'text/html', buffer: Buffer.from('<p>Tea') };
  await tab.locator('#file').setInputFiles(file);
  await tab.getByText('menu.html, 6 bytes').waitFor();
  await source(tab).fill('<p>Milk');
  await tab.getByText('menu.html').waitFor({ state: 'hidden' });
});

test('a Latin-1 file with no declaration gets a warning and a choice', async ({ tab }) => {
  await drop(tab, '<!doctype html>caf\xe9');
  await eventually(() => textOf(tab, '#file-message')).toContain('declares no encoding');
  await tab.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await eventually(() => rows(tab, 'Tokens').last().textContent()).toBe('1:16 "café"');
  expect(await textOf(tab, '#file-message')).toBe('');
  expect(await tab.getByText('dropped.html').isVisible()).toBe(true);
});
