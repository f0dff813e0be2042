import { writeFileSync } from 'node:fs';
import { missingShared } from '@x/test-support/shared';
import { Command, InvalidArgumentError } from 'commander';
import { type Corpus, loadCorpus, pagesWithContent } from './corpus.js';
import { crossValidate } from './cross-validate.js';
import { dataTables } from './data.js';
import { metadataTable } from './metadata.js';
import { olderSets } from './older.js';
import { runReadability } from './readability.js';
import { contentTable } from './report.js';
import { examplesOf } from './training/examples.js';
import { train } from './training/train.js';
import { WEIGHTS_FILE, weightsSource } from './weights-file.js';

const program = new Command('npm run extraction --').description(
  'Scores and trains @x/html-content on the labelled pages.',
);

function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number of ${least} or more.`);
  };
}

function openCorpus(): Promise<Corpus> {
  const missing = missingShared(['extraction', 'pages']);
  if (missing) program.error(`Cannot run: ${missing}`, { exitCode: 2 });
  console.error('Reading the pages');
  return loadCorpus();
}

program
  .command('score', { isDefault: true })
  .description("print the scores, cross-validated by site, beside Readability's")
  .option('--folds <count>', 'how many parts to divide the sites into', wholeNumber(2), 5)
  .option('--seed <number>', 'decides every random choice in training', wholeNumber(0), 1)
  .action(async (options: { folds: number; seed: number }) => {
    const corpus = await openCorpus();
    const older = olderSets(corpus);
    const pages = { training: pagesWithContent(corpus), others: Object.values(older).flat() };
    const tagsift = crossValidate(pages, options, (fold) =>
      console.error(`Fold ${fold + 1} of ${options.folds}`),
    );
    console.error('Running Readability');
    const entrants = { tagsift, Readability: runReadability([...pages.training, ...pages.others]) };
    const metadata = metadataTable(corpus, { Readability: entrants.Readability });
    console.log(`${contentTable(corpus, older, entrants)}\n\n${metadata}\n\n${dataTables(corpus)}`);
  });

program
  .command('metadata')
  .description('print only the scores of metadata, which take no training')
  .action(async () => console.log(metadataTable(await openCorpus())));

program
  .command('data')
  .description('print only the scores of products and posts, which take no training')
  .action(async () => console.log(dataTables(await openCorpus())));

program
  .command('train')
  .description("train on every page, and write the package's weights")
  .option('--seed <number>', 'decides every random choice', wholeNumber(0), 1)
  .action(async ({ seed }: { seed: number }) => {
    const examples = pagesWithContent(await openCorpus()).flatMap((page) => examplesOf(page, seed));
    console.error('Training');
    const source = weightsSource(train(examples, seed));
    writeFileSync(WEIGHTS_FILE, source);
    console.log(`Wrote ${source.length.toLocaleString('en-US')} bytes to ${WEIGHTS_FILE}`);
  });

await program.parseAsync();
