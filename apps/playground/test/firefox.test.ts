// The main jobs, in a second browser. The details are tested in Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@x/test-support/files';
import { withFirefox } from '@x/test-support/firefox';
import { needsFirefox } from '@x/test-support/needs';
import { test as base, beforeEach, expect } from 'vitest';
import { eventually, untilSaved, withSite } from './site.js';

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      await withSite((url) => withFirefox(url, (tab) => use({ url, tab })));
    },
    { scope: 'file' },
  ],

  /** A tab that shows the sample. */
  async tab({ site: { url, tab } }, use) {
    const errors = [];
    tab.on('pageerror', (error) => errors.push(error.message));
    await tab.setViewport({ width: 1280, height: 720 });
    await tab.goto(url);
    await tab.waitForSelector('#tokens .row');
    await use(tab);
    tab.removeAllListeners('pageerror');
    expect(errors).toEqual([]);
  },
});

const folder = scratchFolder();

beforeEach(needsFirefox);

const texts = (tab, selector) =>
  tab.$$eval(selector, (all) => all.map((element) => element.value ?? element.textContent));
const shown = (tab, selector) => eventually(async () => (await texts(tab, selector)).join('|'));
const choose = (tab, value) => tab.click(`[type=radio][value=${value}]`);

async function pressWithControl(tab, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await tab.keyboard.down(modifier);
  await tab.keyboard.press(key);
  await tab.keyboard.up(modifier);
}

async function fill(tab, selector, text) {
  await tab.click(selector);
  await pressWithControl(tab, 'a');
  await tab.keyboard.type(text);
}

test('typed HTML is parsed, pointed at, and kept by a reload', async ({ tab }) => {
  await fill(tab, '.cm-content', '<p>a<b>c</b></i>');
  await shown(tab, '#tokens .row').toBe('1:1 <p>|1:4 "a"|1:5 <b>|1:8 "c"|1:9 </b>|1:13 </i>');
  await shown(tab, '#errors .code').toBe('missing-doctype|stray-end-tag');
  await tab.locator('#tree-6').hover();
  await shown(tab, '.pointed').toBe('<b>c</b>');

  await untilSaved(tab, { source: '<p>a<b>c</b></i>' });
  await tab.reload();
  await shown(tab, '.cm-content').toBe('<p>a<b>c</b></i>');
  await tab.click('.cm-content');
  await pressWithControl(tab, 'z');
  expect(await texts(tab, '.cm-content')).toEqual(['<p>a<b>c</b></i>']);
});

test('every tab gives its result', async ({ tab }) => {
  await choose(tab, 'markdown');
  await shown(tab, '#markdown').toContain('# Tea & biscuits');
  await choose(tab, 'chunks');
  await shown(tab, '#chunks pre').toContain('[Green tea](/green)');
  await choose(tab, 'content');
  await shown(tab, '#metadata dd').toContain('Tea & biscuits|Ann Lee|2024-03-18');
  await choose(tab, 'sanitized');
  await shown(tab, '#removed .row').toContain('onclick attribute');
  await eventually(async () => {
    const frame = await (await tab.$('#sanitized-preview')).contentFrame();
    return frame.evaluate(() => document.body.textContent);
  }).toContain('Warm the pot');
  await choose(tab, 'product');
  await tab.locator('#product-example').click();
  await shown(tab, '#product dd').toContain('Clay teapot|24.50|EUR');
  await choose(tab, 'posts');
  await tab.locator('#posts-example').click();
  await shown(tab, '#posts h3').toContain('bo 2024-03-18T10:05');
});

test('a file is read in the chosen encoding, also after a reload', async ({ tab }) => {
  const path = join(folder, 'menu.html');
  writeFileSync(path, '<p>\xde\xc1\xca', 'latin1');
  await (await tab.$('#file')).uploadFile(path);
  await shown(tab, '#file-name').toBe('menu.html, 6 bytes');
  await tab.select('#encoding', 'KOI8-R');
  await untilSaved(tab, { source: '<p>чай' });
  await tab.reload();
  await shown(tab, '.cm-content, #encoding').toBe('<p>чай|KOI8-R');
  await tab.select('#encoding', 'windows-1252');
  await shown(tab, '.cm-content').toBe('<p>ÞÁÊ');
});

test('text is encoded and decoded, and Back returns to the HTML', async ({ tab }) => {
  await tab.click('#percent-link');
  await tab.waitForSelector('#text', { visible: true });
  await fill(tab, '#text', 'a%20 b');
  await shown(tab, '.result:has([value=form]) samp').toBe('a%2520+b');
  await choose(tab, 'decode');
  await shown(tab, '#decoded samp').toBe('a  b|a  b');
  await tab.evaluate(() => history.back());
  await tab.waitForSelector('#source', { visible: true });
  await shown(tab, '.cm-content').toContain('Warm the pot');
});
