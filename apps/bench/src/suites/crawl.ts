import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Random } from '@x/test-support/random';
import { htmlResponse } from '@x/test-support/warc';
import { pageSets } from '../pages.js';
import { inScratchFolder, runCommand, speedsOf, takeTurns, type Usage } from '../processes.js';
import { type Comparison, printComparisons } from '../report.js';
import type { Settings, Suite } from '../suite.js';

const BASE = 'https://example.com/';
const PAGES_PER_FOLDER = 100;
const SECTIONS = 20;

export const crawlSuite: Suite = {
  name: 'crawl',
  title: 'Sites and crawls',
  run(settings) {
    const results = [measureSite, measureArchive].map((measure) =>
      inScratchFolder((scratch) => measure(scratch, settings)),
    );
    console.log();
    printComparisons(results.map(([comparison]) => comparison));
    console.log(`${results.map(([, note]) => note).join('\n')}\n`);
  },
};

function measureSite(
  site: string,
  { quick, runs = quick ? 1 : 3 }: Settings,
): [Comparison, string] {
  const count = quick ? 10 : 10_000;
  writeManual(site, count);
  const run = (command: string) => () =>
    runCommand(`\`${command}\` on the site`, [command, '--base', BASE, site]);
  const { ours, theirs } = takeTurns(run('check-links'), run('links'), runs);
  const comparison: Comparison = {
    work: `\`tagsift check-links\` on ${count.toLocaleString('en-US')} pages`,
    against: '`tagsift links`',
    ours: ours.map(({ milliseconds }) => milliseconds),
    theirs: theirs.map(({ milliseconds }) => milliseconds),
    unit: 'ms',
    target: { atMost: 1.5 },
  };
  return [comparison, `\`check-links\` took ${mostMemory(ours)} MB (at most 500).`];
}

function mostMemory(usages: Usage[]): number {
  return Math.max(...usages.map(({ megabytes }) => megabytes));
}

/** Pages of 20 KB, each with a menu of 60 links, and 20 sections that link to those of other pages. */
function writeManual(site: string, count: number): void {
  const random = new Random(1);
  const pathOf = (page: number) => `part-${Math.floor(page / PAGES_PER_FOLDER)}/page-${page}.html`;
  const link = (page: number, fragment = '') =>
    `<a href="../${pathOf(page)}${fragment}">Page ${page}</a>`;
  const prose = 'Warm the <em>pot</em> first, and let the leaves steep for three minutes. '.repeat(
    10,
  );
  for (let page = 0; page < count; page++) {
    const menu = Array.from({ length: 60 }, (_, item) => `<li>${link((page + item) % count)}`);
    const sections = Array.from({ length: SECTIONS }, (_, section) => {
      const other = link(random.between(0, count - 1), `#step-${random.between(0, SECTIONS - 1)}`);
      return `<h2 id="step-${section}"><a href="#step-${section}">Step</a></h2><p>${prose}${other}`;
    });
    const file = join(site, pathOf(page));
    mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(
      file,
      `<!DOCTYPE html><title>${page}</title><ul>${menu.join('')}</ul>${sections.join('')}`,
    );
  }
}

function measureArchive(scratch: string, settings: Settings): [Comparison, string] {
  // A run on 1 GB takes so long that it evens out by itself.
  const { quick, runs = 1 } = settings;
  const pages = pageSets(settings).flatMap(({ inputs }) => inputs.map((html) => Buffer.from(html)));
  const round = Buffer.concat(
    pages.map((page, index) => gzipSync(htmlResponse(`${BASE}${index}.html`, page))),
  );
  const roundSize = pages.reduce((sum, { length }) => sum + length, 0);
  const roundsFor = (bytes: number) => (quick ? 1 : Math.ceil(bytes / roundSize));
  const writeArchive = (name: string, rounds: number) => {
    for (let left = rounds; left > 0; left--) appendFileSync(join(scratch, name), round);
    return join(scratch, name);
  };

  const rounds = roundsFor(1e9);
  const files = join(scratch, 'files');
  mkdirSync(files);
  for (let number = 0; number < rounds * pages.length; number++) {
    writeFileSync(join(files, `${number}.html`), pages[number % pages.length] as Buffer);
  }
  const archive = writeArchive('large.warc.gz', rounds);
  const { ours, theirs } = takeTurns(
    () => runCommand('`links` on the archive', ['links', archive]),
    () => runCommand('`links` on its pages as files', ['links', '--base', BASE, files]),
    runs,
  );
  const comparison: Comparison = {
    work: `\`tagsift links\` on a gzipped archive of ${Math.round((rounds * roundSize) / 1e6)} MB of pages`,
    against: 'the same pages as files',
    ours: speedsOf(ours, rounds * roundSize),
    theirs: speedsOf(theirs, rounds * roundSize),
    unit: 'MB/s',
    target: { atLeast: 0.8 },
  };

  const few = roundsFor(2e8);
  const { coreSeconds } = runCommand('`extract --jobs 1` on a smaller archive', [
    'extract',
    '--jobs',
    '1',
    writeArchive('small.warc.gz', few),
  ]);
  const note = `The archive took ${mostMemory(ours)} MB (at most 600).
\`extract --jobs 1\` did ${Math.round((few * pages.length) / coreSeconds)} pages per core-second, of ${Math.round(roundSize / pages.length / 1000)} KB on average.`;
  return [comparison, note];
}
