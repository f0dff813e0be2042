// The options of the commands that read HTML.
import { type Command, Option } from 'commander';
import { limitOption, wholeNumberFrom } from '../options.js';

/** The limits have their libraries' names, so this also serves as their `options.limits`. */
export interface PageOptions {
  encoding?: string;
  jobs?: number;
  /** Whether results name their file. By default they do if there may be several. */
  filename?: boolean;
  inPlace?: boolean;
  fragment?: boolean;
  context?: string;
  scripting?: boolean;
  maxInputSize?: number;
  maxDepth?: number;
  maxNodes?: number;
  maxClonedLength?: number;
}

export function addFilenameOptions(command: Command): Command {
  return command
    .option('--filename', 'name the file in the results, even if there is only one')
    .option('--no-filename', 'do not name the file, even if there are several');
}

export function addParserOptions(command: Command): Command {
  const context = new Option('--context <name>', 'parse a fragment inside this: tr, "svg path"');
  return command
    .option('--fragment', 'parse part of a page, and imply no <html> or <body>')
    .addOption(context.implies({ fragment: true }))
    .option('--scripting', 'read <noscript> as text, like a browser that runs scripts');
}

export function addInputOptions(command: Command): Command {
  return command
    .argument('[file...]', 'files or folders of HTML; stdin if there are none, or for "-"')
    .option('--encoding <label>', 'read in this encoding, whatever the page declares')
    .option(
      '-j, --jobs <n>',
      'how many files to work on at once (default: by the cores and the work)',
      wholeNumberFrom(1),
    );
}

export function addTreeLimits(command: Command): Command {
  return command
    .addOption(limitOption('max-input-size', 'bytes in a page (default: 256M)'))
    .addOption(limitOption('max-depth', 'elements open at once (default: 10000)'))
    .addOption(limitOption('max-nodes', 'nodes in a tree (default: 5000000)'))
    .addOption(limitOption('max-cloned-length', 'markup that the parser copies (default: 1M)'));
}

export function srcdocLimit(): Option {
  return limitOption('max-srcdoc-depth', 'srcdoc frames inside one another (default: 10)');
}
