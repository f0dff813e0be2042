import { readMetadata, readMicrodata } from '@x/html-content';
import type { Command } from 'commander';
import { addExamples, limitOption } from '../options.js';
import { pageRecord } from '../pages/content.js';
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
  command.addOption(pageBaseOption()).option('--microdata', 'add the items of its microdata');
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command).addOption(
    limitOption('max-repeated-length', 'text that microdata repeats (default: 64M)'),
  );
  addExamples(command, ['meta page.html', 'meta -b https://example.com/ site/ > pages.jsonl']);
  runOnPages(command, task);
}

export const task: PageTask<{ microdata?: boolean }> = {
  async *run(page, settings) {
    const { document } = await page.load();
    const { url } = page;
    const microdata =
      settings.microdata && readMicrodata(document, { url, limits: settings.limits });
    yield pageRecord(page, settings, { ...readMetadata(document, { url }), microdata });
  },
};
