import { withChromium } from '@x/test-support/chromium';
import { test as base, expect } from 'vitest';
import { withSite } from '../site.js';

export { eventually, shared, untilSaved } from '../site.js';

/** A tab in a new profile, which notes each exception, and each request for others' files. */
async function newProfile(browser, url, problems) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const profile = await browser.newContext({ permissions });
  await profile.route('**/*', (route) => {
    const address = route.request().url();
    if (address === url || address.startsWith(`${url}assets/`)) return route.continue();
    problems.push(address);
    return route.abort();
  });
  profile.on('weberror', (event) => problems.push(event.error().message));
  return profile.newPage();
}

export const test = base.extend({
  /** The built page, served, and two profiles. Making one takes longer than most tests do. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const problems = [];
      await withSite((url) =>
        withChromium(async (blank) => {
          const open = () => newProfile(blank.context().browser(), url, problems);
          await use({ url, problems, first: await open(), second: await open() });
        }),
      );
    },
    { scope: 'file' },
  ],

  /** A tab that shows the sample. */
  async tab({ site: { url, problems, first: tab } }, use) {
    await tab.setViewportSize({ width: 1280, height: 720 });
    await tab.emulateMedia({ colorScheme: 'light', forcedColors: 'none' });
    await tab.goto(url);
    await tab.locator('#tokens .row').first().waitFor();
    await use(tab);
    await tab.mouse.move(0, 0);
    expect(problems.splice(0)).toEqual([]);
  },

  /** A blank tab in another profile. */
  async other({ site: { problems, second: tab } }, use) {
    await use(tab);
    await tab.goto('about:blank');
    await tab.unrouteAll();
    expect(problems.splice(0)).toEqual([]);
  },
});

export const rows = (tab, name) => tab.getByRole('listbox', { name }).getByRole('option');
export const source = (tab) => tab.getByRole('textbox', { name: 'HTML source' });
export const textOf = (tab, selector) => tab.locator(selector).textContent();
export const choose = (tab, name) => tab.getByRole('radio', { name, exact: true }).check();
export const clipboard = (tab) => tab.evaluate(() => navigator.clipboard.readText());
export const highlighted = async (tab) =>
  (await tab.locator('.pointed').allTextContents()).join('\n');

/** Replaces the source with a fragment. */
export async function typeFragment(tab, html) {
  await tab.getByRole('checkbox', { name: 'Fragment' }).check();
  await source(tab).fill(html);
}

/** Whether an element is whole in the window: not clipped by a box, nor under another. */
export function isInSight(locator) {
  return locator.evaluateAll(([element]) => {
    if (!element || element.scrollWidth > element.clientWidth) return false;
    const { left, right, top, bottom } = element.getClientRects()[0];
    const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && isAt(top + 4) && isAt(bottom - 4);
  });
}

/** Drops a file whose bytes are the character codes of `latin1`. */
export async function drop(tab, latin1, times = 1) {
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
