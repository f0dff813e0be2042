import { readableText } from '@x/html-query';
import type { Command } from 'commander';
import { heading } from '../formats/names.js';
import { addExamples } from '../options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

export function define(command: Command): void {
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, ['text page.html', 'text --no-filename site/ | wc -w']);
  runOnPages(command, task);
}

export const task: PageTask<object> = {
  async *run(page, settings) {
    const text = readableText(page.parse(await page.read()));
    yield heading(page, settings);
    if (text !== '') yield text.endsWith('\n') ? text : `${text}\n`;
  },
  separator: () => '\n',
};
