import { missingChromium } from '@x/test-support/chromium';
import { loadPages, missingShared } from '@x/test-support/shared';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { checkDifferences } from './checks/differences.js';
import { fuzz } from './checks/fuzz.js';
import { checkPages } from './checks/pages.js';
import { checkSoups } from './checks/soups.js';
import { checkTokenizer, checkTokenizerInChunks } from './checks/tokenizer.js';
import { checkTrees, checkTreesInChunks } from './checks/tree.js';
import { checkTreeErrors } from './checks/tree-errors.js';
import { describeFailures, type Outcome } from './outcome.js';

interface Options {
  seed: number;
  soups: number;
  show: number;
  minutes?: number;
}

interface Suite {
  /** Each gives the reason why the suite cannot run, or null. */
  needs: (() => string | null)[];
  run(options: Options): Outcome | Promise<Outcome>;
}

const QUICK_FUZZ_CASES = 2000;

const missingSuites = () => missingShared(['conformance']);

const suites: Record<string, Suite> = {
  tokenizer: { needs: [missingSuites], run: checkTokenizer },
  'tokenizer-chunks': { needs: [missingSuites], run: ({ seed }) => checkTokenizerInChunks(seed) },
  tree: { needs: [missingSuites], run: () => checkTrees('tree-construction') },
  unconfirmed: { needs: [missingSuites], run: () => checkTrees('tree-construction-unconfirmed') },
  'tree-errors': { needs: [missingSuites], run: checkTreeErrors },
  'tree-chunks': { needs: [missingSuites], run: ({ seed }) => checkTreesInChunks(seed) },
  pages: { needs: [missingShared, missingChromium], run: checkPages },
  differences: { needs: [], run: checkDifferences },
  soups: { needs: [missingChromium], run: checkSoups },
  fuzz: { needs: [missingShared], run: runFuzzer },
};

function runFuzzer({ seed, show, minutes }: Options): Promise<Outcome> {
  const end = performance.now() + (minutes ?? 0) * 60_000;
  const isDone = (cases: number) => (minutes ? performance.now() > end : cases >= QUICK_FUZZ_CASES);
  return fuzz({ seed, show, isDone, pages: loadPages().map(({ html }) => html) });
}

/** Runs a suite, prints what it found, and gives the exit code that this calls for. */
async function report(name: string, { needs, run }: Suite, options: Options): Promise<number> {
  const label = name.padEnd(18);
  const reason = needs.map((missing) => missing()).find(Boolean);
  if (reason) {
    console.log(`${label}not run: ${reason}`);
    return 2;
  }
  const { cases, failed, failures, notes = [] } = await run(options);
  const count = (value: number) => value.toLocaleString('en-US');
  const verdict = failed > 0 ? `, ${count(failed)} FAILED` : '';
  console.log(`${label}${count(cases - failed)} of ${count(cases)} passed${verdict}`);
  for (const note of notes) console.log(`${' '.repeat(label.length)}${note}`);
  if (failures.length > 0 && options.show > 0)
    console.log(`\n${describeFailures(failures, options.show)}\n`);
  return failed > 0 ? 1 : 0;
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

await new Command('npm run conformance --')
  .description('Checks the parser against the public test suites and against Chromium.')
  .addArgument(
    new Argument('[suite...]', 'what to run; all by default').choices(Object.keys(suites)),
  )
  .option('--seed <number>', 'decides the soups, the chunks and the fuzzed inputs', wholeNumber, 1)
  .option('--soups <count>', 'how many tag soups to compare with Chromium', wholeNumber, 20_000)
  .option('--minutes <number>', 'fuzz for this long instead of briefly', positiveNumber)
  .option('--show <count>', 'how many failures of each suite to give details of', wholeNumber, 10)
  .addHelpText('after', '\nExits with 1 if a case failed, and with 2 if a suite could not run.')
  .action(async (chosen: string[], options: Options) => {
    const codes = [0];
    for (const [name, suite] of Object.entries(suites)) {
      if (chosen.length === 0 || chosen.includes(name))
        codes.push(await report(name, suite, options));
    }
    process.exitCode = Math.max(...codes);
  })
  .parseAsync();
