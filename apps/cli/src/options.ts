// Parts of the command line that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';

const UNITS: Record<string, number> = { '': 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30 };

export function addExamples(command: Command, examples: string[]): Command {
  const lines = examples.map((example) => `  $ tagsift ${example}`);
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

/** An option that may be given several times, and collects its values. */
export function repeated<T = string>(
  flags: string,
  description: string,
  read?: (value: string) => T,
): Option {
  return new Option(flags, `${description} (repeatable)`).argParser(
    (value, earlier: unknown[] = []) => [...earlier, read ? read(value) : value],
  );
}

/** A `--format` option whose default is the first choice. */
export function formatOption(...choices: string[]): Option {
  return new Option('--format <format>', 'how to print').choices(choices).default(choices[0]);
}

export function baseOption(description: string): Option {
  return new Option('-b, --base <url>', description).argParser((url) => {
    if (URL.parse(url)) return url;
    throw new InvalidArgumentError('Give a whole URL, such as https://example.com/docs/.');
  });
}

/** A limit, whose flag is the library's name for it in kebab case. */
export function limitOption(name: string, description: string): Option {
  return new Option(`--${name} <n>`, description)
    .helpGroup('Limits (a number, with K, M or G for powers of 1,024, or "none"):')
    .argParser(readLimit);
}

function readLimit(value: string): number {
  if (/^(none|infinity)$/i.test(value)) return Number.POSITIVE_INFINITY;
  const [, digits, unit = ''] = /^(\d+)(?:([kmg])(?:i?b)?)?$/.exec(value.toLowerCase()) ?? [];
  if (digits) return Number(digits) * (UNITS[unit] as number);
  throw new InvalidArgumentError('Give a whole number, such as 20000 or 512M, or "none".');
}

export function wholeNumberFrom(least: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  };
}

/** Splits `name=value` at its first `=`. */
export function readPair(pair: string): [name: string, value: string] {
  const equals = pair.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Give a name, then "=", then the value.');
  return [pair.slice(0, equals), pair.slice(equals + 1)];
}

/** The charset of a `--charset` option. Its tables are loaded only if there is one. */
export async function loadCharset(label: string | undefined) {
  if (label === undefined) return undefined;
  return (await import('@x/html-encoding')).getCharset(label);
}
