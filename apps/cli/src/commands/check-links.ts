import { statSync } from 'node:fs';
import { type CheckOptions, LinkChecker } from '@x/link-checker';
import { type Command, InvalidArgumentError } from 'commander';
import { describeError } from '../errors.js';
import { type LinkFormat, printBrokenLinks } from '../formats/broken-links.js';
import { asFolder, attempt } from '../input/inputs.js';
import { addExamples, formatOption, repeated } from '../options.js';
import { Exit, fail, plural, print, raiseExitCode, tell } from '../output.js';
import { addLinkLimits } from '../pages/link-options.js';
import { addReadingOptions, addTreeLimits, type PageOptions } from '../pages/options.js';
import { run } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

interface Options extends PageOptions {
  /** It ends in a separator. */
  folder: string;
  format: LinkFormat;
  ignoreUrl?: string[];
  lazy?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<folder>', 'the root of a built site')
    .option('-b, --base <url>', 'the URL or the path that the folder is served at', readBase)
    .addOption(repeated('--ignore-url <glob>', 'do not check these links, such as "/api/*"'))
    .addOption(formatOption('pretty', 'jsonl', 'sarif'))
    .option('--lazy', 'also read data-src, data-srcset and similar');
  addLinkLimits(addTreeLimits(addReadingOptions(command)));
  addExamples(command, [
    'check-links site/',
    "check-links -b https://example.com/docs/ --ignore-url '/docs/api/*' site/",
    'check-links --format sarif site/ > links.sarif',
  ]);
  command.action(async (path: string, options: Omit<Options, 'folder'>) => {
    const [stats] = attempt(path, () => [statSync(path)]);
    if (stats?.isFile()) fail(`${path}: give the site's folder, not a file.`);
    if (!stats?.isDirectory()) return;
    const folder = asFolder(path);
    const base = new LinkChecker(folder, { url: options.base }).url;
    const settings = { ...options, base, folder };
    await run(command.name(), task as PageTask<object>, [folder], settings);
  });
}

function readBase(text: string): string {
  if (text.startsWith('/') || URL.parse(text)?.pathname.startsWith('/')) return text;
  throw new InvalidArgumentError('Give a URL such as https://example.com/docs/, or /docs/.');
}

/** One for each thread. A process runs one command, so the options never differ. */
let checker: LinkChecker | undefined;

function checkerFor({ folder, base, ignoreUrl, ...settings }: Options): LinkChecker {
  const { lazy, encoding, defaultEncoding, xhtml, limits } = settings;
  const options: CheckOptions = { lazy, encoding, defaultEncoding, xhtml, limits };
  checker ??= new LinkChecker(folder, { ...options, url: base, ignore: ignoreUrl });
  return checker;
}

export const task: PageTask<Options> = {
  // biome-ignore lint/correctness/useYield: nothing can be said until all pages are read
  async *run(page, settings) {
    page.report.findings = checkerFor(settings).survey(await page.load());
  },
  readsArchives: false,
  collect: (findings, settings) => checkerFor(settings).add(findings),
  async summarize(_totals, settings) {
    const report = await checkerFor(settings).report();
    const { pages, styleSheets, checked, external, broken } = report;
    for (const { file, error } of report.unreadable) {
      fail(`${settings.folder}${file}: ${describeError(error)}`);
    }
    if (broken.length > 0) raiseExitCode(Exit.FoundErrors);
    await printBrokenLinks(report, checkerFor(settings), settings);
    if (settings.format !== 'pretty') return;
    const done = `Checked ${plural(checked, 'link')} in ${plural(pages + styleSheets, 'file')}`;
    tell(`${done}, and left ${external.toLocaleString('en-US')} to other sites.`);
    if (broken.length === 0) return tell('No broken links.');
    const files = new Set(broken.map(({ file }) => file)).size;
    await print(`${plural(broken.length, 'broken link')} in ${plural(files, 'file')}\n`);
  },
};
