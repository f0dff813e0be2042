import { writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { type BarGroup, drawChart, toBars } from './chart.js';
import { compare } from './compare.js';
import { runRace } from './race.js';
import { type Comparison, machine, printComparisons } from './report.js';
import { OURS, type Settings, type Suite } from './suite.js';
import { suites } from './suites/index.js';

interface Options extends Settings {
  only?: Suite[];
  chart?: string;
}

const CHARTED = ['parse', 'cold'];
const names = suites.map(({ name }) => name).join(', ');

function pickSuites(list: string): Suite[] {
  return list.split(',').map((name) => {
    const suite = suites.find((candidate) => candidate.name === name.trim());
    if (!suite)
      throw new InvalidArgumentError(`There is no suite "${name}". Choose from ${names}.`);
    return suite;
  });
}

function countingNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

/** Prints a suite's part of the report, and gives its part of the chart. */
async function runSuite(suite: Suite, settings: Settings): Promise<BarGroup[]> {
  console.log(`### ${suite.title}\n`);
  const rows: Comparison[] = [];
  const groups: BarGroup[] = [];
  for (const race of suite.races ?? []) {
    const results = await runRace(race, settings);
    rows.push(...compare(race, results));
    groups.push(...results.map((result) => toBars(result, race.method ?? 'warm')));
  }
  if (rows.length > 0) printComparisons(rows);
  suite.run?.(settings);
  return CHARTED.includes(suite.name) ? groups : [];
}

const program: Command = new Command('npm run bench --');
await program
  .description('Races tagsift against its peers, and prints the results as Markdown.')
  .argument('[folder]', 'pages to measure on, in place of the shared ones; each subfolder is a set')
  .option('--only <suites>', `run only these, separated by commas: ${names}`, pickSuites)
  .option('--runs <count>', 'run each race this many times, in place of 3 or 5', countingNumber)
  .option('--quick', 'only check that everything runs; the figures mean nothing')
  .option('--chart <file>', 'draw the parse and cold suites as an SVG bar chart')
  .action(async (folder: string | undefined, { only = suites, chart, ...options }: Options) => {
    if (chart && !only.some(({ name }) => CHARTED.includes(name))) {
      program.error('error: --chart draws the parse and cold suites, which --only leaves out');
    }
    console.log(`${machine()}\n`);
    const groups: BarGroup[] = [];
    for (const suite of only) {
      try {
        groups.push(...(await runSuite(suite, { ...options, folder })));
      } catch (error) {
        console.error(`${suite.name}: ${error instanceof Error ? error.message : error}\n`);
        process.exitCode = 2;
      }
    }
    if (!chart || groups.length === 0) return;
    const title = 'Parsing real pages, in MB/s (longer is faster)';
    const caption = `The median run. ${machine()}`;
    writeFileSync(chart, drawChart(groups, { title, caption, highlight: OURS }));
  })
  .parseAsync();
