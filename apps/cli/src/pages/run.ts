import { parseFragment } from '@x/html-ast';
import { type AllLimits, LIMIT_NAMES } from '@x/html-core/limits';
import { decodeHtml } from '@x/html-encoding';
import type { Command } from 'commander';
import { tuneEngine } from '../engine.js';
import { describeError } from '../errors.js';
import { ArchiveTally } from '../input/archive-tally.js';
import { expectArchives, pagesIn } from '../input/archives.js';
import { findInputs, type Input } from '../input/inputs.js';
import { Exit, fail, print, raiseExitCode, tell, warn, write } from '../output.js';
import { replaceFile } from '../rewrite/files.js';
import { beforeWork, obeySignals, uninterrupted } from '../rewrite/signals.js';
import { wantsColor } from '../terminal.js';
import type { PageOptions } from './options.js';
import { inParallel, inTurn, isLongRun, threadsFor } from './parallel.js';
import { Progress } from './progress.js';
import {
  type Job,
  type PageEnd,
  type PageEvent,
  type PageTask,
  runTask,
  type Settings,
  type Totals,
} from './task.js';

/** Makes `task` the action of a command. Its arguments before the files join its options. */
export function runOnPages(command: Command, task: PageTask<object>): void {
  command.action(() => {
    const names = command.registeredArguments.map((argument) => argument.name());
    const { file, ...leading } = Object.fromEntries(
      names.map((name, index) => [name, command.processedArgs[index]]),
    );
    return run(command.name(), task, file, { ...command.opts(), ...leading });
  });
}

export async function run(
  command: string,
  task: PageTask<object>,
  files: string[],
  options: PageOptions,
) {
  const found = await findInputs(files, options);
  const settingsFor = (areSeveral: boolean, hasArchives = false): Settings<object> => ({
    filename: areSeveral,
    ...options,
    limits: limitsIn(options),
    areSeveral,
    hasArchives,
    isTerminal: process.stdout.isTTY === true,
    hasColor: wantsColor(),
  });
  // Before any input is waited for.
  validate(task, settingsFor(found.areSeveral));
  if (task.readsArchives === false) for (const input of found.inputs) input.archive = null;
  const hasArchives = await expectArchives(found.inputs);
  const settings = settingsFor(found.areSeveral || hasArchives, hasArchives);
  const inputs = task.choose?.(found.inputs, settings) ?? found.inputs;
  if (inputs.length === 0) return;

  if (isLongRun(inputs)) await tuneEngine();
  const job: Job = { command, settings };
  const threads = threadsFor(inputs, settings.jobs);
  const printer = new Printer(task, settings, hasArchives ? null : inputs.length);
  const all = pagesIn(inputs, settings, printer.archives);
  const pages = threads > 1 ? inParallel(job, inputs, all, threads) : inTurn(all);
  if (task.header) await print(task.header(settings));
  for await (const { input, outcome } of pages) {
    if (outcome === undefined) await beforeWork(input.size);
    await printer.printPage(input, outcome ?? runTask(task, job, input));
    input.bytes = undefined;
  }
  await obeySignals();
  printer.progress.clear();
  if (printer.totals.pages > 0) await task.summarize?.(printer.totals, settings);
  printer.archives.tell();
}

function limitsIn(options: object): AllLimits {
  const names: readonly string[] = LIMIT_NAMES;
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

/** Tries the options on an empty page, so that a wrong one is reported once and not for each file. */
function validate(task: PageTask<object>, settings: Settings<object>): void {
  const { encoding, defaultEncoding, context } = settings;
  decodeHtml(new Uint8Array(), { encoding, defaultEncoding });
  if (context !== undefined) parseFragment('', { context });
  task.validate?.(settings);
}

/** Writes the new content of a page, if it has any. A failure becomes the page's own. */
async function save({ path }: Input, end: PageEnd): Promise<PageEnd> {
  const { replacement } = end;
  if (path === null || replacement === null) return end;
  try {
    await uninterrupted(() => replaceFile(path, replacement));
    return end;
  } catch (error) {
    return { ...end, count: 0, failure: describeError(error) };
  }
}

/** Prints what came of each page, and keeps count. */
class Printer {
  readonly totals: Totals = { pages: 0, count: 0, pagesWithCount: 0 };
  readonly archives = new ArchiveTally();
  readonly progress: Progress;
  private hasPrinted = false;

  constructor(
    private readonly task: PageTask<object>,
    private readonly settings: Settings<object>,
    pages: number | null,
  ) {
    this.progress = new Progress(pages);
  }

  async printPage(input: Input, events: Iterable<PageEvent> | AsyncIterable<PageEvent>) {
    let separator = this.hasPrinted ? this.task.separator?.(this.settings) : '';
    for await (const event of events) {
      // Before the output, since a closed pipe ends the run there.
      if (event.count > 0 && this.task.countsErrors?.(this.settings))
        raiseExitCode(Exit.FoundErrors);
      if (event.type === 'end') {
        this.endPage(input, await save(input, event));
        continue;
      }
      if (this.settings.isTerminal) this.progress.giveWayTo(event.bytes);
      if (separator) await write(separator);
      await write(event.bytes);
      separator = '';
      this.hasPrinted = true;
    }
  }

  private endPage(input: Input, { warnings, note, failure, cause, count, findings }: PageEnd) {
    if (input.record && failure !== null) this.archives.takeBack(cause);
    // Servers call all sorts of things HTML, which is no fault of the archive.
    if (input.record && cause === 'not-html') return;
    const name = input.record?.place ?? input.name;
    if (findings !== null) this.task.collect?.(findings, this.settings);
    if (warnings.length > 0 || note !== null || failure !== null) this.progress.clear();
    for (const warning of warnings) warn(`${name}: ${warning}`);
    if (note !== null) tell(note);
    if (failure !== null) fail(`${name}: ${failure}`);
    if (failure === null || count > 0) this.totals.pages++;
    if (count > 0) this.totals.pagesWithCount++;
    this.totals.count += count;
    this.progress.advance();
  }
}
