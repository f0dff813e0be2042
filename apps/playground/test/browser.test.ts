import { fileURLToPath } from 'node:url';
import { sets } from '@x/percent';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium } from '@x/test-support/needs';
import { preview } from 'vite';
import { beforeEach, expect, test } from 'vitest';

beforeEach(needsChromium);

const root = fileURLToPath(new URL('..', import.meta.url));
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const rows = (tab, name) => tab.getByRole('listbox', { name }).getByRole('option');
const source = (tab) => tab.getByRole('textbox', { name: 'HTML source' });
const highlighted = async (tab) => (await tab.locator('.pointed').allTextContents()).join('\n');

/** Opens the built page, and fails if it throws or asks for anything but its own files. */
async function withPlayground(use) {
  const server = await preview({ root, preview: { host: '127.0.0.1', port: 0 } });
  const [url] = server.resolvedUrls.local;
  try {
    await withChromium(async (tab) => {
      const problems = [];
      tab.on('pageerror', (error) => problems.push(error.message));
      tab.on('request', (request) => {
        const address = request.url();
        if (address !== url && !address.startsWith(`${url}assets/`)) problems.push(address);
      });
      await tab.route(`${url}**`, (route) => route.continue());
      await tab.goto(url);
      await rows(tab, 'Tokens').first().waitFor();
      await use(tab);
      expect(problems).toEqual([]);
    });
  } finally {
    await server.close();
  }
}

/** Drops a file whose bytes are the character codes of `latin1`. */
async function drop(tab, latin1, times = 1) {
  const dataTransfer = await tab.evaluateHandle(
    ([text, times]) => {
      const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(times).fill(bytes), 'dropped.html'));
      return transfer;
    },
    [latin1, times],
  );
  await source(tab).dispatchEvent('drop', { dataTransfer });
}

test('typing updates the lists, and pointing or the keyboard highlights the source', () =>
  withPlayground(async (tab) => {
    await tab.getByRole('checkbox', { name: 'Fragment' }).check();
    await source(tab).fill('<p id=a id=b>one<b>two</b>');
    await eventually(() => rows(tab, 'Tree').allTextContents()).toEqual([
      '#fragment',
      '<p id="a">',
      '"one"',
      '<b>',
      '"two"',
    ]);
    await eventually(() => rows(tab, 'Tokens').last().textContent()).toBe('1:23 </b>');
    await eventually(() => rows(tab, 'Errors').first().textContent()).toContain('duplicate-attr');

    await rows(tab, 'Tree').nth(3).hover();
    await eventually(() => highlighted(tab)).toBe('<b>two</b>');
    await tab.mouse.move(0, 0);
    await eventually(() => highlighted(tab)).toBe('');

    await source(tab).focus();
    for (const key of ['Tab', 'ArrowDown', 'ArrowDown']) await tab.keyboard.press(key);
    await eventually(() => highlighted(tab)).toBe('one');

    await tab.keyboard.press('Tab');
    await tab.keyboard.type('p > b');
    await eventually(() => rows(tab, 'Matches').allTextContents()).toEqual(['1:17 <b>']);
    await tab.keyboard.type('[');
    await eventually(() => tab.getByLabel('Selector').getAttribute('aria-invalid')).toBe('true');
    await eventually(() => rows(tab, 'Matches').count()).toBe(0);
  }));

test('a dropped file is decoded, shown only as text, and may be large', () =>
  withPlayground(async (tab) => {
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

    await drop(tab, '<span>', 20_000);
    await eventually(() => tab.locator('#status').textContent()).toContain('maxDepth');
    await eventually(() => rows(tab, 'Tokens').count()).toBe(0);
  }));

test('text is encoded under every set, beside the bitmap of the chosen one', () =>
  withPlayground(async (tab) => {
    await tab.getByRole('link', { name: 'Percent-encoding' }).press('Enter');
    await tab.getByRole('textbox', { name: 'Text' }).fill('<i>é x');
    const encoded = (name) => tab.locator(`label:has([value=${name}]) code`).textContent();
    expect(await tab.getByRole('radio').count()).toBe(Object.keys(sets).length);
    expect(await encoded('form')).toBe('%3Ci%3E%C3%A9+x');
    expect(await encoded('c0Control')).toBe('<i>%C3%A9 x');

    await tab.locator('[value=unreserved]').press('ArrowDown');
    const bits = await tab
      .locator('#bitmap td')
      .evaluateAll((cells) => cells.map((cell) => cell.classList.contains('escaped')));
    expect(bits).toEqual(Array.from({ length: 256 }, (_, byte) => sets.uri.has(byte)));
  }));

test('both views fit a narrow screen and follow dark mode', () =>
  withPlayground(async (tab) => {
    await tab.setViewportSize({ width: 320, height: 640 });
    for (const name of ['html', 'percent']) {
      await tab.locator(`[href="#${name}"]`).click();
      await tab.locator(`#${name}-view`).waitFor();
      expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    const background = () => tab.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await tab.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
  }));
