import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pageSets } from '../pages.js';
import { CLI, timeProcesses } from '../processes.js';
import { type Comparison, printComparisons } from '../report.js';
import type { Settings, Suite } from '../suite.js';

export const cliSuite: Suite = {
  name: 'cli',
  title: 'The command line',
  run(settings) {
    printComparisons([compareStart(settings), compareJobs(settings)]);
  },
};

function compareStart({ quick }: Settings): Comparison {
  return {
    work: '`tagsift encode x`, whole process',
    against: '`node -e 0`',
    ...timeProcesses([CLI, 'encode', 'x'], ['-e', '0'], quick ? 1 : 21),
    unit: 'ms',
    target: { atMost: 2 },
  };
}

function compareJobs(settings: Settings): Comparison {
  const [files, runs] = settings.quick ? [10, 1] : [2000, 3];
  const pages = pageSets(settings).flatMap(({ paths }) => paths);
  const site = mkdtempSync(join(tmpdir(), 'tagsift-bench-'));
  try {
    for (let number = 0; number < files; number++) {
      copyFileSync(pages[number % pages.length] as string, join(site, `${number}.html`));
    }
    const links = [CLI, 'links', '--base', 'https://example.com/', site];
    const { ours, theirs } = timeProcesses(links, [...links, '--jobs', '1'], settings.runs ?? runs);
    const toSpeed = (milliseconds: number) => (files * 1000) / milliseconds;
    return {
      work: `\`tagsift links\` over ${files.toLocaleString('en-US')} files`,
      against: 'the same with `--jobs 1`',
      ours: ours.map(toSpeed),
      theirs: theirs.map(toSpeed),
      unit: 'files/s',
      target: { atLeast: 1.4 },
    };
  } finally {
    rmSync(site, { recursive: true });
  }
}
