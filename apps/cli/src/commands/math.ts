import { tokenize } from '@x/math-tokenizer';
import type { Command } from 'commander';
import { asText, convertLines } from '../lines.js';
import { addExamples } from '../options.js';

export function define(command: Command): void {
  command
    .argument('[expression]', 'the expression; without it, each line of stdin')
    // An expression may start with a minus sign, but "--name" can only be a mistaken flag.
    .allowUnknownOption(!process.argv.some((arg) => /^--[a-z]/.test(arg)))
    .action((expression: string | undefined) =>
      convertLines(expression, (input) => [JSON.stringify(tokenize(asText(input)))]),
    );
  addExamples(command, ['math 500-250=250', "math '-(1.5e3 + 2) ^ 2'"]);
}
