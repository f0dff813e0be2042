// Undoes what HTTP did to a page. Many crawlers have done that already and left the header, so a
// coding is undone only if the bytes are in it.
import { constants as buffers } from 'node:buffer';
import {
  brotliDecompressSync,
  constants,
  inflateRawSync,
  inflateSync,
  type ZlibOptions,
} from 'node:zlib';
import { ByteQueue } from '../byte-queue.js';
import type { Codec } from '../compression/codec.js';
import { gzip } from '../compression/gzip.js';
import { zstd } from '../compression/zstd.js';
import { CutShort, Fault, NeedsDictionary, TooLarge } from '../errors.js';
import type { Fields } from '../fields.js';
import { chunksOf, isChunked } from './chunked.js';
import { sniff } from './content-type.js';

interface Coding {
  isIn(bytes: Buffer): boolean;
  /** Gives as much as it can before it throws a `Fault`. */
  undo(bytes: Buffer, maxSize: number): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** https://www.iana.org/assignments/http-parameters/#content-coding */
const CODINGS = new Map<string, Coding>([
  ['chunked', { isIn: isChunked, undo: chunksOf }],
  ['gzip', inMembers(gzip)],
  ['zstd', inMembers(zstd)],
  ['deflate', inOneStream('deflate', inflate, constants.Z_SYNC_FLUSH)],
  ['br', inOneStream('Brotli', brotliDecompressSync, constants.BROTLI_OPERATION_FLUSH)],
  ['dcb', refused(() => new NeedsDictionary('Brotli'))],
  ['dcz', refused(() => new NeedsDictionary('zstd'))],
  ['compress', refused(() => new Fault('the compress coding is not supported.', 'unsupported'))],
]);

/** These have a signature, so they are also undone where no header names them. */
const UNNAMED = ['gzip', 'zstd'];

export interface BodyOptions {
  maxSize: number;
  /** Whether the body is known to stop early, so that this is no fault. */
  isTruncated: boolean;
}

/** Like a browser, it passes over a coding that it does not know, such as `none`. */
export async function decodeBody(body: Buffer, headers: Fields, options: BodyOptions) {
  const listed = [...headers.all('content-encoding'), ...headers.all('transfer-encoding')];
  const names = listed
    .join()
    .toLowerCase()
    .replaceAll('x-', '')
    .split(/[\s,]+/);
  // The list is in the order in which they were applied. A real one has three at most.
  const named = names.filter((name) => CODINGS.has(name)).slice(-4);
  let bytes = body;
  for (const name of [...named.toReversed(), ...UNNAMED]) {
    const coding = CODINGS.get(name) as Coding;
    if (coding.isIn(bytes)) bytes = await undo(coding, bytes, options);
  }
  const missing = bytes === body && named.find((name) => UNNAMED.includes(name));
  if (missing && !isText(bytes)) throw new Fault(`the ${missing} body is damaged.`);
  return bytes;
}

async function undo(coding: Coding, bytes: Buffer, { maxSize, isTruncated }: BodyOptions) {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const piece of coding.undo(bytes, maxSize)) {
      size += piece.length;
      if (size > maxSize) throw new TooLarge(maxSize, ' once inflated');
      pieces.push(piece);
    }
  } catch (error) {
    if (!(error instanceof CutShort && isTruncated)) throw error;
  }
  return Buffer.concat(pieces);
}

/** Whatever follows the last member is left out, as in a browser. */
function inMembers(codec: Codec): Coding {
  return {
    isIn: codec.startsMember,
    async *undo(bytes) {
      const input = new ByteQueue(bytes);
      while (codec.startsMember(input.held)) yield* codec.readMember(input);
    },
  };
}

/** For the codings that have no signature. Text is in one only if it is a whole stream of something. */
function inOneStream(name: string, decompress: typeof inflate, finishFlush: number): Coding {
  return {
    isIn(bytes) {
      try {
        return !isText(bytes) || decompress(bytes, { maxOutputLength: 2 ** 20 }).length > 0;
      } catch (error) {
        return codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
      }
    },
    *undo(bytes, maxSize) {
      const maxOutputLength = Math.max(1, Math.min(Math.floor(maxSize), buffers.MAX_LENGTH));
      const attempt = (options: ZlibOptions) => {
        try {
          return decompress(bytes, { maxOutputLength, ...options });
        } catch (error) {
          if (codeOf(error) === 'Z_BUF_ERROR') return null;
          if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE')
            throw new TooLarge(maxSize, ' once inflated');
          throw new Fault(`the ${name} body is damaged: ${(error as Error).message}.`);
        }
      };
      const whole = attempt({});
      yield whole ?? attempt({ finishFlush }) ?? Buffer.alloc(0);
      if (whole === null) throw new CutShort(`${name} body`);
    },
  };
}

/** Servers send it with zlib's header and footer, with neither, and with the header alone. */
function inflate(bytes: Buffer, options: ZlibOptions): Buffer {
  // https://www.rfc-editor.org/rfc/rfc1950#section-2.2
  const header = bytes.length > 1 ? bytes.readUInt16BE() : 0;
  if ((header & 0x0f00) !== 0x0800 || header % 31 !== 0) return inflateRawSync(bytes, options);
  try {
    return inflateSync(bytes, options);
  } catch (error) {
    if (codeOf(error) !== 'Z_BUF_ERROR') throw error;
    return inflateRawSync(bytes.subarray(2), options);
  }
}

function refused(fault: () => Fault): Coding {
  return {
    isIn: (bytes) => !isText(bytes),
    undo() {
      throw fault();
    },
  };
}

function isText(bytes: Buffer): boolean {
  return sniff(bytes).startsWith('text/');
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
