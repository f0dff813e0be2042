import { sets } from '@x/percent';
import { expect } from 'vitest';
import {
  choose,
  clipboard,
  eventually,
  isInSight,
  test,
  textOf,
  untilSaved,
} from './playground.js';

const result = (tab, name) => tab.locator(`.result:has([value="${name}"])`);

async function type(tab, text) {
  await tab.getByRole('link', { name: 'Percent-encoding' }).press('Enter');
  await tab.getByRole('textbox', { name: 'Text' }).fill(text);
}

test('text is encoded for every purpose, beside the bitmap of the chosen one', async ({ tab }) => {
  await type(tab, '<i>é x');
  expect(await tab.locator('.result label').first().textContent()).toMatch(/^One value/);
  expect(await result(tab, 'form').locator('samp').textContent()).toBe('%3Ci%3E%C3%A9+x');
  expect(await result(tab, 'c0Control').locator('samp').textContent()).toBe('<i>%C3%A9 x');
  expect(await tab.getByText('Not for a value').isVisible()).toBe(true);

  await tab.getByRole('radio', { name: 'A whole URL' }).check();
  const bits = await tab
    .locator('#bitmap td')
    .evaluateAll((cells) => cells.map((cell) => cell.classList.contains('escaped')));
  expect(bits).toEqual(Array.from({ length: 256 }, (_, byte) => sets.uri.has(byte)));
});

test('text is decoded, and what cannot be is named', async ({ tab }) => {
  await type(tab, '%3Cb%3Ecaf%C3%A9+50%');
  await choose(tab, 'Decode');
  expect(await tab.locator('samp:visible').allTextContents()).toEqual([
    '<b>café+50%',
    '<b>café 50%',
  ]);
  expect(await textOf(tab, '#text-error')).toContain('character 20');
  await tab.getByRole('button', { name: 'Copy' }).last().click();
  await eventually(() => clipboard(tab)).toBe('<b>café 50%');
});

test('only what encoding changed is marked', async ({ tab }) => {
  await type(tab, '%41 b');
  await tab.getByRole('checkbox', { name: 'Keep escapes' }).check();
  expect(await result(tab, 'form').locator('mark').allTextContents()).toEqual(['+']);
  expect(await result(tab, 'path').locator('mark').allTextContents()).toEqual(['%20']);
});

test('a long text leaves the page short, and is copied whole', async ({ tab }) => {
  await tab.setViewportSize({ width: 375, height: 667 });
  await type(tab, 'é'.repeat(3000));
  expect(await tab.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1600);
  await result(tab, 'unreserved').getByRole('button', { name: 'Copy' }).click();
  await eventually(() => clipboard(tab)).toBe('%C3%A9'.repeat(3000));
});

test('at 375 px the arrow keys keep the chosen row in sight', async ({ tab }) => {
  await tab.setViewportSize({ width: 375, height: 667 });
  await type(tab, 'a b/c');
  await tab.locator('[value=unreserved]').focus();
  for (const key of [...Array(8).fill('ArrowDown'), ...Array(10).fill('ArrowUp')]) {
    await tab.keyboard.press(key);
    await eventually(() => isInSight(tab.locator('.result:has(:checked)'))).toBe(true);
  }
});

test('the bitmap tells escaped bytes from the rest in forced colours', async ({ tab }) => {
  await tab.emulateMedia({ forcedColors: 'active' });
  await type(tab, '');
  const ink = (cell) =>
    tab
      .locator(cell)
      .first()
      .evaluate((td) => getComputedStyle(td).color);
  expect(await ink('td.escaped')).not.toBe(await ink('td:not(.escaped)'));
});

test.for([
  [1280, 720],
  [375, 667],
])(
  'at %i by %i the chosen set is in sight after a reload, Back or its link',
  async ([width, height], { tab, other }) => {
    const expectInSight = (page) =>
      eventually(() => isInSight(page.locator('.result:has([value=nginxMailAuth]:checked)'))).toBe(
        true,
      );
    for (const page of [tab, other]) await page.setViewportSize({ width, height });
    await type(tab, 'a b');
    await tab.locator('[value=nginxMailAuth]').check();
    await untilSaved(tab, { set: 'nginxMailAuth' });
    await tab.reload();
    await expectInSight(tab);
    await other.goto(tab.url());
    await expectInSight(other);

    await tab.getByRole('link', { name: 'HTML' }).click();
    await tab.reload();
    await tab.locator('#tokens .row').first().waitFor();
    await tab.goBack();
    await expectInSight(tab);
  },
);

test('pasted line ends are encoded as they were, and can be chosen', async ({ tab }) => {
  const encoded = () => result(tab, 'unreserved').locator('samp').textContent();
  await type(tab, '');
  await tab.evaluate(() => navigator.clipboard.writeText('a\r\nb'));
  await tab.keyboard.press('ControlOrMeta+v');
  await eventually(encoded).toBe('a%0D%0Ab');
  await tab.getByLabel('Line ends').selectOption('lf');
  await eventually(encoded).toBe('a%0Ab');
});

test('a long text is not cut inside an escape', async ({ tab }) => {
  await type(tab, '%E2%82%AC'.repeat(200));
  await choose(tab, 'Decode');
  expect(await tab.locator('samp:visible').first().textContent()).toBe('€'.repeat(111));
});

test('the row for lower-case hex has it', async ({ tab }) => {
  await type(tab, 'é');
  expect(await result(tab, 'nginxUriClassic').locator('samp').textContent()).toBe('%c3%a9');
  expect(await result(tab, 'nginxUri').locator('samp').textContent()).toBe('%C3%A9');
});

test('the bitmap follows Keep escapes', async ({ tab }) => {
  const percentSign = () => tab.locator('#bitmap td').nth(0x25).getAttribute('title');
  await type(tab, '%41z');
  expect(await percentSign()).toBe('25 %: escaped');
  await tab.getByRole('checkbox', { name: 'Keep escapes' }).check();
  expect(await percentSign()).toBe('25 %: escaped, unless it starts an escape');
  expect(await tab.locator('td.used').allTextContents()).toEqual(['z']);
});
