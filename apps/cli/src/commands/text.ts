import { readableText } from '@x/html-query';
import type { Command } from 'commander';
import { heading } from '../formats/names.js';
import { addExamples } from '../options.js';
import { addMainOptions, type MainOptions, mainOf } from '../pages/content.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTextOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

interface Options extends MainOptions {
  includeHidden?: boolean;
  alt?: boolean;
}

export function define(command: Command): void {
  addMainOptions(command);
  addTextOptions(command);
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, [
    'text page.html',
    'text --main page.html',
    'text --no-filename site/ | wc -w',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { main, includeHidden, alt } = settings;
    const { document: root } = await page.load();
    const text = readableText(main ? await mainOf(root, settings) : root, { includeHidden, alt });
    yield heading(page, settings);
    yield text;
    if (text !== '' && !text.endsWith('\n')) yield '\n';
  },
  separator: () => '\n',
};
