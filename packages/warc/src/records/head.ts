// The first line and the fields of a record.
// https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/#file-and-record-model
import type { ByteQueue } from '../byte-queue.js';
import { Fields, isBlank, LINE_FEED } from '../fields.js';

export const SIGNATURE = Buffer.from('WARC/');
const RECORD_START = /^WARC\/\d+\.\d+\r?\n[\w-]+ *:/;
const START_LENGTH = 64;
const MAX_HEAD_LENGTH = 2 ** 22;

/** A record that is cut off in its fields runs into the first line of the next. */
const RUNS_INTO_NEXT = /WARC\/\d+\.\d+\r?$/;
/** A URL can end like that too, but a second one of these gives the next record away. */
const SINGLE_FIELDS = ['warc-target-uri', 'warc-refers-to-target-uri', 'warc-record-id'];

export async function isRecordAt(queue: ByteQueue, distance: number): Promise<boolean> {
  const bytes = await queue.peek(distance + START_LENGTH);
  return RECORD_START.test(bytes.toString('latin1', distance));
}

/** How far ahead the next record seems to start, or -1 if none does before `limit`. */
export async function findRecord(queue: ByteQueue, limit: number): Promise<number> {
  let at = -1;
  do at = await queue.find(SIGNATURE, at + 1, limit);
  while (at >= 0 && !(await isRecordAt(queue, at)));
  return at;
}

/** The head at some distance, and where it ends. Null unless a whole one is there. */
export async function readHead(queue: ByteQueue, distance: number) {
  if (!(await isRecordAt(queue, distance))) return null;
  const fields = new Fields();
  const limit = distance + MAX_HEAD_LENGTH;
  for (let start = (await queue.find(LINE_FEED, distance, limit)) + 1; ; ) {
    const end = await queue.find(LINE_FEED, start, limit);
    if (end < 0) return null;
    const line = queue.held.subarray(start, end);
    if (isBlank(line)) return { fields, end: end + 1 };
    const name = fields.add(line) ?? '';
    const isCut = SINGLE_FIELDS.includes(name)
      ? fields.all(name).length > 1
      : line.includes(SIGNATURE) && RUNS_INTO_NEXT.test(line.toString('latin1'));
    if (isCut) return null;
    start = end + 1;
  }
}

export function urlOf(fields: Fields): string | null {
  // wget writes it in angle brackets.
  return fields.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1') ?? null;
}
