import { statSync } from 'node:fs';
import type { Document } from '@x/html-ast';
import { findAnchors } from '@x/html-links';
import { locator } from '@x/html-tokenizer';
import { type Command, InvalidArgumentError } from 'commander';
import picocolors from 'picocolors';
import { describeError } from '../errors.js';
import { errorAsJson, errorAsText } from '../formats/report.js';
import { contentTypeOf, isPageName } from '../input/extensions.js';
import { attempt, type Input } from '../input/inputs.js';
import { addExamples, formatOption, repeated } from '../options.js';
import { Exit, fail, plural, print, raiseExitCode, tell, write } from '../output.js';
import { addLinkLimits } from '../pages/link-options.js';
import { addReadingOptions, addTreeLimits } from '../pages/options.js';
import { Page } from '../pages/page.js';
import { run } from '../pages/run.js';
import type { PageTask, Settings } from '../pages/task.js';
import { Audit, type BrokenLink } from '../site/audit.js';
import { type SitePath, show } from '../site/files.js';
import { NOWHERE, Site, type SiteOptions } from '../site/survey.js';

interface Options extends SiteOptions {
  format: 'pretty' | 'jsonl';
  lazy?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<folder>', 'the root of a built site')
    .option('-b, --base <url>', 'the address or the path that the folder stands at', readBase)
    .addOption(repeated('--ignore-url <glob>', 'do not check these links, such as "/api/*"'))
    .addOption(formatOption('pretty', 'jsonl'))
    .option('--lazy', 'also take data-src, data-srcset and the like');
  addLinkLimits(addTreeLimits(addReadingOptions(command)));
  addExamples(command, [
    'check-links site/',
    "check-links -b https://example.com/docs/ --ignore-url '/docs/api/*' site/",
  ]);
  command.action(async (folder: string, options: object) => {
    const [stats] = attempt(folder, () => [statSync(folder)]);
    if (stats?.isFile()) fail(`${folder}: give the site's folder, not a file.`);
    if (!stats?.isDirectory()) return;
    const settings = { base: NOWHERE, ...options, folder };
    await run(command.name(), task as PageTask<object>, [folder], settings);
  });
}

function readBase(text: string): string {
  const url = URL.parse(text, text.startsWith('/') ? NOWHERE : undefined);
  if (!url?.pathname.startsWith('/')) {
    throw new InvalidArgumentError('Give an address such as https://example.com/docs/, or /docs/.');
  }
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return new URL('.', url).href;
}

/** One for each thread. A process runs one command, so the options never differ. */
let site: Site | undefined;
const audit = new Audit();

export const task: PageTask<Options> = {
  // biome-ignore lint/correctness/useYield: nothing can be said until all pages are read
  async *run(page, settings) {
    site ??= new Site(settings);
    const { document, encoding } = await page.load();
    const options = {
      url: page.url as string,
      encoding,
      lazy: settings.lazy,
      limits: settings.limits,
    };
    page.report.findings = JSON.stringify(site.survey(document as Document, options));
  },
  readsArchives: false,
  collect: (input, findings) => audit.add(input, JSON.parse(findings)),
  async summarize({ pages }, settings) {
    const results = await audit.finish((file) => anchorsOf(file, settings));
    const count = results.reduce((sum, [, links]) => sum + links.length, 0);
    if (count > 0) raiseExitCode(Exit.FoundErrors);
    for (const [input, links] of results) await printLinks(input, links, settings);
    if (settings.format === 'jsonl') return;
    const checked = `Checked ${plural(audit.inside, 'link')} in ${plural(pages, 'file')}`;
    tell(`${checked}, and left ${audit.outside.toLocaleString('en-US')} to other sites.`);
    if (count === 0) tell('No broken links.');
    else await print(`${plural(count, 'broken link')} in ${plural(results.length, 'file')}\n`);
  },
};

/** A page that `--include` or `--exclude` left out can still be linked to. */
async function anchorsOf(file: SitePath, settings: Settings<Options>): Promise<Set<string> | null> {
  const name = show(file);
  const contentType = contentTypeOf(name);
  if (!isPageName(name) && contentType === null) return null;
  site ??= new Site(settings);
  const path = site.files.locate(file);
  try {
    const size = statSync(path).size;
    const page = new Page({ name, url: undefined, contentType, path, size }, settings);
    return findAnchors((await page.load()).document);
  } catch (error) {
    fail(`${name}: ${describeError(error)}`);
    return null;
  }
}

/** The page is read again for its frames, so that no page's text has to be kept. */
async function printLinks(input: Input, links: BrokenLink[], settings: Settings<Options>) {
  const { text } = await new Page(input, settings).read();
  const page = { file: input.name, source: text, locate: locator(text) };
  const colors = picocolors.createColors(settings.hasColor);
  const errors = links.map(({ code, start, end, raw, problem }) => {
    const url = raw ?? text.slice(start, end);
    return { code, start, end, url, related: null, message: `"${url}" ${problem}.` };
  });
  if (settings.format === 'jsonl')
    await print(errors.map((each) => errorAsJson(each, page)).join(''));
  else await write(errors.map((each) => errorAsText(each, page, colors)).join(''));
}
