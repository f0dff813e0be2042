import { writeFileSync } from 'node:fs';
import { describeError } from './errors.js';
import { escapeLine, escapeText } from './terminal.js';

/** The exit codes. The highest one that a run meets is the one it ends with. */
export enum Exit {
  Done = 0,
  FoundErrors = 1,
  Failed = 2,
}

export function raiseExitCode(code: Exit): void {
  process.exitCode = Math.max(code, Number(process.exitCode ?? Exit.Done));
}

/** Ends the run once results cannot be written. */
export function watchOutput(): void {
  process.stdout.on('error', stopWriting);
}

/** Quietly, if the reader has just had enough. */
function stopWriting(error: NodeJS.ErrnoException): never {
  if (error.code !== 'EPIPE') fail(`cannot write the output: ${describeError(error)}`);
  process.exit();
}

/** Writes to stdout, and waits until it is taken. Whatever is bound for a terminal must be safe. */
export async function write(data: string | Uint8Array): Promise<void> {
  const { stdout } = process;
  // Pipes and terminals are sockets to Node. Its stream for a file overlooks a short write.
  if ('bytesWritten' in stdout) {
    // After an error there is nothing to resume: `watchOutput` ends the run.
    return new Promise((resolve) => stdout.write(data, (error) => error || resolve()));
  }
  try {
    writeFileSync(process.stdout.fd, typeof data === 'string' ? Buffer.from(data) : data);
  } catch (error) {
    stopWriting(error as NodeJS.ErrnoException);
  }
}

/** Writes results as they are, except that a terminal gets no control characters. */
export function print(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.isTTY) return write(data);
  return write(escapeText(typeof data === 'string' ? data : new TextDecoder().decode(data)));
}

/** Writes one line to stderr. Unlike the stream, the console shrugs off a closed pipe. */
export function tell(message: string): void {
  console.error('%s', escapeLine(message));
}

export function warn(message: string): void {
  tell(`tagsift: warning: ${message}`);
}

/** Reports a failure. The run goes on, but will not end in success. */
export function fail(message: string): void {
  tell(`tagsift: ${message}`);
  raiseExitCode(Exit.Failed);
}

/** Such as "1 file" or "2,000 files". */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
