// Tells an archive by its first bytes, even if they are damaged.
import { ByteQueue } from './byte-queue.js';
import type { Codec } from './compression/codec.js';
import { gzip } from './compression/gzip.js';
import { zstd } from './compression/zstd.js';
import { Fault, NeedsDictionary } from './errors.js';
import { Input } from './input.js';
import type { Chunks, WarcFormat } from './types.js';

/** How far a sound member is looked for, and how many are tried. It holds any block of zstd. */
const HEAD_LENGTH = 2 ** 18;
const MAX_TRIED = 32;
const START_LENGTH = 96;

/** The first line, or else one of the fields, after no markup. */
const ARCHIVE = /^(?:WARC\/\d+\.\d+\r?\n|[^<]{0,64}\nWARC-[\w-]+:)/;
/** So far, it is the start of an archive's first line or of a signature. */
const UNDECIDED = /^\s*(?:.{0,3}|WARC(?:\/[\d.]*\s*[\w-]*)?)$/s;
const MARKUP = /^(?:(?:\xef\xbb\xbf)?\s*<[!?a-z]|\xff\xfe<)/i;
/** A tenth of compressed data is such bytes. */
const BINARY = /[^\t-\r -\xff]/;
/** A ZIP file, and the name of its first entry. https://specs.webrecorder.net/wacz/1.1.1/ */
const WACZ = /^PK..[\0-\xff]{26}(?:archive\/|indexes\/|pages\/(?:extraP|p)ages\.jsonl|datapackage)/;

/**
 * Looks at the start of a stream, and says what kind of archive it is, or null if it is none.
 * `bytes` is the whole stream, to be read in place of the one that was given.
 */
export async function sniffWarc(
  bytes: Chunks,
): Promise<{ format: WarcFormat | null; bytes: AsyncIterable<Uint8Array> }> {
  const input = new Input(bytes);
  return { format: await formatOf(input), bytes: input.rest() };
}

export async function formatOf(input: ByteQueue): Promise<WarcFormat | null> {
  let start = '';
  while (start.length < START_LENGTH && UNDECIDED.test(start) && !MARKUP.test(start)) {
    if ((await input.peek(start.length + 1)).length === start.length) break;
    start = textOf(input.held);
  }
  const isText = codecOf(input.held) === null && (MARKUP.test(start) || !BINARY.test(start));
  // Text on a pipe is not kept waiting for more.
  const format = isText ? null : await compressedFormatOf(input);
  return format ?? (ARCHIVE.test(textOf(input.held)) ? 'plain' : null);
}

async function compressedFormatOf(input: ByteQueue): Promise<WarcFormat | null> {
  if (WACZ.test(textOf(await input.peek(START_LENGTH)))) return 'wacz';
  const codec = codecOf(input.held);
  let first: string | Fault = '';
  if (codec !== null) {
    // Most files show what they are at once.
    for (const length of [2 ** 9, HEAD_LENGTH]) {
      first = await startOfMember(await input.peek(length), codec);
      if (first instanceof Fault) continue;
      if (ARCHIVE.test(first)) return codec.name;
      if (MARKUP.test(first)) return null;
    }
  }
  const head = await input.peek(HEAD_LENGTH);
  for (const each of [gzip, zstd]) if (await hasLaterRecord(head, each)) return each.name;
  return first instanceof NeedsDictionary ? 'zstd-dictionary' : null;
}

export function codecOf(head: Buffer): Codec | null {
  return [gzip, zstd].find((codec) => codec.startsMember(head)) ?? null;
}

async function hasLaterRecord(head: Buffer, codec: Codec): Promise<boolean> {
  for (let [at, tried] = [0, 0]; tried < MAX_TRIED; tried++) {
    at = head.indexOf(codec.signature, at + 1);
    if (at < 0) break;
    const start = await startOfMember(head.subarray(at), codec);
    if (typeof start === 'string' && ARCHIVE.test(start)) return true;
  }
  return false;
}

async function startOfMember(bytes: Buffer, codec: Codec): Promise<string | Fault> {
  try {
    for await (const content of codec.readMember(new ByteQueue(bytes))) return textOf(content);
    return '';
  } catch (fault) {
    if (fault instanceof Fault) return fault;
    throw fault;
  }
}

function textOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, START_LENGTH));
}
