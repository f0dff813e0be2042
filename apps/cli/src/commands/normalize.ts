import { normalizeUrl } from '@x/percent';
import type { Command } from 'commander';
import { asText, convertLines } from '../lines.js';
import { addExamples, repeated } from '../options.js';

interface Options {
  drop?: string[];
  sortQuery?: boolean;
  keepFragment?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[url]', 'the URL, which must be absolute; without it, each line of stdin')
    .addOption(repeated('--drop <name>', 'remove these parameters, by name or glob'))
    .option('--sort-query', 'order the parameters by name')
    .option('--keep-fragment', 'keep the #fragment')
    .action(run);
  addExamples(command, [
    "normalize 'HTTP://Example.com:80/a/../%7eb#top'",
    "normalize --drop 'utm_*' --drop fbclid --sort-query < urls.txt | sort -u",
  ]);
}

async function run(url: string | undefined, { drop = [], ...flags }: Options): Promise<void> {
  const options = { ...flags, drop: drop.flatMap((list) => list.split(',')) };
  await convertLines(url, (input) => {
    // The URL parser would drop a carriage return, and so join the lines that it parts.
    const texts = url === undefined || url === '-' ? asText(input).split('\r') : [url];
    return texts
      .filter((text) => text === url || text.trim() !== '')
      .map((text) => normalizeUrl(text, options));
  });
}
