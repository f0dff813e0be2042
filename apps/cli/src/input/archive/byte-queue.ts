import type { Piece } from './members.js';

type Damage = Extract<Piece, { damage: string }>;

/** The content of an archive, with as much look-ahead as is asked for. */
export class ByteQueue {
  /** Of the next byte, in the content. */
  offset = 0;
  /** Set if the bytes stop short, until it is taken. More can follow then. */
  damage: Damage | null = null;
  private readonly pieces: AsyncIterator<Piece>;
  private held: Buffer[] = [];
  private length = 0;
  /** Where gzip members start: in the content, and in the file. */
  private readonly members = new Map<number, number>();

  constructor(pieces: AsyncIterable<Piece>) {
    this.pieces = pieces[Symbol.asyncIterator]();
  }

  /** The offset in the file of a gzip member that starts at the next byte. */
  get memberOffset(): number | undefined {
    return this.members.get(this.offset);
  }

  /** The next bytes, fewer only if there are no more. */
  async peek(count: number): Promise<Buffer> {
    while (this.length < count && (await this.fill()));
    const [first = Buffer.alloc(0)] = this.held;
    if (first.length >= Math.min(count, this.length)) return first.subarray(0, count);
    this.held = [Buffer.concat(this.held)];
    return this.peek(count);
  }

  /** Passes over bytes without holding them. False if there were fewer. */
  async skip(count: number): Promise<boolean> {
    let left = count;
    while (left > 0 && (this.length > 0 || (await this.fill()))) {
      const first = this.held.shift() as Buffer;
      const taken = Math.min(left, first.length);
      if (taken < first.length) this.held.unshift(first.subarray(taken));
      left -= taken;
      this.length -= taken;
      this.offset += taken;
    }
    for (const start of this.members.keys()) {
      if (start >= this.offset) break;
      this.members.delete(start);
    }
    return left === 0;
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }

  private async fill(): Promise<boolean> {
    if (this.damage !== null) return false;
    const { done, value } = await this.pieces.next();
    if (done) return false;
    if ('damage' in value) {
      this.damage = value;
      return false;
    }
    if (value.offset !== undefined) this.members.set(this.offset + this.length, value.offset);
    this.held.push(value.bytes);
    this.length += value.bytes.length;
    return true;
  }
}
