import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, writeFiles } from '@x/test-support/files';
import { expect, test } from 'vitest';
import { suites } from '../src/suites/index.js';

const scratch = scratchFolder();
const site = writeFiles(join(scratch, 'site'), {
  'a.html': `<title>A</title>${'<p>Some <a href="/caf%C3%A9">words</a>, and a few more.'.repeat(40)}`,
});
const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const bench = (...args) => spawnSync(process.execPath, [main, ...args], { encoding: 'utf8' });

test('a process can tell the races apart by their work', () => {
  const works = suites.flatMap(({ races = [] }) => races.map(({ work }) => work));
  expect([...new Set(works)]).toEqual(works);
});

test.each(suites.map((suite) => [suite.name, suite]))('%s runs', (name, { title, races = [] }) => {
  const { status, stdout, stderr } = bench(site, '--only', name, '--quick');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.match(/^### .*/gm)).toEqual([`### ${title}`]);
  expect(stdout).not.toMatch(/NaN|undefined/);
  for (const { work } of races) expect(stdout).toContain(`| ${work}, `);
});

test('several runs give a spread, and the chart has a bar for each contestant', () => {
  const chart = join(scratch, 'chart.svg');
  const { stdout } = bench(site, '--only', 'cold', '--runs', '2', '--chart', chart);
  expect(stdout).toMatch(/\| parse5 .* [\d.]+ to [\d.]+ \|/);
  expect(readFileSync(chart, 'utf8').match(/<rect class="(ours|peer)"/g)).toHaveLength(3);
});

test('a suite that cannot run is named, and does not stop the next', () => {
  const { status, stdout, stderr } = bench(join(scratch, 'none'), '--only', 'parse,heap');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^parse: .*none.*\n\nheap: /);
  expect(stdout).toContain('### Memory');
});
