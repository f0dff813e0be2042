import {
  appendParam,
  type CharsetOptions,
  deleteParam,
  getAllParams,
  parseForm,
  setParam,
} from '@x/percent';
import type { Command } from 'commander';
import { asText, convertLines } from '../lines.js';
import { addExamples, loadCharset, readPair, repeated } from '../options.js';
import { escapeLine } from '../terminal.js';

interface Options {
  get?: string;
  charset?: string;
}

type Change = (url: string, options: CharsetOptions) => string;

export function define(command: Command): void {
  // One list for the three flags, since their order matters.
  const changes: Change[] = [];
  const pairFor = (change: typeof setParam) => (pair: string) => {
    const [name, value] = readPair(pair);
    changes.push((url, options) => change(url, name, value, options));
  };
  const deletion = (name: string) =>
    changes.push((url, options) => deleteParam(url, name, options));
  command
    .argument('[url]', 'the URL, which may be relative; without it, each line of stdin')
    .option('--get <name>', 'print the decoded values of this parameter')
    .addOption(repeated('--set <name=value>', 'give a parameter this one value', pairFor(setParam)))
    .addOption(
      repeated('--append <name=value>', 'add a parameter at the end', pairFor(appendParam)),
    )
    .addOption(repeated('--delete <name>', 'remove a parameter', deletion))
    .option('--charset <label>', 'the encoding of the query, if it is not UTF-8')
    .action((url, options) => run(url, changes, options));
  addExamples(command, [
    "query 'https://example.com/?q=fish+pie&page=2'",
    "query 'https://example.com/?q=fish+pie' --get q",
    'query --set page=1 --delete utm_source < urls.txt',
  ]);
}

async function run(url: string | undefined, changes: Change[], { get, charset }: Options) {
  const options = { charset: await loadCharset(charset) };
  await convertLines(url, (input) => {
    if (input === '') return [];
    const changed = changes.reduce((url, change) => change(url, options), asText(input));
    if (get !== undefined) return getAllParams(changed, get, options);
    if (changes.length > 0) return [changed];
    const query = /^[^?#]*(\?[^#]*)/.exec(changed)?.[1] ?? '';
    return parseForm(query, options).map((pair) => pair.map(escapeLine).join('\t'));
  });
}
