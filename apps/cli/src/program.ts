import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { commands } from './commands/index.js';
import { addExamples } from './options.js';
import { Exit, fail, write } from './output.js';

/** Runs a command line. */
export async function run(args: string[]): Promise<void> {
  const program = new Command('tagsift')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: write, outputError: (text) => fail(asOneLine(text)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? Exit.Done : Exit.Failed));
  addExamples(program, [
    'parse page.html',
    'check site/',
    "select 'h1, h2' -t page.html",
    'links --base https://example.com/ page.html',
    "encode 'fish & chips'",
    'help select',
  ]);

  const wanted = args.find((arg) => arg !== 'help' && arg !== '--');
  for (const { name, summary, load } of commands) {
    const command = program.command(name).description(summary);
    // Loading the other commands' libraries would take longer than most runs do.
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

/** Commander puts its "(Did you mean ...?)" on a line of its own. */
function asOneLine(text: string): string {
  return text
    .replace(/^error: /, '')
    .replace('\n(', ' (')
    .trimEnd();
}
