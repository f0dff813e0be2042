// The entry of a worker thread of `--jobs`.
import workerpool from 'workerpool';
import { commands } from './commands/index.js';
import type { Input } from './input/inputs.js';
import { MAX_SHARED_SIZE } from './pages/parallel.js';
import { type Job, type Outcome, runTask } from './pages/task.js';

/** The most output that a batch may hold until its turn to be printed. */
const MAX_HELD_BYTES = 16 * 2 ** 20;

/**
 * Works on pages in order. It stops short at one that inflates to a large size, or whose output is
 * too large to hold. That leaves the rest to the main thread, where output is printed as it comes.
 */
async function runBatch(job: Job, inputs: Input[]): Promise<Outcome[]> {
  const task = (await commands.find(({ name }) => name === job.command)?.load())?.task;
  if (!task) throw new Error(`${job.command} does not work on pages.`);
  const { limits } = job.settings;
  const maxInputSize = Math.min(limits?.maxInputSize ?? MAX_SHARED_SIZE, MAX_SHARED_SIZE);
  const ownJob = { ...job, settings: { ...job.settings, limits: { ...limits, maxInputSize } } };
  const outcomes: Outcome[] = [];
  let held = 0;
  for (const input of inputs) {
    const outcome: Outcome = [];
    for await (const event of runTask(task, ownJob, input)) {
      held += (event.type === 'output' ? event.bytes : event.replacement)?.length ?? 0;
      const isTooLarge = event.type === 'end' && event.cause === 'too-large';
      if (isTooLarge || held > MAX_HELD_BYTES) return outcomes;
      outcome.push(event);
    }
    outcomes.push(outcome);
  }
  return outcomes;
}

workerpool.worker({ runBatch });
