import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { drawChart } from '../src/chart.js';
import { loadPageSets } from '../src/pages.js';

function folderOf(files) {
  const parent = mkdtempSync(join(tmpdir(), 'bench-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    const path = join(parent, 'site', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return join(parent, 'site');
}

test("a folder's own pages are a set, and so are each subfolder's", () => {
  const files = { 'a.HTM': '\uFEFFé', 'b/1.html': '1', 'b/deep/2.html': '2', 'c/notes.md': 'x' };
  expect(loadPageSets(folderOf(files))).toMatchObject([
    { name: 'site', pages: ['é'], bytes: 5 },
    { name: 'b', pages: ['1', '2'], bytes: 2 },
  ]);
});

test('a folder without pages is refused', () => {
  expect(() => loadPageSets(folderOf({ 'notes.md': 'x' }))).toThrow('no .html or .htm pages');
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
