// The entry of a worker thread of `--jobs`.
import workerpool from 'workerpool';
import { commands } from './commands/index.js';
import type { Input } from './pages/inputs.js';
import { type Job, type Outcome, runTask } from './pages/task.js';

/** The most output that a batch may hold until its turn to be printed. */
const MAX_HELD_BYTES = 16 * 2 ** 20;

/**
 * Works on pages in order. It stops short at one whose output is too large to hold, which leaves
 * the rest to the main thread, where output is printed as it comes.
 */
async function runBatch(job: Job, inputs: Input[]): Promise<Outcome[]> {
  const task = (await commands.find(({ name }) => name === job.command)?.load())?.task;
  if (!task) throw new Error(`${job.command} does not work on pages.`);
  const outcomes: Outcome[] = [];
  let held = 0;
  for (const input of inputs) {
    const outcome: Outcome = [];
    for await (const event of runTask(task, job, input)) {
      if (event.type === 'output') held += event.bytes.length;
      if (held > MAX_HELD_BYTES) return outcomes;
      outcome.push(event);
    }
    outcomes.push(outcome);
  }
  return outcomes;
}

workerpool.worker({ runBatch });
