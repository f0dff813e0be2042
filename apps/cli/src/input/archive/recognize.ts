// Tells web archives from pages by their content, and puts their pages in their place.
import { closeSync, openSync, readSync } from 'node:fs';
import { lookInto } from '../bytes.js';
import { isGzipped, zlib } from '../gzip.js';
import type { Input } from '../inputs.js';
import { ARCHIVE_START } from '../not-html.js';

/** Enough for the header of a gzip file and its first block. */
const HEAD_LENGTH = 2048;
const UNFINISHED = /^(?:W(?:A(?:R(?:C(?:\/[\d.]{0,5}\r?)?)?)?)?)?$/;

/** Whether any is an archive. Of several inputs, a pipe is not waited for until its turn. */
export async function recognizeArchives(inputs: Input[]): Promise<boolean> {
  for (const input of inputs)
    if (input.size !== null || inputs.length === 1) await recognize(input);
  return inputs.some(({ archive }) => archive);
}

export async function* pagesIn(inputs: Input[], maxSize: number): AsyncGenerator<Input> {
  for (const input of inputs) {
    await recognize(input);
    if (input.archive) yield* (await import('./pages.js')).readArchive(input, maxSize);
    else yield input;
  }
}

async function recognize(input: Input): Promise<void> {
  if (input.archive !== undefined) return;
  input.archive = null;
  try {
    const head = input.size === null ? await lookInto(input, isEnough) : headOfFile(input);
    if (ARCHIVE_START.test(startOf(head)) || isAfterStrayBytes(head))
      input.archive = { isGzipped: isGzipped(head) };
  } catch {
    // It is reported when it is read as a page.
  }
}

function isAfterStrayBytes(head: Buffer): boolean {
  return /^[^<]{1,16}WARC\/\d\.\d+\r\nWARC-/.test(head.toString('latin1', 0, 64));
}

function isEnough(head: Buffer): boolean {
  if (head.length >= HEAD_LENGTH) return true;
  return !(head.length === 1 && head[0] === 0x1f) && !UNFINISHED.test(startOf(head));
}

/** Inflates no more than it must, so that damage further on does not hide what this is. */
function startOf(head: Buffer): string {
  if (!isGzipped(head)) return head.toString('latin1', 0, 16);
  const { gunzipSync, constants } = zlib();
  let start = '';
  for (
    let end = 32;
    start.length < 16 && end - 32 < Math.min(head.length, HEAD_LENGTH);
    end += 32
  ) {
    try {
      start = gunzipSync(head.subarray(0, end), { finishFlush: constants.Z_SYNC_FLUSH }).toString(
        'latin1',
        0,
        16,
      );
    } catch {
      return start || '\0';
    }
  }
  return start;
}

function headOfFile({ path }: Input): Buffer {
  const file = openSync(Buffer.from(path ?? ''), 'r');
  try {
    const head = Buffer.allocUnsafe(HEAD_LENGTH);
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
