import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Comparison } from './report.js';
import { inTurn, time } from './timing.js';

export const CLI = fileURLToPath(
  new URL('dist/main.js', import.meta.resolve('@x/cli/package.json')),
);

const REPORT_USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** The milliseconds of each run of Node with either list of arguments, taking turns. */
export function timeProcesses(
  ourArgs: string[],
  theirArgs: string[],
  runs: number,
): Pick<Comparison, 'ours' | 'theirs'> {
  const ours = { args: ourArgs, times: [] as number[] };
  const theirs = { args: theirArgs, times: [] as number[] };
  for (let run = 0; run < runs; run++) {
    for (const { args, times } of inTurn([ours, theirs], run)) times.push(time(() => node(args)));
  }
  return { ours: ours.times, theirs: theirs.times };
}

/** The most memory that a run of Node has had, and its time on all cores together. */
export function usageOf(args: string[]): { megabytes: number; coreSeconds: number } {
  const messages = node(['--import', `data:text/javascript,${REPORT_USAGE}`, ...args]);
  const usage: NodeJS.ResourceUsage = JSON.parse(messages.slice(messages.lastIndexOf('{')));
  return {
    megabytes: Math.round((usage.maxRSS * 1024) / 1e6),
    coreSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
  };
}

/** Runs a whole Node process, reads its output from a pipe, and gives its messages. */
function node(args: string[]): string {
  // Extra certificates slow every start alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const { status, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return stderr.toString();
}
