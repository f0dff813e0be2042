// `--jobs`: shares pages out among worker threads, and gives their outcomes back in order.

import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { describeError } from '../errors.js';
import { seemsArchive } from '../input/archives.js';
import { MAX_HELD_SIZE } from '../input/bytes.js';
import type { Input } from '../input/inputs.js';
import { emptyReport } from './page.js';
import type { Job, Outcome } from './task.js';

/** Work is weighed in bytes of HTML. Opening a file costs about as much as this many. */
const WEIGHT_OF_A_FILE = 8 * 2 ** 10;
const USUAL_INFLATION = 4;
const LONG_RUN_WEIGHT = 2 * 2 ** 20;
/** A thread must load and warm up its own code, which only this much work repays. */
const WEIGHT_PER_THREAD = 32 * 2 ** 20;
/** Each thread has a heap of its own, so more than this many are started only on request. */
const MAX_DEFAULT_THREADS = 8;
const MAX_BATCH_WEIGHT = 2 ** 20;
/** How far the threads may get ahead of the output. This is what bounds the memory. */
const BATCHES_PER_THREAD = 4;
/** Larger pages are left to the main thread, so that only one such tree exists at a time. */
export const MAX_SHARED_SIZE = MAX_HELD_SIZE;
/** Most trees are dead before a collection would copy them. More room than this is no faster. */
const YOUNG_GENERATION_MB = 64;

/** A page whose turn has come. Without an outcome, the work on it is still to do. */
interface Turn {
  input: Input;
  outcome: Outcome | undefined;
}

/** Whether V8 will spend much of its time on optimizing and collecting. */
export function isLongRun(inputs: Input[]): boolean {
  return weigh(inputs) >= LONG_RUN_WEIGHT;
}

export function threadsFor(inputs: Input[], jobs: number | undefined): number {
  const shared = inputs.filter((input) => seemsArchive(input) || canShare(input));
  const repaid = Math.floor(weigh(shared) / WEIGHT_PER_THREAD);
  const wanted = jobs ?? Math.min(repaid, availableParallelism(), MAX_DEFAULT_THREADS);
  return shared.some(seemsArchive) ? wanted : Math.min(wanted, shared.length);
}

/** `pages` are those that the `inputs` hold. */
export async function* inParallel(
  job: Job,
  inputs: Input[],
  pages: AsyncIterable<Input>,
  threads: number,
): AsyncGenerator<Turn> {
  const { default: workerpool } = await import('workerpool');
  // The build puts the worker's entry beside this code.
  const script = fileURLToPath(new URL('worker.js', import.meta.url));
  const pool = workerpool.pool(script, {
    maxWorkers: threads,
    workerType: 'thread',
    workerThreadOpts: { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB } },
  });
  const start = async (batch: Input[]): Promise<Turn[]> => {
    let outcomes: Outcome[] = [];
    try {
      if (batch.every(canShare)) outcomes = await pool.exec('runBatch', [job, batch]);
    } catch (error) {
      // Only by itself does a page show whether it is the one that stops a thread.
      if (batch.length > 1) return (await Promise.all(batch.map((each) => start([each])))).flat();
      outcomes = [lost(error)];
    }
    return batch.map((input, index) => ({ input, outcome: outcomes[index] }));
  };

  const room = threads * BATCHES_PER_THREAD;
  const started: Promise<Turn[]>[] = [];
  try {
    for await (const batch of batches(pages, Math.min(MAX_BATCH_WEIGHT, weigh(inputs) / room))) {
      if (started.push(start(batch)) >= room) yield* await (started.shift() as Promise<Turn[]>);
    }
    for (const turns of started) yield* await turns;
  } finally {
    await pool.terminate();
  }
}

export async function* inTurn(pages: AsyncIterable<Input>): AsyncGenerator<Turn> {
  for await (const input of pages) yield { input, outcome: undefined };
}

/** Small pages travel together, since a message for each would cost as much as parsing it. */
async function* batches(pages: AsyncIterable<Input>, maxWeight: number): AsyncGenerator<Input[]> {
  let batch: Input[] = [];
  let weight = 0;
  for await (const input of pages) {
    const own = canShare(input) ? weigh([input]) : Number.POSITIVE_INFINITY;
    if (batch.length > 0 && weight + own > maxWeight) {
      yield batch;
      batch = [];
      weight = 0;
    }
    batch.push(input);
    weight += own;
  }
  yield batch;
}

function canShare({ size }: Input): boolean {
  return size !== null && size <= MAX_SHARED_SIZE;
}

function weigh(inputs: Input[]): number {
  return inputs.reduce((sum, input) => sum + lengthOf(input) + WEIGHT_OF_A_FILE, 0);
}

/** An archive on a pipe is taken to be large. */
function lengthOf(input: Input): number {
  const { size, archive, name } = input;
  if (!seemsArchive(input)) return size ?? 0;
  const isCompressed = archive?.isCompressed ?? !name.toLowerCase().endsWith('.warc');
  return (size ?? Number.POSITIVE_INFINITY) * (isCompressed ? USUAL_INFLATION : 1);
}

/** The outcome of a page whose thread died, as it does when it runs out of memory. */
function lost(error: unknown): Outcome {
  const [cause] = describeError(error).split('\n');
  return [{ type: 'end', ...emptyReport(), failure: `its worker thread stopped: ${cause}` }];
}
