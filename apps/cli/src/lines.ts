// The frame of the commands that work on one argument, or else on each line of stdin.
import { describeError } from './errors.js';
import { fail, print } from './output.js';

const LF = '\n'.charCodeAt(0);

/** Gives the lines to print for one input. That is bytes only where it is not valid UTF-8. */
type Convert = (input: string | Uint8Array) => (string | Uint8Array)[];

export async function convertLines(argument: string | undefined, convert: Convert): Promise<void> {
  // After `--` a dash is text like any other, so that a script can pass whatever it holds.
  const isStdin = argument === undefined || (argument === '-' && !process.argv.includes('--'));
  if (!isStdin) return printLines(convert(argument));

  let number = 0;
  for await (const lines of readLines()) {
    const results: (string | Uint8Array)[] = [];
    for (const line of lines) {
      number++;
      try {
        for (const result of convert(textOrBytes(line))) results.push(result);
      } catch (error) {
        await printLines(results.splice(0));
        fail(`line ${number}: ${describeError(error)}`);
      }
    }
    await printLines(results);
  }
}

/** For conversions that have no meaning for bytes. */
export function asText(input: string | Uint8Array): string {
  if (typeof input === 'string') return input;
  throw new Error('This is not valid UTF-8. Convert the input to UTF-8 first.');
}

function printLines(lines: (string | Uint8Array)[]): Promise<void> {
  if (lines.every((line) => typeof line === 'string')) {
    return print(lines.map((line) => `${line}\n`).join(''));
  }
  return print(Buffer.concat(lines.flatMap((line) => [Buffer.from(line), Buffer.of(LF)])));
}

/**
 * The lines that each chunk of stdin completes, with one character for each byte. `readline`
 * would decode them, and so lose the bytes that are not UTF-8.
 */
async function* readLines(): AsyncGenerator<string[]> {
  let unfinished = '';
  let isFirst = true;
  for await (const chunk of process.stdin.setEncoding('latin1') as AsyncIterable<string>) {
    if (isFirst && /^(\xff\xfe|\xfe\xff)/.test(chunk)) {
      throw new Error('The input is UTF-16. Convert it to UTF-8 first.');
    }
    const lines = (isFirst ? chunk.replace(/^\xef\xbb\xbf/, '') : chunk).split('\n');
    isFirst = false;
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield lines.map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
  }
  if (unfinished !== '') yield [unfinished];
}

function textOrBytes(line: string): string | Uint8Array {
  if (!/[\x80-\xff]/.test(line)) return line;
  const bytes = Buffer.from(line, 'latin1');
  const text = bytes.toString();
  return bytes.equals(Buffer.from(text)) ? text : bytes;
}
