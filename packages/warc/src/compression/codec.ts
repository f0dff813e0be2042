import type { ByteQueue } from '../byte-queue.js';

/** A compressed format whose data is a row of members, which can each be read alone. */
export interface Codec {
  name: 'gzip' | 'zstd';
  /** What to search for after damage. It also occurs by chance. */
  signature: Buffer;
  /** Needs four bytes. */
  startsMember(bytes: Buffer): boolean;
  /** Gives the content of the next member, and moves past it. A `Fault` can follow some content. */
  readMember(input: ByteQueue): AsyncGenerator<Uint8Array>;
}
