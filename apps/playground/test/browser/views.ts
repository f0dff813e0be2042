import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import {
  choose,
  drop,
  eventually,
  isInSight,
  rows,
  shared,
  source,
  test,
  textOf,
  typeFragment,
  untilSaved,
} from './playground.js';

async function doSomeWork(tab) {
  await typeFragment(tab, '<td>é😀');
  await tab.getByLabel('Context element').fill('tr');
  await tab.locator('#selector').fill('td');
  await untilSaved(tab, { selector: 'td' });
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

test('so does the percent view, whose URL holds none of the HTML', async ({ tab, other }) => {
  await doSomeWork(tab);
  await tab.getByRole('link', { name: 'Percent-encoding' }).click();
  await tab.getByRole('textbox', { name: 'Text' }).fill('é');
  await tab.getByRole('checkbox', { name: 'Lower-case hex' }).check();
  await untilSaved(tab, { text: 'é', lower: true });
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

test('each entry of the history has its own text, however long', async ({ tab }) => {
  const lastRow = () => rows(tab, 'Tree').last().textContent();
  const enter = async (id) => {
    await drop(tab, `<!--${randomBytes(40_000).toString('hex')}--><hr id=${id}>`);
    await eventually(lastRow).toBe(`<hr id="${id}">`);
    await tab.waitForFunction((id) => JSON.stringify(history.state).includes(`id=${id}>`), id);
  };
  await enter('one');
  await tab.getByRole('link', { name: 'Percent-encoding' }).click();
  await tab.getByRole('link', { name: 'HTML' }).click();
  await enter('two');
  for (const [steps, id] of [
    [-2, 'one'],
    [2, 'two'],
    [-2, 'one'],
  ]) {
    await tab.evaluate((steps) => history.go(steps), steps);
    await eventually(lastRow).toBe(`<hr id="${id}">`);
  }
});

test('after a reload, Undo does not bring back the sample', async ({ tab }) => {
  await doSomeWork(tab);
  await tab.reload();
  await expectThatWork(tab);
  await source(tab).press('ControlOrMeta+z');
  await expectThatWork(tab);
});

test('a text that is too long to keep does not take the settings with it', async ({ tab }) => {
  await doSomeWork(tab);
  await drop(tab, `${'a'.repeat(99)}\n`, 20_001);
  await eventually(() => textOf(tab, '#notice')).toContain('a reload will lose it');
  await tab.reload();
  await eventually(() => textOf(tab, '#notice')).toContain('too long to keep');
  expect(await tab.getByLabel('Context element').inputValue()).toBe('tr');
  expect(await tab.locator('#selector').inputValue()).toBe('td');
  await eventually(() => rows(tab, 'Tree').allTextContents()).toEqual(['#fragment']);
});

test('a URL that was cut short says so', async ({ tab, other }) => {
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

test.for([
  [375, 667],
  [667, 375],
  [844, 390],
])(
  'at %i by %i the source and a list show ten lines each, at once',
  async ([width, height], { tab }) => {
    await tab.setViewportSize({ width, height });
    await eventually(() => isInSight(rows(tab, 'Errors').first())).toBe(true);
    await tab.locator('.tree-panel').evaluate((panel) => panel.scrollIntoView(false));
    const boxes = [tab.locator('.cm-scroller'), tab.locator('#tree')];
    for (const box of boxes) {
      await eventually(() => isInSight(box)).toBe(true);
      expect((await box.boundingBox()).height).toBeGreaterThanOrEqual(10 * 22);
    }
  },
);
