// The options of the commands that write Markdown.
import type { MarkdownOptions } from '@x/html-markdown';
import { type Command, Option } from 'commander';
import { limitOption } from '../options.js';

export type MarkdownSettings = Pick<MarkdownOptions, 'links' | 'images' | 'dataImages'> &
  MarkdownOptions['limits'];

export function addMarkdownOptions(command: Command): Command {
  const links = new Option('--links <form>', 'how to write links; text leaves out their URLs');
  const images = new Option('--images <form>', 'how to write images; alt writes only the alt text');
  return command
    .addOption(links.choices(['inline', 'text']))
    .addOption(images.choices(['inline', 'alt']))
    .option('--data-images', 'keep images with a data: URL, and not only their alt text')
    .addOption(limitOption('max-cells', 'cells in a table (default: 2500000)'))
    .addOption(limitOption('max-repeated-length', 'text that Markdown repeats (default: 64M)'));
}
