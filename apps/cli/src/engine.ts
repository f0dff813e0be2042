// V8's settings for a run over many pages. They hold for every thread of the process.

const FLAGS = [
  // With the default of 920, optimizing takes a third of the time on the first 50 MB, in each thread.
  '--max-inlined-bytecode-size-cumulative=250',
  // One large page has V8 put all later trees in the old generation, where they are slow to collect.
  '--no-allocation-site-pretenuring',
];
/** V8 prints an error for a flag that it no longer has. */
const LATEST_NODE_TRIED = 24;

let isTuned = false;

export async function tuneEngine(): Promise<void> {
  if (Number.parseInt(process.versions.node, 10) > LATEST_NODE_TRIED) return;
  const { setFlagsFromString } = await import('node:v8');
  for (const flag of FLAGS) setFlagsFromString(flag);
  isTuned = true;
}

/** If so, code that is cached now would be refused at the next start. */
export function isEngineTuned(): boolean {
  return isTuned;
}
