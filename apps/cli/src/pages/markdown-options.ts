// The options of the commands that write Markdown.
import type { MarkdownOptions } from '@x/html-markdown';
import type { Command } from 'commander';
import { limitOption } from '../options.js';

export type MarkdownSettings = Pick<MarkdownOptions, 'dataImages'> & MarkdownOptions['limits'];

export function addMarkdownOptions(command: Command): Command {
  return command
    .option('--data-images', 'keep images with a data: address, and not only their alt text')
    .addOption(limitOption('max-cells', 'cells in a table (default: 2500000)'))
    .addOption(limitOption('max-repeated-length', 'text that Markdown repeats (default: 64M)'));
}
