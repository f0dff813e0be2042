// https://www.rfc-editor.org/rfc/rfc9112#section-7.1
import { CutShort, Fault } from '../errors.js';

/** The end of the chunk before, and the line with the size. */
const CHUNK_HEAD = /^(?:\r?\n)?([\da-f]+)[\t ]*(?:;.*)?\r?\n/i;
const MAX_HEAD_LENGTH = 256;

/** A page can start with a line such as "0", but no markup follows the last chunk. */
export function isChunked(bytes: Buffer): boolean {
  const head = headAt(bytes, 0);
  return head !== null && (head.size > 0 || !bytes.includes('<'));
}

/** The trailers after the last chunk are no content. */
export function* chunksOf(bytes: Buffer): Generator<Buffer> {
  let at = 0;
  for (let head = headAt(bytes, at); head !== null; head = headAt(bytes, at)) {
    if (head.size === 0) return;
    at += head.length + head.size;
    yield bytes.subarray(at - head.size, at);
    if (at > bytes.length) throw new CutShort('chunked body');
  }
  const rest = bytes.toString('latin1', at, at + MAX_HEAD_LENGTH).trim();
  // Some servers leave out the empty chunk at the end.
  if (/^0*$/.test(rest)) return;
  throw /^[\da-f]+$/i.test(rest)
    ? new CutShort('chunked body')
    : new Fault('the chunked body is damaged.');
}

function headAt(bytes: Buffer, at: number): { length: number; size: number } | null {
  const [head, size = ''] =
    CHUNK_HEAD.exec(bytes.toString('latin1', at, at + MAX_HEAD_LENGTH)) ?? [];
  return head === undefined ? null : { length: head.length, size: Number.parseInt(size, 16) };
}
