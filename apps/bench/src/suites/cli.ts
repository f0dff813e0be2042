import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pageSets } from '../pages.js';
import { CLI, inScratchFolder, runCommand, runNode, speedsOf, takeTurns } from '../processes.js';
import { type Comparison, printComparisons } from '../report.js';
import type { Settings, Suite } from '../suite.js';

const BASE = 'https://example.com/';

export const startSuite: Suite = {
  name: 'start',
  title: 'Starting the command',
  run(settings) {
    const bySize = pathsOf(settings).sort((a, b) => statSync(a).size - statSync(b).size);
    const typical = bySize[bySize.length >> 1] as string;
    const page = `\`tagsift extract\` on one page of ${Math.round(statSync(typical).size / 1000)} KB`;
    printComparisons([
      ...compareStarts('`tagsift encode x`', ['encode', 'x'], 2, settings),
      ...compareStarts(page, ['extract', typical], 4.5, settings),
    ]);
  },
};

export const jobsSuite: Suite = {
  name: 'jobs',
  title: 'Worker threads',
  run(settings) {
    const { quick, runs } = settings;
    // A run on 1 GB takes so long that it evens out by itself.
    const comparisons = [
      compareJobs(47e6, 1, runs ?? (quick ? 1 : 3), settings),
      compareJobs(1e9, 1.4, runs ?? 1, settings),
    ];
    console.log();
    printComparisons(comparisons);
  },
};

function pathsOf(settings: Settings): string[] {
  return pageSets(settings).flatMap(({ paths }) => paths);
}

/** A row for the usual run, and one for the very first, which finds no code cache and writes it. */
function compareStarts(
  work: string,
  args: string[],
  atMost: number,
  { quick, runs = quick ? 1 : 21 }: Settings,
): Comparison[] {
  const timeWith = (cache: string) => {
    const variables = { XDG_CACHE_HOME: cache, LOCALAPPDATA: cache, TAGSIFT_NO_CACHE: undefined };
    return runNode([CLI, ...args], variables).milliseconds;
  };
  const row = (kind: string, ours: () => number): Comparison => ({
    work: `${work}, ${kind}`,
    against: '`node -e 0`',
    ...takeTurns(ours, () => runNode(['-e', '0']).milliseconds, runs),
    unit: 'ms',
  });
  const usual = inScratchFolder((cache) => {
    timeWith(cache);
    return row('whole process', () => timeWith(cache));
  });
  return [{ ...usual, target: { atMost } }, row('first run', () => inScratchFolder(timeWith))];
}

/** The number of threads that the command chooses by itself, against one. */
function compareJobs(bytes: number, atLeast: number, runs: number, settings: Settings): Comparison {
  return inScratchFolder((site) => {
    const size = fill(site, pathsOf(settings), settings.quick ? bytes / 1e5 : bytes);
    const work = `\`tagsift extract\` on ${Math.round(size / 1e6).toLocaleString('en-US')} MB of files`;
    const args = ['extract', '--base', BASE, site];
    const { ours, theirs } = takeTurns(
      () => runCommand(work, args),
      () => runCommand(`${work}, with \`--jobs 1\``, [...args, '--jobs', '1']),
      runs,
    );
    return {
      work,
      against: 'the same with `--jobs 1`',
      ours: speedsOf(ours, size),
      theirs: speedsOf(theirs, size),
      unit: 'MB/s',
      target: { atLeast },
    };
  });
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
