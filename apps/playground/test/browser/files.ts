import { expect } from 'vitest';
import {
  choose,
  drop,
  eventually,
  highlighted,
  rows,
  source,
  test,
  textOf,
  untilSaved,
} from './playground.js';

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
  await source(tab).press('ControlOrMeta+a');
  await tab.keyboard.insertText('<p>Milk');
  await tab.getByText('menu.html').waitFor({ state: 'hidden' });
});

test('an encoding that a file does not name is detected', async ({ tab }) => {
  const text = 'Белый чай заваривают не кипятком, а горячей водой, и пьют без сахара.';
  const inWindows1251 = (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x350);
  await drop(tab, `<p>${text.replace(/[А-я]/g, inWindows1251)}`);
  await eventually(() => source(tab).textContent()).toBe(`<p>${text}`);
  expect(await textOf(tab, '#file-message')).toContain('appears to be in windows-1251');
});

test('a file that is not HTML is refused, and the source stays', async ({ tab }) => {
  await drop(tab, '%PDF-1.7\n\x00\x01');
  await tab.getByText('Could not read dropped.html. This is a PDF, not HTML.').waitFor();
  expect(await source(tab).textContent()).toContain('Warm the pot');
});

test('the chosen encoding outlasts an edit and a reload', async ({ tab }) => {
  const encoding = tab.getByRole('combobox', { name: 'Encoding' });
  await drop(tab, '<p>\xde\xc1\xca');
  await encoding.selectOption('KOI8-R');
  await eventually(() => source(tab).textContent()).toBe('<p>чай');
  await source(tab).press('End');
  await tab.keyboard.type('!');
  await tab.getByText('dropped.html, edited').waitFor();
  expect(await encoding.inputValue()).toBe('KOI8-R');

  await untilSaved(tab, { source: '<p>чай!' });
  await tab.reload();
  await tab.getByText('dropped.html, edited').waitFor();
  expect(await encoding.inputValue()).toBe('KOI8-R');
  await encoding.selectOption('windows-1252');
  await eventually(() => source(tab).textContent()).toBe('<p>ÞÁÊ');
  await tab.getByText('Undo brings back your edits').waitFor();
  await source(tab).press('ControlOrMeta+z');
  await eventually(() => source(tab).textContent()).toBe('<p>чай!');
});

test('another file is shown from its top, in every tab', async ({ tab }) => {
  const tops = (selector) =>
    tab.locator(selector).evaluateAll((boxes) => boxes.map((box) => box.scrollTop));
  const scroll = (selector) =>
    tab.locator(selector).evaluateAll((boxes) => boxes.map((box) => box.scrollTo(0, 900)));
  const boxes = '.cm-scroller, #errors, #tree, #tokens';
  await drop(tab, '<p>one</i>\n', 300);
  await choose(tab, 'Markdown');
  await eventually(() => tab.locator('#markdown').inputValue()).toContain('one');
  await scroll('#markdown');
  await choose(tab, 'Structure');
  await eventually(() => textOf(tab, '#tokens-count')).toBe('1,200');
  await scroll(boxes);
  expect(Math.min(...(await tops(boxes)))).toBeGreaterThan(500);

  await drop(tab, '<p>two</i>\n', 400);
  await eventually(() => textOf(tab, '#tokens-count')).toBe('1,600');
  await eventually(() => tops(boxes)).toEqual([0, 0, 0, 0]);
  await choose(tab, 'Markdown');
  await eventually(() => tab.locator('#markdown').inputValue()).toContain('two');
  expect(await tops('#markdown')).toEqual([0]);
});
