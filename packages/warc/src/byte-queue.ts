const MIN_CAPACITY = 2 ** 20;
/** How much is searched at a time for something that may be far off. */
const STEP = 2 ** 20;
const PADDING = [0, 0x0a, 0x0d];

/** Bytes with as much look-ahead as is asked for. What it hands out is never overwritten. */
export class ByteQueue {
  /** Of the next byte. */
  offset = 0;
  /** How far back `rewind` is sure to reach. */
  protected history = 0;
  private start = 0;
  private end: number;

  constructor(private buffer: Buffer = Buffer.alloc(0)) {
    this.end = buffer.length;
  }

  /** The next bytes, as far as they have arrived. */
  get held(): Buffer {
    return this.buffer.subarray(this.start, this.end);
  }

  /** The next bytes, fewer only if there are no more. */
  async peek(count: number): Promise<Buffer> {
    while (this.end - this.start < count && (await this.fill()));
    return this.buffer.subarray(this.start, Math.min(this.start + count, this.end));
  }

  /** How far ahead `wanted` is, between `from` and `limit`, or -1. It waits for no more than it must. */
  async find(wanted: Uint8Array, from: number, limit: number): Promise<number> {
    for (let next = from; ; ) {
      const bytes = this.buffer.subarray(this.start, Math.min(this.start + limit, this.end));
      const found = bytes.indexOf(wanted, next);
      if (found >= 0) return found;
      if (bytes.length >= limit || !(await this.fill())) return -1;
      next = Math.max(from, bytes.length - wanted.length);
    }
  }

  /** Passes over bytes without holding them. False if there were fewer. */
  async skip(count: number): Promise<boolean> {
    let left = count;
    while (left > 0 && (this.start < this.end || (await this.fill()))) {
      const taken = Math.min(left, this.end - this.start);
      left -= taken;
      this.start += taken;
      this.offset += taken;
    }
    return left === 0;
  }

  /** Moves to the next `wanted`. False if there is none, and then all bytes are passed. */
  async skipTo(wanted: Uint8Array): Promise<boolean> {
    for (;;) {
      const found = await this.find(wanted, 0, STEP);
      if (found >= 0) return this.skip(found);
      if (this.end - this.start < STEP) return this.skip(STEP);
      await this.skip(STEP - wanted.length);
    }
  }

  /** Passes over line ends and zeros. False if nothing follows them. */
  async skipPadding(): Promise<boolean> {
    while ((await this.peek(1)).length > 0) {
      const { held } = this;
      const found = held.findIndex((byte) => !PADDING.includes(byte));
      await this.skip(found < 0 ? held.length : found);
      if (found >= 0) return true;
    }
    return false;
  }

  /** Goes back to an offset, or as near to it as the history reaches. */
  rewind(offset: number): void {
    const distance = Math.min(this.offset - offset, this.start, this.history);
    this.start -= distance;
    this.offset -= distance;
  }

  /** More bytes, or null if there are none for now. */
  protected async pull(): Promise<Uint8Array | null> {
    return null;
  }

  private async fill(): Promise<boolean> {
    const bytes = await this.pull();
    if (bytes === null) return false;
    if (this.end + bytes.length > this.buffer.length) {
      const dropped = Math.max(0, this.start - this.history);
      const kept = this.buffer.subarray(dropped, this.end);
      this.buffer = Buffer.allocUnsafe(Math.max(MIN_CAPACITY, 2 * (kept.length + bytes.length)));
      this.end = kept.copy(this.buffer);
      this.start -= dropped;
    }
    this.buffer.set(bytes, this.end);
    this.end += bytes.length;
    return true;
  }
}

export function startsWith(bytes: Buffer, signature: Buffer): boolean {
  return signature.equals(bytes.subarray(0, signature.length));
}
