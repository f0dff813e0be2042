// Undoes what HTTP did to a page. Many crawlers have done that already, and left the header.
import { constants as buffers } from 'node:buffer';
import type { ZlibOptions } from 'node:zlib';
import { LimitError } from '@x/html-tokenizer';
import { isGzipped, zlib } from '../gzip.js';

/** `place` names the archive, the offset and the address, for messages. */
export type ArchivedPage = { place: string } & (Body | { fault: string });

interface Body {
  body: Uint8Array;
  /** From `Content-Encoding` and `Transfer-Encoding`, in the order in which they were applied. */
  codings: string[];
  /** Whether the crawler says that it kept only the start. */
  isTruncated: boolean;
}

const CHUNK_HEAD = /^(?:\r?\n)?([\da-f]{1,12})[\t ]*(?:;.*)?\r?\n/i;

export function bodyOf(page: ArchivedPage, maxSize: number): Uint8Array {
  if ('fault' in page) throw new Error(page.fault);
  const { body, codings, isTruncated } = page;
  let bytes: Buffer = Buffer.from(body.buffer, body.byteOffset, body.length);
  for (const coding of codings.toReversed()) {
    if (coding === 'chunked') bytes = joinChunks(bytes, isTruncated);
    else bytes = decompress(bytes, coding, isTruncated, maxSize);
  }
  return isGzipped(bytes) ? decompress(bytes, 'gzip', isTruncated, maxSize) : bytes;
}

/** warcio's own would pass the trailers on as content, and cannot tell a cut from damage. */
function joinChunks(bytes: Buffer, isTruncated: boolean): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 0; ; ) {
    const [head, size = ''] = CHUNK_HEAD.exec(bytes.toString('latin1', at, at + 256)) ?? [];
    if (head === undefined) {
      if (chunks.length === 0) return bytes;
      // Some servers leave out the empty chunk at the end.
      const isOver =
        at <= bytes.length && bytes.toString('latin1', at, at + 8).replace(/^\s*0?\s*/, '') === '';
      if (isOver || isTruncated) break;
      throw new Error('its chunked body is damaged.');
    }
    const length = Number.parseInt(size, 16);
    if (length === 0 && chunks.length === 0 && bytes.includes('<')) return bytes;
    if (length === 0) break;
    at += head.length + length;
    chunks.push(bytes.subarray(at - length, at));
  }
  return Buffer.concat(chunks);
}

function decompress(bytes: Buffer, coding: string, isTruncated: boolean, maxSize: number): Buffer {
  const isText = () => !bytes.subarray(0, 1445).some((byte) => byte < 9);
  const undo = undoerOf(coding, bytes);
  if (undo === null) {
    if (coding !== 'zstd' || isText()) return bytes;
    throw new Error('its body is compressed with zstd, which cannot be read.');
  }
  // Text can pass for the start of a stream, though not for a whole one.
  if (isTruncated && bytes.subarray(0, 64).includes('<') && isText()) return bytes;
  const { BROTLI_OPERATION_FLUSH, Z_SYNC_FLUSH } = zlib().constants;
  const lenient = { finishFlush: coding === 'br' ? BROTLI_OPERATION_FLUSH : Z_SYNC_FLUSH };
  const maxOutputLength = Math.max(1, Math.min(maxSize, buffers.MAX_LENGTH));
  try {
    const undone = undo(bytes, { maxOutputLength, ...(isTruncated ? lenient : {}) });
    // To Brotli, a `3` or a `;` is a whole stream of nothing.
    return undone.length === 0 && bytes.includes('<') && isText() ? bytes : undone;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') {
      throw new LimitError('The page has too many bytes once inflated', 'maxInputSize', maxSize);
    }
    if (!isGzipped(bytes) && isText()) return bytes;
    throw new Error(`its ${coding} body is damaged: ${message}.`);
  }
}

function undoerOf(
  coding: string,
  bytes: Buffer,
): ((bytes: Buffer, options: ZlibOptions) => Buffer) | null {
  if (isGzipped(bytes)) return zlib().gunzipSync;
  if (coding === 'br') return zlib().brotliDecompressSync;
  if (coding !== 'deflate') return null;
  // Servers send it with zlib's header and without. https://www.rfc-editor.org/rfc/rfc1950#section-2.2
  const hasHeader =
    bytes.length > 1 &&
    (bytes.readUInt16BE() & 0x0f00) === 0x0800 &&
    bytes.readUInt16BE() % 31 === 0;
  return hasHeader ? zlib().inflateSync : zlib().inflateRawSync;
}
