import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { unpack } from '../../src/state/packing.js';
import {
  choose,
  drop,
  eventually,
  rows,
  source,
  test,
  textOf,
  typeFragment,
} from './playground.js';

const shared = (tab) => unpack(new URL(tab.url()).hash.split('/')[1] ?? '');

async function doSomeWork(tab) {
  await typeFragment(tab, '<td>é😀');
  await tab.getByLabel('Context element').fill('tr');
  await tab.locator('#selector').fill('td');
  await eventually(() => shared(tab)).toMatchObject({ selector: 'td' });
}

async function expectThatWork(tab) {
  await eventually(() => rows(tab, 'Tree').allTextContents()).toEqual([
    '#fragment',
    '<td>',
    '"é😀"',
  ]);
  await eventually(() => rows(tab, 'Matches').allTextContents()).toEqual(['1:1 <td>']);
  expect(await source(tab).textContent()).toBe('<td>é😀');
  expect(await tab.getByRole('checkbox', { name: 'Fragment' }).isChecked()).toBe(true);
}

async function leaveAndReturn(tab) {
  await tab.goto('data:text/html,Another site');
  await tab.goBack();
}

test('the HTML view survives a reload, Back and another profile', async ({ tab, other }) => {
  await doSomeWork(tab);
  await tab.reload();
  await expectThatWork(tab);
  await leaveAndReturn(tab);
  await expectThatWork(tab);
  await other.goto(tab.url());
  await expectThatWork(other);
});

test('so does the percent view, whose address holds none of the HTML', async ({ tab, other }) => {
  await doSomeWork(tab);
  await tab.getByRole('link', { name: 'Percent-encoding' }).click();
  await tab.getByRole('textbox', { name: 'Text' }).fill('é');
  await tab.getByRole('checkbox', { name: 'Lower-case hex' }).check();
  await eventually(() => shared(tab)).toMatchObject({ text: 'é', lower: true });
  expect(await shared(tab)).not.toHaveProperty('source');
  const expectResult = (page) =>
    eventually(() => page.locator('samp').first().textContent()).toBe('%c3%a9');

  await tab.reload();
  await expectResult(tab);
  await leaveAndReturn(tab);
  await expectResult(tab);
  await other.goto(tab.url());
  await expectResult(other);
  await tab.getByRole('link', { name: 'HTML' }).click();
  await expectThatWork(tab);
});

test('typing adds no steps to the history, even beside a preview', async ({ tab }) => {
  const before = await tab.evaluate(() => history.length);
  await choose(tab, 'Sanitized');
  for (const word of ['one', 'two']) {
    await source(tab).fill(word);
    await tab.frameLocator('#sanitized-preview').getByText(word, { exact: true }).waitFor();
  }
  expect(await tab.evaluate(() => history.length)).toBe(before);
});

test('a text that is too long to share says so, and survives a reload', async ({ tab }) => {
  await doSomeWork(tab);
  await drop(tab, `<!--${randomBytes(40_000).toString('hex')}--><hr>`);
  await eventually(() => textOf(tab, '#notice')).toContain('too long to share');
  expect(new URL(tab.url()).hash).toBe('#html');
  await tab.reload();
  await eventually(() => rows(tab, 'Tree').last().textContent()).toBe('<hr>');
  await drop(tab, 'short');
  await eventually(() => textOf(tab, '#notice')).toBe('');
});

test('an address that was cut short says so', async ({ tab, other }) => {
  await doSomeWork(tab);
  await other.goto(tab.url().slice(0, -10));
  await eventually(() => textOf(other, '#notice')).toContain('damaged');
});

test('both views fit a narrow screen and follow dark mode', async ({ tab }) => {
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
});
