import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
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
    env: { TERM: 'xterm', ...env },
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
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export const latin1 = (text: string) => Buffer.from(text, 'latin1');
