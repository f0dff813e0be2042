import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pageSets } from '../pages.js';
import { type Comparison, printComparisons } from '../report.js';
import type { Settings, Suite } from '../suite.js';
import { inTurn, time } from '../timing.js';

export const cliSuite: Suite = {
  name: 'cli',
  title: 'The command line',
  run(settings) {
    const main = fileURLToPath(new URL('dist/main.js', import.meta.resolve('@x/cli/package.json')));
    printComparisons([compareStart(main, settings), compareJobs(main, settings)]);
  },
};

function compareStart(main: string, { quick }: Settings): Comparison {
  return {
    work: '`tagsift encode x`, whole process',
    against: '`node -e 0`',
    ...timeProcesses([main, 'encode', 'x'], ['-e', '0'], quick ? 1 : 21),
    unit: 'ms',
    target: { atMost: 2 },
  };
}

function compareJobs(main: string, settings: Settings): Comparison {
  const [files, runs] = settings.quick ? [10, 1] : [2000, 3];
  const pages = pageSets(settings).flatMap(({ paths }) => paths);
  const site = mkdtempSync(join(tmpdir(), 'tagsift-bench-'));
  try {
    for (let number = 0; number < files; number++) {
      copyFileSync(pages[number % pages.length] as string, join(site, `${number}.html`));
    }
    const links = [main, 'links', '--base', 'https://example.com/', site];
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

/** The milliseconds of each run of Node with either list of arguments, taking turns. */
function timeProcesses(
  ourArgs: string[],
  theirArgs: string[],
  runs: number,
): Pick<Comparison, 'ours' | 'theirs'> {
  const ours = { args: ourArgs, times: [] as number[] };
  const theirs = { args: theirArgs, times: [] as number[] };
  for (let run = 0; run < runs; run++) {
    for (const { args, times } of inTurn([ours, theirs], run)) times.push(time(() => node(args)));
  }
  return { ours: ours.times, theirs: theirs.times };
}

/** Runs a whole Node process, and reads its output from a pipe. */
function node(args: string[]): void {
  // Extra certificates slow every start alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const { status, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
}
