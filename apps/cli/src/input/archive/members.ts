// An archive is mostly gzipped record by record, so that damage to one need not cost the others.
import type { Gunzip } from 'node:zlib';
import { zlib } from '../gzip.js';

/** The bytes that every member starts with. They also occur by chance, which does no harm. */
const MEMBER_START = Buffer.of(0x1f, 0x8b, 0x08);

/** Some of an archive's content, or the news that some is lost. `offset` is in the file. */
export type Piece = { bytes: Buffer; offset?: number } | { damage: string; offset: number };

/** Inflates, says where each member starts, and after damage goes on at the next one. */
export async function* inflateMembers(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
  let inflater: Inflater | null = null;
  /** Of the last member that gave anything. */
  let memberOffset = 0;
  let isDamaged = false;
  for await (const { bytes, offset, mayStart } of cutAtMembers(chunks)) {
    let result: Buffer[] | Error | undefined = await inflater?.write(bytes);
    if (result instanceof Error) {
      const again = mayStart && (await new Inflater().write(bytes));
      // If it is sound by itself, it was the member before that stopped short.
      if (mayStart && !Array.isArray(again)) memberOffset = offset;
      if (!isDamaged) yield { damage: result.message, offset: memberOffset };
      isDamaged = true;
      inflater = null;
    }
    if (inflater === null && mayStart) {
      inflater = new Inflater();
      result = await inflater.write(bytes);
      if (result instanceof Error) {
        if (!isDamaged) yield { damage: result.message, offset };
        isDamaged = true;
        inflater = null;
      }
    }
    if (!Array.isArray(result) || result.length === 0) continue;
    isDamaged = false;
    if (mayStart) memberOffset = offset;
    yield* result.map((each, i) =>
      mayStart && i === 0 ? { bytes: each, offset } : { bytes: each },
    );
  }
  const last = await inflater?.write(null);
  if (last instanceof Error && !isDamaged) yield { damage: last.message, offset: memberOffset };
}

/** zlib drops what a failing write has inflated, so no write has parts of two members. */
async function* cutAtMembers(chunks: AsyncIterable<Uint8Array>) {
  let rest = Buffer.alloc(0);
  let offset = 0;
  const take = (length: number) => {
    const bytes = rest.subarray(0, length);
    const piece = {
      bytes,
      offset,
      mayStart: MEMBER_START.equals(bytes.subarray(0, MEMBER_START.length)),
    };
    rest = rest.subarray(length);
    offset += length;
    return piece;
  };
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    for (let at = rest.indexOf(MEMBER_START, 1); at > 0; at = rest.indexOf(MEMBER_START, 1)) {
      yield take(at);
    }
    // What is kept may be the start of a member, with too little of it to give anything.
    if (rest.length > 4096) yield take(rest.length - MEMBER_START.length);
  }
  if (rest.length > 0) yield take(rest.length);
}

class Inflater {
  private readonly stream: Gunzip = zlib().createGunzip({ chunkSize: 256 * 1024 });
  private output: Buffer[] = [];
  private settle: (result: Buffer[] | Error) => void = () => {};

  constructor() {
    this.stream
      .on('data', (bytes) => this.output.push(bytes))
      .on('end', () => this.settle([]))
      .on('error', (error) => this.settle(error));
  }

  /** What the bytes inflate to. Null ends the input. */
  write(bytes: Buffer | null): Promise<Buffer[] | Error> {
    if (this.stream.readableEnded) {
      return Promise.resolve(bytes?.some(Boolean) ? new Error('data after the end') : []);
    }
    return new Promise((resolve) => {
      this.settle = (result) => resolve(Array.isArray(result) ? this.output.splice(0) : result);
      if (bytes === null) this.stream.end();
      else this.stream.write(bytes, (error) => this.settle(error ?? []));
    });
  }
}
