// The process of one contestant. It does nothing but what a `Lane` asks of it.
import type { Entry, Request } from './lane.js';
import { median } from './statistics.js';
import { contestantsOf } from './suite.js';
import { suites } from './suites/index.js';
import { type Pass, timeAwaited } from './timing.js';

const passes: Pass[] = [];

process.on('message', async (request: Request) => {
  if (request.kind === 'enter') await enter(request.entry);
  process.send?.(request.kind === 'enter' ? 0 : await measure(request));
});

async function enter({ work, name, inputs }: Entry): Promise<void> {
  const race = suites.flatMap(({ races = [] }) => races).find((each) => each.work === work);
  const contestant = race && contestantsOf(race)[name];
  if (!contestant) throw new Error(`There is no ${name} in the race for ${work}.`);
  for (const workload of inputs) passes.push(await contestant(workload));
}

function measure(request: Exclude<Request, { kind: 'enter' }>): number | Promise<number> {
  const pass = passes[request.workload] as Pass;
  if (request.kind === 'time') return timeAwaited(pass, request.least);
  // A median, because the first pass also leaves compiled code and tables behind.
  return median([keptBy(pass), keptBy(pass), keptBy(pass)]);
}

function keptBy(pass: Pass): number {
  const before = liveBytes();
  const results = [pass()];
  const after = liveBytes();
  // Using the result here is what keeps it alive through the second reading.
  results.length = 0;
  return after - before;
}

function liveBytes(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
