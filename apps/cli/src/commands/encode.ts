import { encode, type PercentSet, sets } from '@x/percent';
import type { Command } from 'commander';
import { kebabCase } from '../errors.js';
import { asText, convertLines } from '../lines.js';
import { addExamples, loadCharset } from '../options.js';

interface Options {
  set: string;
  charset?: string;
  lower?: boolean;
  keepEscapes?: boolean;
}

const SETS = new Map(Object.entries(sets).map(([name, set]) => [kebabCase(name), set]));
const SET_NAMES = [...SETS.keys()].join(', ');

export function define(command: Command): void {
  command
    .argument('[text]', 'the text; without it, each line of stdin')
    .option('--set <name>', `which characters to escape: ${SET_NAMES}`, 'unreserved')
    .option('--charset <label>', 'escape the bytes of this encoding, not those of UTF-8')
    .option('--lower', 'write hex digits in lower case')
    .option('--keep-escapes', 'leave each valid %XX as it is')
    .action(run);
  addExamples(command, [
    "encode 'fish & chips'",
    "encode --set uri --keep-escapes 'https://example.com/my%20dir/my file'",
    'encode --charset gbk < words.txt',
  ]);
}

async function run(text: string | undefined, options: Options): Promise<void> {
  const set = setNamed(options.set);
  const charset = await loadCharset(options.charset);
  const { keepEscapes } = options;
  const hex = options.lower ? 'lower' : 'upper';
  // Bytes that are not UTF-8 survive only if they are all escaped.
  const takesBytes = charset === undefined && set.has(0xff);
  await convertLines(text, (input) => [
    encode(takesBytes ? input : asText(input), set, { hex, keepEscapes, charset }),
  ]);
}

function setNamed(name: string): PercentSet {
  const set = SETS.get(name.toLowerCase()) ?? SETS.get(kebabCase(name));
  if (set) return set;
  throw new Error(`There is no set "${name}". Choose from ${SET_NAMES}.`);
}
