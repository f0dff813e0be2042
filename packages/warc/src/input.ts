import { ByteQueue } from './byte-queue.js';
import type { Chunks } from './types.js';

/** A chunk may be a whole file, which is not to be copied at once. */
const MAX_PIECE = 2 ** 20;

/** The bytes of an archive, as they are stored. */
export class Input extends ByteQueue {
  /** A member that stops short swallows the start of the next ones, but fails long before this. */
  protected override history = 2 ** 19;
  private readonly pieces: AsyncGenerator<Uint8Array>;

  constructor(chunks: Chunks) {
    super();
    if (typeof Object(chunks)[Symbol.asyncIterator] !== 'function' && !Array.isArray(chunks)) {
      throw new TypeError(
        'Expected a stream of bytes, such as createReadStream(path) or response.body. Pass a buffer as [buffer].',
      );
    }
    this.pieces = piecesOf(chunks);
  }

  /** All that has not been passed. Ending it closes the stream. */
  async *rest(): AsyncGenerator<Uint8Array> {
    try {
      yield this.held;
      yield* this.pieces;
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.pieces.return(undefined);
  }

  protected override async pull(): Promise<Uint8Array | null> {
    return (await this.pieces.next()).value ?? null;
  }
}

async function* piecesOf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    if (!ArrayBuffer.isView(chunk)) {
      throw new TypeError('Expected chunks of bytes: open the stream without an encoding.');
    }
    for (let at = 0; at < chunk.length; at += MAX_PIECE) yield chunk.subarray(at, at + MAX_PIECE);
  }
}
