// The options of the commands that read HTML.
import type { AllLimits } from '@x/html-core/limits';
import type { Status, WarcOptions } from '@x/warc';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { InputOptions } from '../input/inputs.js';
import { limitOption, repeated, wholeNumberFrom } from '../options.js';

export interface PageOptions extends InputOptions {
  encoding?: string;
  defaultEncoding?: string;
  xhtml?: boolean;
  force?: boolean;
  status?: WarcOptions['status'];
  jobs?: number;
  /** Whether results name their file. By default they do if there may be several. */
  filename?: boolean;
  fragment?: boolean;
  context?: string;
  scripting?: boolean;
  /** The `--max-…` flags that are the libraries' limits. */
  limits?: AllLimits;
}

export function addFilenameOptions(command: Command): Command {
  return command
    .option('--filename', 'name the file in the results, even if there is only one')
    .option('--no-filename', 'do not name the file, even if there are several');
}

export function addFragmentOptions(command: Command): Command {
  const context = new Option(
    '--context <name>',
    'parse a fragment inside this element, such as tr or "svg path"',
  );
  return command
    .option('--fragment', 'parse part of a page, and imply no <html> or <body>')
    .addOption(context.implies({ fragment: true }));
}

export function addParserOptions(command: Command): Command {
  addFragmentOptions(command);
  return command.option('--scripting', 'read <noscript> as text, like a browser that runs scripts');
}

/** The options of `readableText`. */
export function addTextOptions(command: Command): Command {
  return command
    .option('--include-hidden', 'also read hidden content, and closed <details>')
    .option('--alt', 'read an image as its alt text');
}

export function addInputOptions(command: Command): Command {
  command.argument('[file...]', 'files or folders of HTML; stdin if there are none, or for "-"');
  return addReadingOptions(command);
}

export function addReadingOptions(command: Command): Command {
  return command
    .option('--encoding <label>', 'read in this encoding, whatever the page declares')
    .option(
      '--default-encoding <label>',
      'the encoding of pages that declare none (default: detected)',
    )
    .option('--xhtml', 'read <x/> as empty and CDATA as text (default: if the page says so)')
    .option('--force', 'read an input even if it is not HTML')
    .option(
      '--status <codes>',
      'the responses to read in an archive: 200,4xx or all (default: 2xx)',
      readStatus,
    )
    .addOption(
      repeated(
        '--include <glob>',
        'in a folder, read these files instead of the HTML files',
        readGlob,
      ),
    )
    .addOption(repeated('--exclude <glob>', 'leave out these files and subfolders', readGlob))
    .option(
      '-j, --jobs <n>',
      'how many files to work on at once (default: automatic)',
      wholeNumberFrom(1),
    );
}

function readStatus(list: string): WarcOptions['status'] {
  const codes = list.toLowerCase().match(/[^\s,]+/g) ?? [''];
  if (codes.join() === 'all') return 'all';
  if (codes.every((code) => /^(?:[1-9]\d\d|[2-5]xx)$/.test(code))) {
    return codes.map((code) => (Number(code) || code) as Status);
  }
  throw new InvalidArgumentError('Give HTTP status codes such as 200,404 or 2xx,3xx, or "all".');
}

function readGlob(glob: string): string {
  if (glob.startsWith('!')) throw new InvalidArgumentError('To leave files out, use --exclude.');
  if (glob === '') throw new InvalidArgumentError('Give a pattern, such as "*.php".');
  return glob;
}

export function addTreeLimits(command: Command): Command {
  return command
    .addOption(limitOption('max-input-size', 'bytes in a page (default: 256M)'))
    .addOption(limitOption('max-depth', 'elements open at once (default: 10000)'))
    .addOption(limitOption('max-nodes', 'nodes in a tree (default: 5000000)'))
    .addOption(limitOption('max-attributes', 'attributes in a tree (default: 2000000)'))
    .addOption(limitOption('max-cloned-length', 'markup that the parser copies (default: 1M)'));
}
