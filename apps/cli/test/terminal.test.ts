import { afterEach, expect, test, vi } from 'vitest';
import { Progress } from '../src/pages/progress.js';
import { folder, tagsift } from './run.js';

const ESCAPE = '\x1b';
const STEERING = `${ESCAPE}]0;x\x07\x9b\u202e`;
const PAGE = `<a${ESCAPE} href="${STEERING}"><a href="${STEERING}">${STEERING}</b${ESCAPE}><!--${STEERING}--><table><td>${STEERING}`;
const controlsIn = (text: string) => text.match(/(?![\t\n])[\p{Cc}\u202e]/gu) ?? [];

afterEach(() => vi.restoreAllMocks());

test.for([
  'parse',
  'parse --format html',
  'parse --format json',
  'tokens',
  'check',
  'check --format jsonl',
  'select a',
  'text --jobs 2',
  'table',
  'links --format csv',
  'edit a --set id=x',
])('`%s` lets no control character of a page or a file name reach a terminal', async (line) => {
  const cwd = folder({ [`${STEERING}.html`]: PAGE, 'b.html': PAGE });
  const args = [...line.split(' '), '.', `gone${STEERING}`];
  const { stdout, stderr } = await tagsift(args, { cwd, terminal: true, env: { NO_COLOR: '1' } });
  expect(stdout).toContain('\\u001b');
  expect(stderr).toContain('gone\\u001b');
  expect(controlsIn(stdout + stderr.replaceAll(/\r.\[K(\d+ of 2 files\r)?/g, ''))).toEqual([]);
});

test('decoded control characters are escaped for a terminal, and exact for a pipe', async () => {
  expect((await tagsift(['decode', '%1B%0Dx'], { terminal: true })).stdout).toBe('\\u001b\\rx\n');
  expect((await tagsift(['decode', '%1B%0Dx'])).stdout).toBe(`${ESCAPE}\rx\n`);
});

test.for(['parse', 'check'])('%s has colour only on a terminal without NO_COLOR', async (name) => {
  const hasColor = async (options) =>
    (await tagsift([name], { stdin: '<p>', ...options })).stdout.includes(`${ESCAPE}[`);
  expect(await hasColor({ terminal: true })).toBe(true);
  expect(await hasColor({ terminal: true, env: { NO_COLOR: '1' } })).toBe(false);
  expect(await hasColor({})).toBe(false);
});

test('a progress line appears once a run is long, and is erased', () => {
  const stderr = { isTTY: true, write: vi.fn() };
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
  vi.stubEnv('TERM', 'xterm');
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  const progress = new Progress(2000);
  progress.advance();
  now.mockReturnValue(1000);
  progress.advance();
  progress.clear();
  const erase = `\r${ESCAPE}[K`;
  expect(stderr.write.mock.calls.flat()).toEqual([`${erase}2 of 2,000 files\r`, erase]);
});
