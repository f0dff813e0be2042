import { expect } from 'vitest';
import {
  drop,
  eventually,
  highlighted,
  isInSight,
  rows,
  source,
  test,
  textOf,
  typeFragment,
} from './playground.js';

test('typing updates the lists, and pointing or the keyboard highlights the source', async ({
  tab,
}) => {
  await typeFragment(tab, '<p id=a id=b>one<b>two</b>');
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

  await tab.getByRole('radio', { name: 'Structure' }).focus();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown']) await tab.keyboard.press(key);
  await eventually(() => highlighted(tab)).toBe('one');

  await tab.keyboard.press('Tab');
  await tab.keyboard.type('p > b');
  await eventually(() => rows(tab, 'Matches').allTextContents()).toEqual(['1:17 <b>']);
  await tab.keyboard.type('[');
  await eventually(() => tab.getByLabel('Selector').getAttribute('aria-invalid')).toBe('true');
  await eventually(() => rows(tab, 'Matches').count()).toBe(0);
});

test('the highlight follows the row under the pointer as the wheel scrolls', async ({ tab }) => {
  await typeFragment(tab, Array.from({ length: 200 }, (_, index) => `<!--${index}-->`).join(''));
  await rows(tab, 'Tokens').getByText('<!--2-->').hover();
  await eventually(() => highlighted(tab)).toBe('<!--2-->');
  await tab.mouse.wheel(0, 50 * 22);
  await eventually(() => highlighted(tab)).toBe('<!--52-->');
});

test('the top pixel of a row points at that row', async ({ tab }) => {
  await tab.getByRole('checkbox', { name: 'Fragment' }).check();
  await drop(tab, Array.from({ length: 3000 }, (_, index) => `<!--${index}-->`).join('\n'));
  await eventually(() => textOf(tab, '#tree-count')).toBe('6,000');
  const tree = tab.getByRole('listbox', { name: 'Tree' });
  await tree.evaluate((box) => box.scrollTo(0, 4000 * 22));
  // Fonts and zoom leave a list anywhere between two pixels.
  for (const [index, margin] of ['0.25px', '0.5px', '0.75px'].entries()) {
    await tree.evaluate((box, marginTop) => Object.assign(box.style, { marginTop }), margin);
    const text = `<!--${2001 + index}-->`;
    const row = rows(tab, 'Tree').filter({ hasText: text });
    await eventually(() => isInSight(row)).toBe(true);
    const { x, y } = await row.boundingBox();
    await tab.mouse.move(x + 100, y + 0.1);
    await eventually(() => tab.locator('#tree .row:hover').textContent()).toBe(text);
    await eventually(() => highlighted(tab)).toBe(text);
  }
});

test('a row after a very long line brings its source into sight', async ({ tab }) => {
  const css = '.a-b{color:red;margin:0 auto}'.repeat(10_000);
  await drop(tab, `<style>${css}</style><hr id=one><style>${css}</style>\n<hr id=two>\n${css}`);
  for (const id of ['one', 'two', 'one']) {
    await rows(tab, 'Tokens')
      .filter({ hasText: `id="${id}"` })
      .hover();
    await eventually(() => highlighted(tab)).toBe(`<hr id=${id}>`);
    await eventually(() => isInSight(tab.locator('.pointed'))).toBe(true);
  }
});

test('messages are whole and in sight at 375 px', async ({ tab }) => {
  await tab.setViewportSize({ width: 375, height: 667 });
  await source(tab).fill('<div><span></div></i>');
  await eventually(() => rows(tab, 'Errors').last().textContent()).toContain('no matching <i>');
  for (const index of [0, 1, 2]) {
    await eventually(() => isInSight(rows(tab, 'Errors').nth(index))).toBe(true);
  }
  await tab.locator('#selector').evaluate((input) => input.scrollIntoView(false));
  await tab.locator('#selector').fill('a:nonsense(');
  await eventually(() => isInSight(tab.locator('#selector-error:not(:empty)'))).toBe(true);
});

test('the end of a long list of wrapped messages can be reached', async ({ tab }) => {
  await tab.setViewportSize({ width: 375, height: 667 });
  await typeFragment(tab, `${'</i>'.repeat(500)}<${'x'.repeat(50)}>`);
  await eventually(() => textOf(tab, '#errors-count')).toBe('501');
  await tab.getByRole('listbox', { name: 'Errors' }).press('End');
  await eventually(() => highlighted(tab)).toBe(`<${'x'.repeat(50)}>`);
  await eventually(() => isInSight(tab.locator('#errors-500'))).toBe(true);
});

test.for([
  [1024, 700],
  [375, 667],
])(
  'at %i by %i the keyboard keeps the row and its source in sight',
  async ([width, height], { tab }) => {
    await tab.setViewportSize({ width, height });
    await typeFragment(tab, `<hr>${'\n<br>'.repeat(100)}<wbr>`);
    await eventually(() => textOf(tab, '#tokens-count')).toBe('202');
    for (const [key, text] of [
      ['End', '<wbr>'],
      ['ArrowUp', '<br>'],
      ['Home', '<hr>'],
    ]) {
      await tab.getByRole('listbox', { name: 'Tokens' }).press(key);
      await eventually(() => highlighted(tab)).toBe(text);
      await eventually(() => isInSight(tab.locator('.pointed'))).toBe(true);
      await eventually(() => isInSight(tab.locator('#tokens [aria-selected=true]'))).toBe(true);
    }
  },
);

test('a doctype is shown as it was written', async ({ tab }) => {
  const doctype = '<!doctype HTML PUBLIC "-//W3C//DTD HTML 4.01//EN">';
  await source(tab).fill(doctype);
  await eventually(() => rows(tab, 'Tree').nth(1).textContent()).toBe(doctype);
  await eventually(() => rows(tab, 'Tokens').allTextContents()).toEqual([`1:1 ${doctype}`]);
});

test('an error marks the tag, attribute or reference at fault', async ({ tab }) => {
  await typeFragment(tab, '<div class=a><p id=a id="b">&copy 2024');
  await eventually(() => rows(tab, 'Errors').first().textContent()).toContain('1:1 unclosed');
  for (const [index, text] of ['<div class=a>', 'id="b"', '&copy'].entries()) {
    await rows(tab, 'Errors').nth(index).hover();
    await eventually(() => highlighted(tab)).toBe(text);
  }
});

test('each of 30 nested elements is to the right of its parent', async ({ tab }) => {
  await tab.setViewportSize({ width: 1280, height: 1200 });
  await typeFragment(tab, '<div>'.repeat(30));
  await eventually(() => rows(tab, 'Tree').last().getAttribute('data-depth')).toBe('30');
  const lefts = await rows(tab, 'Tree').evaluateAll((all) =>
    all.map((row) => row.firstChild.getBoundingClientRect().left),
  );
  expect(lefts.slice(1).every((left, index) => left - lefts[index] > 4)).toBe(true);
  expect(await isInSight(rows(tab, 'Tree').last())).toBe(true);
});

test('10,001 nested elements give one plain message, until the source changes', async ({ tab }) => {
  await drop(tab, '<div>', 10_001);
  await eventually(() => tab.locator('.problem:visible').allTextContents()).toEqual([
    'Elements are nested more than 10,000 deep, which is too much for the playground.',
  ]);
  expect(await tab.locator('[data-empty]:visible, .count:visible').count()).toBe(0);
  await drop(tab, '<p>');
  await eventually(() => rows(tab, 'Tokens').allTextContents()).toEqual(['1:1 <p>']);
  expect(await textOf(tab, '#source-error')).toBe('');
});

test('a worker that fails to load gives a message', async ({ site, other: tab }) => {
  await tab.route('**/assets/main-*.js', (route) => route.abort());
  await tab.goto(site.url);
  await eventually(() => textOf(tab, '#source-error')).toContain('could not be loaded');
  expect(await tab.locator('[data-empty]:visible').count()).toBe(0);
});

test('a fragment is parsed in the chosen context', async ({ tab }) => {
  const context = tab.getByLabel('Context element');
  expect(await context.isVisible()).toBe(false);
  await typeFragment(tab, '<td>a');
  await context.fill('div');
  await eventually(() => rows(tab, 'Tree').allTextContents()).toEqual(['#fragment', '"a"']);
  await context.fill('tr');
  await eventually(() => rows(tab, 'Tree').allTextContents()).toEqual(['#fragment', '<td>', '"a"']);
  await context.fill('<tr>');
  await eventually(() => textOf(tab, '#source-error')).toContain('must name an element');
});
