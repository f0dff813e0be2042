import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { writeFiles } from '@x/test-support/files';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
/** So that the tests leave nothing in the user's home. */
const CACHE = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
const AS_TERMINAL = 'process.stdout.isTTY = process.stderr.isTTY = true;';

interface Options {
  stdin?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string>;
  /** Makes the command take its stdout and stderr for a terminal. */
  terminal?: boolean;
  main?: string;
}

/** Starts the built command. */
export function start(args: string[], { cwd, env, terminal, main = MAIN }: Options = {}) {
  const preload = terminal ? ['--import', `data:text/javascript,${AS_TERMINAL}`] : [];
  const child = spawn(process.execPath, [...preload, main, ...args], {
    cwd,
    env: { TERM: 'xterm', XDG_CACHE_HOME: CACHE, ...env },
  });
  // A command that fails early does not read its input.
  child.stdin.on('error', () => {});
  return child;
}

/** Runs the built command to its end. */
export async function tagsift(args: string[], options: Options = {}) {
  const child = start(args, options);
  child.stdin.end(options.stdin);
  const [bytes, stderr, [exit]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { bytes, stdout: bytes.toString(), stderr, exit };
}

/** Runs the built command from a line of shell script, in which `"$@"` stands for it. */
export function inShell(script: string, args: string[], cwd: string) {
  const command = ['-c', script, 'sh', process.execPath, MAIN, ...args];
  const env = { ...process.env, XDG_CACHE_HOME: CACHE };
  const { status, stderr } = spawnSync('sh', command, { cwd, env, encoding: 'utf8' });
  return { exit: status, stderr };
}

/** What a run that must succeed without a message prints. */
export async function output(args: string[], stdin?: string | Uint8Array) {
  const { stdout, stderr, exit } = await tagsift(args, { stdin });
  if (exit !== 0 || stderr !== '') throw new Error(`Exit ${exit}: ${stderr}`);
  return stdout;
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A folder with these files, for the length of one test. */
export function folder(files: Record<string, string | Uint8Array>): string {
  const root = mkdtempSync(join(tmpdir(), 'tagsift-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return writeFiles(root, files);
}

export const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

export const latin1 = (text: string) => Buffer.from(text, 'latin1');
