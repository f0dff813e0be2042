import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { defaultFolder } from './pages.js';
import { machine } from './report.js';
import type { Settings, Suite } from './suite.js';
import { suites } from './suites/index.js';

const names = suites.map(({ name }) => name).join(', ');

function pickSuites(list: string): Suite[] {
  return list.split(',').map((name) => {
    const suite = suites.find((candidate) => candidate.name === name.trim());
    if (!suite)
      throw new InvalidArgumentError(`There is no suite "${name}". Choose from ${names}.`);
    return suite;
  });
}

/** In a fresh process, so that what the compiler learned in one suite cannot colour the next. */
function runApart(suite: Suite, settings: Settings): void {
  console.log(`### ${suite.title}\n`);
  const runner = fileURLToPath(new URL('run-suite.js', import.meta.url));
  const flags = [...process.execArgv, ...(suite.nodeFlags ?? [])];
  const args = [...flags, runner, suite.name, JSON.stringify(settings)];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 2;
}

const program: Command = new Command('npm run bench --');
program
  .description('Races tagsift against its peers, and prints the results as Markdown.')
  .argument('[folder]', 'pages to measure on; each subfolder is a set', defaultFolder())
  .option('--only <suites>', `run only these, separated by commas: ${names}`, pickSuites)
  .option('--chart <file>', 'draw the parse race as an SVG bar chart')
  .action((folder: string, { only, chart }: { only?: Suite[]; chart?: string }) => {
    if (chart && only && !only.some(({ name }) => name === 'parse')) {
      program.error('error: --chart draws the parse suite, which --only leaves out');
    }
    console.log(`${machine()}\n`);
    for (const suite of only ?? suites) runApart(suite, { folder, chart });
  })
  .parse();
