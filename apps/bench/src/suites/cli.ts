import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pageSets } from '../pages.js';
import { CLI, timeProcesses } from '../processes.js';
import { type Comparison, printComparisons } from '../report.js';
import type { Settings, Suite } from '../suite.js';

const BASE = 'https://example.com/';

export const startSuite: Suite = {
  name: 'start',
  title: 'Starting the command',
  run(settings) {
    const bySize = pathsOf(settings).sort((a, b) => statSync(a).size - statSync(b).size);
    const typical = bySize[bySize.length >> 1] as string;
    const size = Math.round(statSync(typical).size / 1000);
    printComparisons([
      compareStart('`tagsift encode x`', ['encode', 'x'], 2, settings),
      compareStart(
        `\`tagsift extract\` on one page of ${size} KB`,
        ['extract', typical],
        4.5,
        settings,
      ),
    ]);
  },
};

export const jobsSuite: Suite = {
  name: 'jobs',
  title: 'Worker threads',
  run(settings) {
    printComparisons([
      compareJobs('extract', 47e6, 1, settings),
      compareJobs('extract', 1e9, 1.4, settings),
    ]);
  },
};

function pathsOf(settings: Settings): string[] {
  return pageSets(settings).flatMap(({ paths }) => paths);
}

function compareStart(
  work: string,
  args: string[],
  atMost: number,
  { quick }: Settings,
): Comparison {
  return {
    work: `${work}, whole process`,
    against: '`node -e 0`',
    ...timeProcesses([CLI, ...args], ['-e', '0'], quick ? 1 : 21),
    unit: 'ms',
    target: { atMost },
  };
}

/** The number of threads that the command chooses by itself, against one. */
function compareJobs(
  command: string,
  bytes: number,
  atLeast: number,
  settings: Settings,
): Comparison {
  const { quick, runs = quick ? 1 : 3 } = settings;
  const site = mkdtempSync(join(tmpdir(), 'tagsift-bench-'));
  try {
    const size = fill(site, pathsOf(settings), quick ? bytes / 1e5 : bytes);
    const args = [CLI, command, '--base', BASE, site];
    const { ours, theirs } = timeProcesses(args, [...args, '--jobs', '1'], runs);
    const toSpeed = (milliseconds: number) => size / 1000 / milliseconds;
    return {
      work: `\`tagsift ${command}\` on ${Math.round(size / 1e6).toLocaleString('en-US')} MB of files`,
      against: 'the same with `--jobs 1`',
      ours: ours.map(toSpeed),
      theirs: theirs.map(toSpeed),
      unit: 'MB/s',
      target: { atLeast },
    };
  } finally {
    rmSync(site, { recursive: true });
  }
}

/** Copies the pages into a folder, over and over, until it holds so many bytes. Returns its size. */
function fill(folder: string, pages: string[], bytes: number): number {
  let size = 0;
  for (let number = 0; size < bytes; number++) {
    const page = pages[number % pages.length] as string;
    copyFileSync(page, join(folder, `${number}.html`));
    size += statSync(page).size;
  }
  return size;
}
