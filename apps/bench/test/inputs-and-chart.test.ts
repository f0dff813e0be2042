import { join } from 'node:path';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { needsFolder } from '@x/test-support/needs';
import { expect, test } from 'vitest';
import { drawChart, toBars } from '../src/chart.js';
import { otherPageSets, pageSets } from '../src/pages.js';

const scratch = scratchFolder();

test("a folder's own pages are a set, and so are each subfolder's", () => {
  const files = { 'a.HTM': '\uFEFFé', 'b/1.html': '1', 'b/deep/2.html': '2', 'c/notes.md': 'x' };
  expect(pageSets({ folder: writeFiles(join(scratch, 'site'), files) })).toMatchObject([
    { name: 'site', inputs: ['é'] },
    { name: 'b', inputs: ['1', '2'] },
  ]);
});

test('a folder without pages is refused', () => {
  const folder = writeFiles(join(scratch, 'notes'), { 'notes.md': 'x' });
  expect(() => pageSets({ folder })).toThrow('no .html or .htm pages');
});

test("other pages are inflated and decoded, and do not join a user's own", async (context) => {
  needsFolder('extraction')(context);
  const page = expect.stringMatching(/<html/i);
  expect(await otherPageSets({}, 2)).toEqual([
    { name: 'mixed', inputs: [page, page] },
    { name: 'multilingual', inputs: [page, page] },
  ]);
  expect(await otherPageSets({ folder: scratch }, 2)).toEqual([]);
});

test('a bar is the median run, not the best', () => {
  const workload = { name: 'site', inputs: ['x'.repeat(1e6), 'é'.repeat(5e5)] };
  expect(toBars({ workload, figures: { a: [1, 9, 2], b: [3, 3, 3] } }, 'cold')).toEqual({
    heading: 'site, cold: 2 pages, 2.00 MB',
    bars: [
      { label: 'b', value: 3 },
      { label: 'a', value: 2 },
    ],
  });
});

test('bars are to scale, and names stay text', () => {
  const bars = [
    { label: 'us', value: 200 },
    { label: 'them', value: 100 },
  ];
  const svg = drawChart([{ heading: '<a&b>', bars }], { title: '', caption: '', highlight: 'us' });
  expect(svg).toMatch(/<rect class="ours"[^>]* width="490"/);
  expect(svg).toMatch(/<rect class="peer"[^>]* width="245"/);
  expect(svg).toContain('&lt;a&amp;b&gt;');
});
