// An archive is mostly compressed record by record, so that damage to one need not cost the others.
import { ByteQueue } from '../byte-queue.js';
import { Fault } from '../errors.js';
import type { Input } from '../input.js';
import type { Place } from '../types.js';
import type { Codec } from './codec.js';

/** How far past some bytes the failure of their member is looked for. */
const LOOK_AHEAD = 2 ** 22;
/** Members that each swallow the next ones would be read a quadratic number of times. */
const REREADS_ALLOWED = { atFirst: 2 ** 26, perByte: 16 };

/** A stretch of the file that gave no content, or content that cannot be trusted. */
export interface Gap {
  fault: Fault;
  /** Where it starts in the file. */
  offset: number;
  /** Where what it gave starts in the content. */
  contentOffset: number;
  /** False for stray bytes between members. */
  isMember: boolean;
}

/** The records of an archive as one row of bytes, which stops at each gap until that is cleared. */
export class Content extends ByteQueue {
  gap: Gap | null = null;
  /** Where members start: in the content, and in the file. */
  private readonly members = new Map<number, number>();
  private readonly pieces: AsyncIterator<Uint8Array | Gap>;

  constructor(
    input: Input,
    private readonly codec: Codec | null,
  ) {
    super();
    this.pieces = codec ? this.readMembers(input, codec) : input.rest();
  }

  /** Of the next byte. */
  get place(): Place {
    const inFile = this.codec ? this.members.get(this.offset) : this.offset;
    return { offset: inFile ?? this.offset, isInflated: inFile === undefined };
  }

  /** The gap, if the byte at this distance comes from a member that goes on to fail. */
  async gapAt(distance: number): Promise<Gap | null> {
    if (this.codec) await this.peek(distance + LOOK_AHEAD);
    return this.gap && this.gap.contentOffset <= this.offset + distance ? this.gap : null;
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }

  protected override async pull(): Promise<Uint8Array | null> {
    if (this.gap !== null) return null;
    const { done, value } = await this.pieces.next();
    if (done) return null;
    if (!('fault' in value)) return value;
    this.gap = value;
    return null;
  }

  private async *readMembers(input: Input, codec: Codec): AsyncGenerator<Uint8Array | Gap> {
    let [length, reread] = [0, 0];
    while (await input.skipPadding()) {
      const start = { offset: input.offset, contentOffset: length };
      const isMember = codec.startsMember(await input.peek(4));
      this.noteMember(length, input.offset);
      try {
        if (!isMember) throw new Fault(`the ${codec.name} data is damaged: its header is missing.`);
        for await (const bytes of codec.readMember(input)) {
          length += bytes.length;
          yield bytes;
        }
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        yield { ...start, fault, isMember };
        const { offset } = input;
        if (reread < REREADS_ALLOWED.atFirst + offset * REREADS_ALLOWED.perByte) {
          input.rewind(start.offset);
          reread += offset - input.offset;
        }
        await input.skip(1);
        await input.skipTo(codec.signature);
      }
    }
  }

  private noteMember(inContent: number, inFile: number): void {
    for (const passed of this.members.keys()) {
      if (passed >= this.offset) break;
      this.members.delete(passed);
    }
    this.members.set(inContent, inFile);
  }
}
