// fzstd decodes the blocks. It does not say where a frame ends, allocates any window that it is
// asked for, and passes over dictionaries and checksums, so the frame is read here.
// https://www.rfc-editor.org/rfc/rfc8878#section-3.1
import { Decompress } from 'fzstd';
import { type ByteQueue, startsWith } from '../byte-queue.js';
import { CutShort, Fault, NeedsDictionary } from '../errors.js';
import type { Codec } from './codec.js';
import { Xxh64 } from './xxh64.js';

const SIGNATURE = Buffer.of(0x28, 0xb5, 0x2f, 0xfd);
/** With any value in the last four bits. */
const SKIPPABLE = 0x184d2a50;
/** https://iipc.github.io/warc-specifications/specifications/warc-zstd/ */
const DICTIONARY = 0x184d2a5d;

const CHECKSUM_FLAG = 4;
const MAX_BLOCK_SIZE = 2 ** 17;
const RUN_LENGTH_BLOCK = 1;
/** As in the `zstd` command. */
const MAX_WINDOW = 2 ** 27;
/** fzstd moves its whole window after each block, so tiny blocks in a large one would take hours. */
const MOVES_ALLOWED = { atFirst: 2 ** 32, perByte: 2 ** 12 };

export const zstd: Codec = {
  name: 'zstd',
  signature: SIGNATURE,
  startsMember: (bytes) => startsWith(bytes, SIGNATURE) || isSkippable(bytes),
  async *readMember(input) {
    const start = await take(input, 4);
    if (!isSkippable(start)) return yield* readFrame(input);
    if (start.readUInt32LE() === DICTIONARY) throw new NeedsDictionary('zstd');
    const length = (await take(input, 4)).readUInt32LE();
    if (!(await input.skip(length))) throw new CutShort('zstd data');
  },
};

function isSkippable(bytes: Buffer): boolean {
  return bytes.length >= 4 && (bytes.readUInt32LE() & ~0xf) === SKIPPABLE;
}

async function* readFrame(input: ByteQueue): AsyncGenerator<Uint8Array> {
  const { header, window, hasChecksum } = await readHeader(input);
  const output: Uint8Array[] = [];
  const decoder = new Decompress((bytes) => output.push(bytes));
  const hash = new Xxh64();
  let allowance = MOVES_ALLOWED.atFirst;
  for (let [isLast, before] = [false, header]; !isLast; before = Buffer.alloc(0)) {
    const head = await take(input, 3);
    const fields = head.readUIntLE(0, 3);
    const [type, size] = [(fields >> 1) & 3, fields >> 3];
    isLast = (fields & 1) === 1;
    if (size > MAX_BLOCK_SIZE) throw damage('a block is too large');
    const block = await take(input, type === RUN_LENGTH_BLOCK ? 1 : size);
    try {
      decoder.push(Buffer.concat([before, head, block]), isLast);
    } catch (error) {
      throw damage((error as Error).message);
    }
    for (const bytes of output.splice(0)) {
      allowance += bytes.length * MOVES_ALLOWED.perByte - window;
      if (hasChecksum) hash.update(bytes);
      yield bytes;
    }
    if (allowance < 0) throw new Fault('the zstd data has too many small blocks.', 'unsupported');
  }
  if (hasChecksum && (await take(input, 4)).readUInt32LE() !== hash.low32()) {
    throw damage('its checksum is wrong');
  }
}

/** https://www.rfc-editor.org/rfc/rfc8878#section-3.1.1.1 */
async function readHeader(input: ByteQueue) {
  const [descriptor = 0] = await input.peek(1);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  const idStart = isSingleSegment ? 1 : 2;
  const sizeStart = idStart + ([0, 1, 2, 4][descriptor & 3] as number);
  const sizeLength = [Number(isSingleSegment), 2, 4, 8][descriptor >> 6] as number;
  const bytes = await take(input, sizeStart + sizeLength);
  if (bytes.subarray(idStart, sizeStart).some(Boolean)) throw new NeedsDictionary('zstd');

  const scale = bytes[1] as number;
  const window = isSingleSegment
    ? bytes.subarray(sizeStart).reduceRight((sum, byte) => sum * 256 + byte, 0)
    : 2 ** (10 + (scale >> 3)) * (1 + (scale & 7) / 8);
  if (window > MAX_WINDOW) {
    throw new Fault('the zstd data needs a window of more than 128 MiB.', 'unsupported');
  }
  // fzstd is not given the checksum, so it is not to wait for one.
  const header = Buffer.concat([
    SIGNATURE,
    Buffer.of(descriptor & ~CHECKSUM_FLAG),
    bytes.subarray(1),
  ]);
  return { header, window, hasChecksum: (descriptor & CHECKSUM_FLAG) !== 0 };
}

async function take(input: ByteQueue, count: number): Promise<Buffer> {
  const bytes = await input.peek(count);
  if (!(await input.skip(count))) throw new CutShort('zstd data');
  return bytes;
}

function damage(cause: string): Fault {
  return new Fault(`the zstd data is damaged: ${cause}.`);
}
