// Picks the pages out of an archive's records.
import { isUtf8 } from 'node:buffer';
import { LimitError } from '@x/html-tokenizer';
import { computedMIMEType } from 'whatwg-mimetype';
import { describeError } from '../../errors.js';
import { open } from '../bytes.js';
import type { Input } from '../inputs.js';
import { bodyOf } from './body.js';
import { ByteQueue } from './byte-queue.js';
import { inflateMembers, type Piece } from './members.js';
import { RecordReader, readHead } from './records.js';

/** Of a header that was sent several times, the last counts. */
const HTML_TYPE =
  /(?:^|,)\s*(?:text\/html|application\/xhtml\+xml)\s*(?:;(?!.*,\s*[\w-]+\/)|,?\s*$)/i;
const SNIFFED_LENGTH = 1024;

/** What a record says of the page in it. */
interface Payload {
  /** Where it starts in the block. */
  start: number;
  contentType: string | null;
  codings: string[];
}

/** A page for each HTML record, and an input that only fails for each that is damaged. */
export async function* readArchive(archive: Input, maxSize: number): AsyncGenerator<Input> {
  const isGzipped = archive.archive?.isGzipped === true;
  const queue = new ByteQueue(isGzipped ? inflateMembers(open(archive)) : asPieces(open(archive)));
  const records = new RecordReader(queue, isGzipped);
  try {
    for (let found = await records.next(); found !== null; found = await records.next()) {
      const place = `${archive.name}: ${found.at}`;
      if ('fault' in found) {
        yield failure(place, found.fault);
        continue;
      }
      const { headers, length } = found;
      const payload = await payloadOf(queue, headers, length);
      const objection = payload && objectionTo(headers, length - payload.start, maxSize);
      const ending = await records.endBlock(length, payload !== null && objection === null);
      // wget writes the address in angle brackets.
      const target = headers.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1');
      const name = target && asWritten(target);
      const whole = name ? `${place} (${name})` : place;
      if ('fault' in ending) yield failure(whole, ending.fault);
      else if (objection) yield failure(whole, objection);
      else if (payload) {
        // A copy, since a thread would be sent all of the buffer that it is a part of.
        const body = new Uint8Array(ending.block.subarray(payload.start));
        const { contentType, codings } = payload;
        const record = { place: whole, body, codings, isTruncated: headers.has('warc-truncated') };
        const url = URL.parse(name ?? '')?.href;
        yield { name: name || place, url, contentType, path: null, size: body.length, record };
      }
    }
  } catch (error) {
    yield failure(archive.name, describeError(error));
  } finally {
    await queue.close();
  }
}

/** Null unless the record holds HTML. */
async function payloadOf(queue: ByteQueue, warc: Headers, length: number): Promise<Payload | null> {
  const type = warc.get('warc-type')?.toLowerCase();
  if (type !== 'response' && type !== 'resource') return null;
  const ownType = warc.get('content-type') ?? '';
  if (HTML_TYPE.test(ownType)) return { start: 0, contentType: ownType, codings: [] };
  if (type === 'resource') return null;

  let start = 0;
  for (;;) {
    const http = await readHead(queue, start, length);
    const [, status] = /^HTTP\/\S+ +(\d+)/i.exec(http?.firstLine ?? '') ?? [];
    if (!http || !status || status === '204' || status === '304') return null;
    start += http.length;
    if (status.startsWith('1')) continue;
    const contentType = http.headers.get('content-type');
    const listed = ['content-encoding', 'transfer-encoding'].map((name) => http.headers.get(name));
    const codings =
      listed
        .join()
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    const type =
      contentType ??
      warc.get('warc-identified-payload-type') ??
      sniff((await queue.peek(Math.min(start + SNIFFED_LENGTH, length))).subarray(start), codings);
    return HTML_TYPE.test(type) ? { start, contentType, codings } : null;
  }
}

function sniff(body: Uint8Array, codings: string[]): string {
  try {
    return computedMIMEType(bodyOf({ place: '', body, codings, isTruncated: true }, 2 ** 21))
      .essence;
  } catch {
    return '';
  }
}

/** warcio gives a value that has characters past U+00FF as its UTF-8 bytes. */
function asWritten(value: string): string {
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : value;
}

function objectionTo(warc: Headers, size: number, maxSize: number): string | null {
  if (warc.has('warc-segment-number')) return 'the page is split over several records.';
  if (size <= maxSize) return null;
  return describeError(new LimitError('The page has too many bytes', 'maxInputSize', maxSize));
}

function failure(place: string, fault: string): Input {
  const record = { place, fault };
  return { name: place, url: undefined, contentType: null, path: null, size: 0, record };
}

async function* asPieces(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
  for await (const { buffer, byteOffset, length } of chunks) {
    yield { bytes: Buffer.from(buffer, byteOffset, length) };
  }
}
