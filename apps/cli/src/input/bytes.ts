// Reads the bytes of an input, whole or in chunks, and inflates them if they are gzipped.
import { createReadStream, readFileSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { LimitError } from '@x/html-tokenizer';
import { bodyOf } from './archive/body.js';
import { GZIP_SIGNATURE, isGzipped } from './gzip.js';
import type { Input } from './inputs.js';

export const DEFAULT_MAX_INPUT_SIZE = 256 * 2 ** 20;

export interface Content<Bytes> {
  bytes: Bytes;
  wasGzipped: boolean;
}

/** `maxSize` bounds the inflated size, so a small file cannot fill the memory. */
export async function readWhole(input: Input, maxSize: number): Promise<Content<Uint8Array>> {
  const { path, size, record } = input;
  if (record) return { bytes: bodyOf(record, maxSize), wasGzipped: false };
  if (path !== null && size !== null && size <= maxSize) {
    // For the usual small file, a stream would cost as much as the parse.
    const bytes = readFileSync(Buffer.from(path));
    if (!isGzipped(bytes)) return { bytes, wasGzipped: false };
  }
  const { bytes, wasGzipped } = await readChunks(input);
  const knownSize = wasGzipped ? 0 : (size ?? 0);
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
  const { path, record } = input;
  if (record) return Readable.from([bodyOf(record, DEFAULT_MAX_INPUT_SIZE)]);
  return opened.get(input) ?? (path === null ? process.stdin : createReadStream(Buffer.from(path)));
}

/** The first bytes of a stream. They can still be read afterwards. */
export async function lookInto(input: Input, isEnough: (head: Buffer) => boolean): Promise<Buffer> {
  const { head, chunks } = await peek(open(input), isEnough);
  opened.set(input, chunks);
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
