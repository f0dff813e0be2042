// An archive is mostly gzipped record by record, so that damage to one need not cost the others.
import type { Gunzip } from 'node:zlib';
import { zlib } from '../gzip.js';

/** The bytes that every member starts with. They also occur by chance, which does no harm. */
const MEMBER_START = Buffer.of(0x1f, 0x8b, 0x08);

const MARGIN = 4096;

/** Some of an archive's content, or the news that some is lost. `offset` is in the file. */
export type Piece = { bytes: Buffer; offset?: number } | { damage: string; offset: number };

/** Some of the file, which has no more than one member's start, at its own. */
interface Cut {
  bytes: Buffer;
  offset: number;
  mayStart: boolean;
}

/** A member that stops short can swallow the next ones before it fails. So many cuts are tried again. */
const MAX_REPLAYED = 64;

/** Inflates, says where each member starts, and after damage goes on at the next one. */
export async function* inflateMembers(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
  const cuts = cutAtMembers(chunks);
  let inflater: Inflater | null = null;
  let memberOffset = 0;
  let sinceMember: Cut[] = [];
  let replay: Cut[] = [];
  let isDamaged = false;
  try {
    for (;;) {
      const cut: Cut | undefined = replay.shift() ?? (await cuts.next()).value;
      if (inflater === null) {
        if (cut === undefined) return;
        if (!cut.mayStart) continue;
        inflater = new Inflater();
        memberOffset = cut.offset;
      } else if (cut !== undefined) {
        sinceMember = [...sinceMember.slice(1 - MAX_REPLAYED), cut];
      }
      const result = await inflater.write(cut?.bytes ?? null);
      if (result instanceof Error) {
        // If it is sound by itself, it was the member before that stopped short.
        const isNext = cut?.mayStart && !(await isSound(cut));
        if (!isDamaged)
          yield { damage: result.message, offset: isNext ? cut.offset : memberOffset };
        isDamaged = true;
        inflater = null;
        replay = [...sinceMember.splice(0), ...replay];
      } else if (cut === undefined) {
        return;
      } else {
        const [first, ...others] = result;
        if (first === undefined) continue;
        const startsRecord = cut.mayStart && first.toString('latin1', 0, 5) === 'WARC/';
        if (startsRecord) [memberOffset, sinceMember, isDamaged] = [cut.offset, [], false];
        yield startsRecord ? { bytes: first, offset: cut.offset } : { bytes: first };
        for (const bytes of others) yield { bytes };
      }
    }
  } finally {
    await cuts.return(undefined);
  }
}

async function isSound({ bytes }: Cut): Promise<boolean> {
  return Array.isArray(await new Inflater().write(bytes));
}

/** zlib drops what a failing write has inflated, so no write has parts of two members. */
async function* cutAtMembers(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Cut, undefined> {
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
    // Enough is kept that a member's first write gives something, and its last has the checksum.
    if (rest.length > 2 * MARGIN) yield take(rest.length - MARGIN);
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
