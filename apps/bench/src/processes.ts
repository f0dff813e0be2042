import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inTurn } from './timing.js';

export const CLI = fileURLToPath(
  new URL('dist/main.js', import.meta.resolve('@x/cli/package.json')),
);

const REPORT_USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** What a whole process took. `coreSeconds` is its time on all cores together. */
export interface Usage {
  milliseconds: number;
  megabytes: number;
  coreSeconds: number;
}

/** What each run of either side gives, taking turns. */
export function takeTurns<T>(ours: () => T, theirs: () => T, runs: number) {
  const results = { ours: [] as T[], theirs: [] as T[] };
  const sides = [() => results.ours.push(ours()), () => results.theirs.push(theirs())];
  for (let run = 0; run < runs; run++) for (const side of inTurn(sides, run)) side();
  return results;
}

/** Runs Node with these arguments. */
export function usageOf(args: string[]): Usage {
  const preload = ['--import', `data:text/javascript,${REPORT_USAGE}`];
  const { milliseconds, messages } = runNode([...preload, ...args]);
  const usage: NodeJS.ResourceUsage = JSON.parse(messages.slice(messages.lastIndexOf('{')));
  return {
    milliseconds,
    megabytes: Math.round((usage.maxRSS * 1024) / 1e6),
    coreSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
  };
}

/** Runs the command on something large, and prints at once what that took. */
export function runCommand(name: string, args: string[]): Usage {
  const usage = usageOf([CLI, ...args]);
  const { milliseconds, coreSeconds, megabytes } = usage;
  const times = `${(milliseconds / 1000).toFixed(1)} s, ${coreSeconds.toFixed(1)} core-seconds`;
  console.log(`- ${name}: ${times}, ${megabytes} MB of memory`);
  return usage;
}

/** In MB/s. */
export function speedsOf(usages: Usage[], bytes: number): number[] {
  return usages.map(({ milliseconds }) => bytes / 1000 / milliseconds);
}

/** Runs a whole Node process, and reads its output from a pipe. */
export function runNode(args: string[], variables: NodeJS.ProcessEnv = {}) {
  // Extra certificates slow every start alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...variables };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return { milliseconds, messages: stderr.toString() };
}

/** Gives a new folder to `use`, and then deletes it. */
export function inScratchFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'tagsift-bench-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
