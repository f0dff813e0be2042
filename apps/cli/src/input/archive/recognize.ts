// Tells web archives from pages by their content, and puts their pages in their place.
import { lookInto } from '../bytes.js';
import { isArchiveName } from '../extensions.js';
import { ARCHIVE_START, isGzipped, zlib } from '../gzip.js';
import type { Input } from '../inputs.js';

/** Enough for the header of a gzip file and its first block. */
const HEAD_LENGTH = 2048;
const UNFINISHED = /^(?:W(?:A(?:R(?:C(?:\/[\d.]{0,5}\r?)?)?)?)?)?$/;

/** Whether any seems to be an archive. Of several inputs, none is opened before its turn. */
export async function expectArchives(inputs: Input[]): Promise<boolean> {
  if (inputs.length === 1) await recognize(inputs[0] as Input);
  return inputs.some(seemsArchive);
}

export function seemsArchive({ archive, name }: Input): boolean {
  return archive === undefined ? isArchiveName(name) : archive !== null;
}

export async function* pagesIn(inputs: Input[], maxSize: number): AsyncGenerator<Input> {
  for (const input of inputs) {
    await recognize(input);
    if (input.archive) yield* (await import('./pages.js')).readArchive(input, maxSize);
    else yield input;
    if (input.archive) input.bytes = undefined;
  }
}

async function recognize(input: Input): Promise<void> {
  if (input.archive !== undefined) return;
  input.archive = null;
  try {
    const head = await lookInto(input, isEnough);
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
