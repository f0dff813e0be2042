/** A view of the caller's bytes, which may come from another realm, such as a test sandbox. */
export function toBytes(input: Uint8Array | ArrayBuffer): Uint8Array {
  const type = Object.prototype.toString.call(input).slice('[object '.length, -1);
  if (type === 'ArrayBuffer') return new Uint8Array(input);
  if (type === 'Uint8Array') return input as Uint8Array;
  const advice = type === 'String' ? ' A string is already decoded.' : '';
  throw new TypeError(`Pass the bytes as a Uint8Array or an ArrayBuffer, not ${type}.${advice}`);
}

/** A new array that holds the pieces one after another. */
export function concat(pieces: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}

/** Joins runs of bytes as they come, since a view of each would outweigh a short run many times. */
export class ByteWriter {
  #buffer: Uint8Array;
  #length = 0;

  constructor(capacity: number) {
    this.#buffer = new Uint8Array(capacity);
  }

  write(run: Uint8Array): void {
    const length = this.#length + run.length;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(Math.ceil(length * 1.5));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(run, this.#length);
    this.#length = length;
  }

  /** A new array that holds all that was written. */
  toBytes(): Uint8Array {
    return this.#buffer.slice(0, this.#length);
  }
}
