import type { Command } from 'commander';
import { addExamples } from '../options.js';
import { metadataOf, pageRecord } from '../pages/content.js';
import { pageBaseOption } from '../pages/link-options.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

export function define(command: Command): void {
  command.addOption(pageBaseOption());
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, ['meta page.html', 'meta -b https://example.com/ site/ > pages.jsonl']);
  runOnPages(command, task);
}

export const task: PageTask<object> = {
  async *run(page, settings) {
    const { document } = await page.load();
    yield pageRecord(page, settings, await metadataOf(document, page));
  },
};
