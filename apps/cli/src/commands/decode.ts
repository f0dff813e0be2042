import { decode } from '@x/percent';
import type { Command } from 'commander';
import { asText, convertLines } from '../lines.js';
import { addExamples, loadCharset } from '../options.js';

interface Options {
  plus?: boolean;
  charset?: string;
  strict?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[text]', 'the text; without it, each line of stdin')
    .option('--plus', 'read + as a space, as in a form')
    .option('--charset <label>', 'read the escaped bytes in this encoding, not UTF-8')
    .option('--strict', 'fail on a stray % or an invalid sequence')
    .action(run);
  addExamples(command, [
    "decode --plus 'caf%C3%A9+au+lait'",
    "decode --charset gbk '%D6%D0%CE%C4'",
    'decode --strict < urls.txt',
  ]);
}

async function run(text: string | undefined, { plus, strict, ...options }: Options): Promise<void> {
  const charset = await loadCharset(options.charset);
  await convertLines(text, (input) => [
    decode(asText(input), { plusAsSpace: plus, strict, charset }),
  ]);
}
