import { toMarkdown } from '@x/html-markdown';
import { type Command, InvalidArgumentError } from 'commander';
import { heading } from '../formats/names.js';
import { addExamples } from '../options.js';
import {
  addSourceOptions,
  checkSelectors,
  type SourceOptions,
  sourceOf,
} from '../pages/markdown-source.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';
import { convertForSite } from '../site/convert.js';
import { Site } from '../site/site.js';

interface Options extends SourceOptions {
  outDir?: string;
}

export function define(command: Command): void {
  const description = 'write a .md file for each page, and link them to each other';
  addSourceOptions(command.option('--out-dir <folder>', description, readFolder));
  addExamples(command, [
    'markdown page.html',
    'markdown --main --front-matter -b https://example.com/post page.html',
    'markdown --select article -r .advert page.html',
    'markdown --main --headline site/ --out-dir md',
  ]);
  runOnPages(command, task);
}

/** With `--out-dir`, on the main thread. */
let site: Site | undefined;

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const source = await sourceOf(page, settings);
    if (settings.outDir !== undefined) {
      page.report.findings = JSON.stringify(convertForSite(source, page.input, settings.base));
      return;
    }
    const markdown = toMarkdown(source.part, source.options);
    yield heading(page, settings);
    yield markdown;
    if (markdown !== '') yield '\n';
  },
  validate: checkSelectors,
  choose(inputs, { outDir }) {
    if (outDir !== undefined && inputs.length > 0) site = new Site(outDir, inputs);
    return inputs;
  },
  separator: () => '\n',
  collect: (findings) => site?.add(JSON.parse(findings)),
  summarize: () => site?.write(),
};

function readFolder(folder: string): string {
  if (folder === '') throw new InvalidArgumentError('Give a folder, such as md.');
  return folder;
}
