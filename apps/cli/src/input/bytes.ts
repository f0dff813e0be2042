// Reads the bytes of an input, whole or in chunks, and inflates them if they are gzipped.

import { createReadStream, readFileSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { DEFAULT_MAX_INPUT_SIZE } from '@x/html-core/limits';
import { LimitError } from '@x/html-tokenizer';
import type { Input } from './inputs.js';

/** A file up to this size is read in one call. For the usual one, a stream would cost as much as the parse. */
export const MAX_HELD_SIZE = 32 * 2 ** 20;
const CHUNK_LENGTH = 64 * 1024;
const GZIP_SIGNATURE = Buffer.of(0x1f, 0x8b);

export interface Content<Bytes> {
  bytes: Bytes;
  wasGzipped: boolean;
}

/** `maxSize` bounds the inflated size, so a small file cannot fill the memory. */
export async function readWhole(
  input: Input,
  maxSize = DEFAULT_MAX_INPUT_SIZE,
): Promise<Content<Uint8Array>> {
  const whole = hold(input);
  if (whole && whole.length <= maxSize && !isGzipped(whole))
    return { bytes: whole, wasGzipped: false };
  const { bytes, wasGzipped } = await readChunks(input);
  const knownSize = wasGzipped ? 0 : (input.size ?? 0);
  const chunks: Uint8Array[] = [];
  let total = 0;
  for await (const chunk of bytes) {
    total += chunk.length;
    if (Math.max(total, knownSize) > maxSize) {
      const problem = `The page has too many bytes${wasGzipped ? ' once inflated' : ''}`;
      throw new LimitError(problem, 'maxInputSize', maxSize);
    }
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks), wasGzipped };
}

/** Each chunk is read only when the last has been dealt with. */
export async function readChunks(input: Input): Promise<Content<AsyncIterable<Uint8Array>>> {
  const { head, chunks } = await peek(open(input), ({ length }) => length >= GZIP_SIGNATURE.length);
  const wasGzipped = isGzipped(head);
  return { bytes: wasGzipped ? inflate(chunks) : chunks, wasGzipped };
}

/** Streams that have been looked into, and cannot be opened again. */
const opened = new WeakMap<Input, AsyncIterable<Uint8Array>>();

/** The bytes as they are stored. */
export function open(input: Input): AsyncIterable<Uint8Array> {
  const { path } = input;
  if (input.bytes) return chunksOf(input.bytes);
  return opened.get(input) ?? (path === null ? process.stdin : createReadStream(Buffer.from(path)));
}

/** Makes `chunks` what `open` gives, once the stream that it gave has been read from. */
export function putBack(input: Input, chunks: AsyncIterable<Uint8Array>): void {
  opened.set(input, chunks);
}

/** The whole of a file, if it is small. It is kept with the input, so that the file is opened once. */
function hold(input: Input): Uint8Array | undefined {
  const { path, size } = input;
  if (path !== null && size !== null && size <= MAX_HELD_SIZE) {
    input.bytes ??= readFileSync(Buffer.from(path));
  }
  return input.bytes;
}

async function* chunksOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_LENGTH)
    yield bytes.subarray(at, at + CHUNK_LENGTH);
}

/** At least the first bytes of an input. They can still be read afterwards. */
export async function lookInto(input: Input, isEnough: (head: Buffer) => boolean): Promise<Buffer> {
  const whole = hold(input);
  if (whole) return Buffer.from(whole.buffer, whole.byteOffset, whole.length);
  const { head, chunks } = await peek(open(input), isEnough);
  putBack(input, chunks);
  return head;
}

/** The first chunks of a stream, until they are enough or it ends, and the whole stream. */
export async function peek(stream: AsyncIterable<Uint8Array>, isEnough: (head: Buffer) => boolean) {
  const iterator = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (!isEnough(head)) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, chunks: chunks() };
}

function isGzipped(head: Uint8Array): boolean {
  return GZIP_SIGNATURE.equals(head.subarray(0, GZIP_SIGNATURE.length));
}

async function* inflate(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { createGunzip } = await import('node:zlib');
  try {
    // An error on either side also comes out of the last stream, so the callback has no work.
    yield* pipeline(chunks, createGunzip({ chunkSize: 64 * 1024 }), () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith('Z_') ? new Error(`This gzip file is damaged: ${message}.`) : error;
  }
}
