import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPageSets } from '../pages.js';
import { type Contestant, race } from '../race.js';
import { type Comparison, printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

const FILES = 2000;

export const cliSuite: Suite = {
  name: 'cli',
  title: 'The command line',
  run({ folder }) {
    const main = fileURLToPath(new URL('dist/main.js', import.meta.resolve('@x/cli/package.json')));
    printComparisons([compareStart(main), compareJobs(main, folder)]);
  },
};

function compareStart(main: string): Comparison {
  const times = race({ ours: node(main, 'encode', 'x'), theirs: node('-e', '0') }, { rounds: 30 });
  const work = '`tagsift encode x`, whole process';
  return { work, against: '`node -e 0`', ...times, unit: 'ms', target: { atMost: 2 } };
}

function compareJobs(main: string, folder: string): Comparison {
  const pages = loadPageSets(folder).flatMap(({ paths }) => paths);
  const site = mkdtempSync(join(tmpdir(), 'tagsift-bench-'));
  try {
    for (let number = 0; number < FILES; number++) {
      copyFileSync(pages[number % pages.length] as string, join(site, `${number}.html`));
    }
    const links = [main, 'links', '--base', 'https://example.com/', site];
    const contestants = { ours: node(...links), theirs: node(...links, '--jobs', '1') };
    const { ours, theirs } = race(contestants, { rounds: 4, warmUp: 0 });
    return {
      work: `\`tagsift links\` over ${FILES.toLocaleString('en-US')} files`,
      against: 'the same with `--jobs 1`',
      ours: (FILES * 1000) / ours,
      theirs: (FILES * 1000) / theirs,
      unit: 'files/s',
      target: { atLeast: 1.4 },
    };
  } finally {
    rmSync(site, { recursive: true });
  }
}

/** A whole Node process, with its output read from a pipe. */
function node(...args: string[]): Contestant {
  // Extra certificates slow every start alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return () => {
    const { status, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });
    if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  };
}
