// zlib's own gunzip does not say where a member ends, and drops a sound one if stray bytes follow.
// So it only gets the deflate data. https://www.rfc-editor.org/rfc/rfc1952#section-2.3
import { crc32, createInflateRaw, inflateRawSync, type Zlib } from 'node:zlib';
import { type ByteQueue, startsWith } from '../byte-queue.js';
import { CutShort, Fault } from '../errors.js';
import type { Codec } from './codec.js';

const SIGNATURE = Buffer.of(0x1f, 0x8b, 0x08);
const END_OF_TEXT = Buffer.of(0);
const HEADER_LENGTH = 10;
const FOOTER_LENGTH = 8;
const MAX_TEXT_LENGTH = 2 ** 16;

enum Flag {
  HeaderChecksum = 2,
  Extra = 4,
  Name = 8,
  Comment = 16,
}

/** A member is inflated in one call if it is no larger, stored and inflated. */
const MAX_STORED = 2 ** 20;
const MAX_INFLATED = 2 ** 23;
/** A larger one is fed in slices, of which none can inflate to more than about 32 MiB. */
const SLICE = 2 ** 15;

export const gzip: Codec = {
  name: 'gzip',
  signature: SIGNATURE,
  startsMember: (bytes) => startsWith(bytes, SIGNATURE),
  async *readMember(input) {
    await skipHeader(input);
    const whole = await inflateAtOnce(input);
    let [checksum, size] = [0, 0];
    for await (const bytes of whole ? [whole] : inflateInSlices(input)) {
      if (bytes.length === 0) continue;
      checksum = crc32(bytes, checksum);
      size += bytes.length;
      yield bytes;
    }
    await checkFooter(input, checksum, size);
  },
};

async function skipHeader(input: ByteQueue): Promise<void> {
  const flags = (await input.peek(HEADER_LENGTH))[3] ?? 0;
  await input.skip(HEADER_LENGTH);
  if (flags & Flag.Extra) {
    const [low = 0, high = 0] = await input.peek(2);
    await input.skip(2 + low + 256 * high);
  }
  for (const text of [Flag.Name, Flag.Comment]) {
    if (flags & text) await input.skip((await input.find(END_OF_TEXT, 0, MAX_TEXT_LENGTH)) + 1);
  }
  if (flags & Flag.HeaderChecksum) await input.skip(2);
}

/** The fast path, which spares each record a stream and trips to the thread pool. */
async function inflateAtOnce(input: ByteQueue): Promise<Buffer | null> {
  const next = await input.find(SIGNATURE, FOOTER_LENGTH, MAX_STORED);
  const { held } = input;
  // If the next member starts there, the footer before it has the size, and one buffer will do.
  const size = next < 0 ? 0 : held.readUInt32LE(next - 4);
  const chunkSize = size > 0 && size < MAX_INFLATED ? size + 64 : SLICE;
  let result: { buffer: Buffer; engine: Zlib };
  try {
    result = inflateRawSync(held, {
      info: true,
      chunkSize,
      maxOutputLength: MAX_INFLATED,
    }) as never;
  } catch {
    // The slow way gets as far as it can, and says what is wrong.
    return null;
  }
  await input.skip(result.engine.bytesWritten);
  return result.buffer;
}

async function* inflateInSlices(input: ByteQueue): AsyncGenerator<Buffer> {
  const output: Buffer[] = [];
  let settle: (error?: Error | null) => void = () => {};
  const stream = createInflateRaw({ chunkSize: 2 * SLICE })
    .on('data', (bytes) => output.push(bytes))
    .on('end', () => settle())
    .on('error', (error) => settle(error));
  try {
    while (!stream.readableEnded) {
      const slice = await input.peek(SLICE);
      const before = stream.bytesWritten;
      const error = await new Promise<Error | null | undefined>((resolve) => {
        settle = resolve;
        if (slice.length > 0) stream.write(slice, resolve);
        else stream.end();
      });
      yield* output.splice(0);
      if (error && slice.length === 0) throw new CutShort('gzip data');
      if (error) throw new Fault(`the gzip data is damaged: ${error.message}.`);
      const taken = stream.bytesWritten - before;
      await input.skip(taken);
      if (taken < slice.length) return;
    }
  } finally {
    stream.destroy();
  }
}

/** Some servers and writers stop before the footer. */
async function checkFooter(input: ByteQueue, checksum: number, size: number): Promise<void> {
  const expected = Buffer.alloc(FOOTER_LENGTH);
  expected.writeUInt32LE(checksum);
  expected.writeUInt32LE(size % 2 ** 32, 4);
  const footer = await input.peek(FOOTER_LENGTH);
  if (!startsWith(expected, footer) && !/^[\r\n]{0,4}$/.test(footer.toString('latin1'))) {
    throw new Fault('the gzip data is damaged: its checksum is wrong.');
  }
  await input.skip(FOOTER_LENGTH);
}
