import { serialize, stringifyJson, toJson, toSimple } from '@x/html-ast';
import type { Command } from 'commander';
import picocolors from 'picocolors';
import { heading } from '../formats/names.js';
import { drawTree } from '../formats/tree.js';
import { addExamples, formatOption } from '../options.js';
import { parseAsBrowser, readAsBrowser } from '../pages/as-browser.js';
import {
  addFilenameOptions,
  addInputOptions,
  addParserOptions,
  addTreeLimits,
} from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

interface Options {
  format: 'tree' | 'json' | 'simple' | 'html';
  whitespace?: boolean;
}

export function define(command: Command): void {
  command
    .addOption(formatOption('tree', 'json', 'simple', 'html'))
    .option('--whitespace', 'in a tree, also show the line breaks and indentation between tags');
  addParserOptions(command);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, [
    'parse page.html',
    'parse --format json page.html > tree.json',
    'parse --context tr --format html cells.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { format, filename, hasColor, whitespace = false } = settings;
    const root = parseAsBrowser(await readAsBrowser(page), settings);
    if (format === 'tree') {
      yield heading(page, settings);
      yield* drawTree(root, { colors: picocolors.createColors(hasColor), whitespace });
    } else if (format === 'html') {
      yield heading(page, settings) + serialize(root);
    } else {
      const json = stringifyJson(format === 'json' ? toJson(root) : toSimple(root));
      yield filename ? `{"file":${JSON.stringify(page.name)},${json.slice(1)}\n` : `${json}\n`;
    }
  },
  isEscaped: ({ format }) => format === 'tree',
  separator: ({ format }) => (format === 'tree' || format === 'html' ? '\n' : ''),
};
