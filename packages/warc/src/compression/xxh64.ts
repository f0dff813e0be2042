// The checksum of a zstd frame. https://github.com/Cyan4973/xxHash/blob/dev/doc/xxhash_spec.md
// It is written out because the libraries for it are WebAssembly, which ours do not use.
const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE = 32;

export class Xxh64 {
  private readonly lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1);
  private rest: Uint8Array = new Uint8Array();
  private length = 0;

  update(more: Uint8Array): void {
    const bytes = Buffer.concat([this.rest, more]);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const end = bytes.length - (bytes.length % STRIPE);
    const { lanes } = this;
    for (let at = 0; at < end; at += 8) {
      const lane = (at >> 3) & 3;
      lanes[lane] = round(lanes[lane] as bigint, view.getBigUint64(at, true));
    }
    this.rest = bytes.subarray(end);
    this.length += more.length;
  }

  /** The part of the hash that a frame stores. */
  low32(): number {
    const rest = Buffer.from(this.rest);
    let hash = wrap((this.length < STRIPE ? PRIME_5 : this.converge()) + BigInt(this.length));
    let at = 0;
    for (; at + 8 <= rest.length; at += 8) {
      hash = wrap(rotate(hash ^ round(0n, rest.readBigUInt64LE(at)), 27n) * PRIME_1 + PRIME_4);
    }
    for (; at + 4 <= rest.length; at += 4) {
      hash = wrap(
        rotate(hash ^ (BigInt(rest.readUInt32LE(at)) * PRIME_1), 23n) * PRIME_2 + PRIME_3,
      );
    }
    for (const byte of rest.subarray(at)) {
      hash = wrap(rotate(hash ^ (BigInt(byte) * PRIME_5), 11n) * PRIME_1);
    }
    hash = wrap((hash ^ (hash >> 33n)) * PRIME_2);
    hash = wrap((hash ^ (hash >> 29n)) * PRIME_3);
    return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
  }

  private converge(): bigint {
    const [a = 0n, b = 0n, c = 0n, d = 0n] = this.lanes;
    const sum = rotate(a, 1n) + rotate(b, 7n) + rotate(c, 12n) + rotate(d, 18n);
    return this.lanes.reduce(
      (hash, lane) => wrap((hash ^ round(0n, lane)) * PRIME_1 + PRIME_4),
      sum,
    );
  }
}

/** With the calls written out, V8 keeps these numbers in registers. */
function round(lane: bigint, word: bigint): bigint {
  const sum = BigInt.asUintN(64, lane + word * PRIME_2);
  return BigInt.asUintN(64, ((sum << 31n) | (sum >> 33n)) * PRIME_1);
}

function rotate(value: bigint, bits: bigint): bigint {
  return wrap(value << bits) | (wrap(value) >> (64n - bits));
}

function wrap(value: bigint): bigint {
  return BigInt.asUintN(64, value);
}
