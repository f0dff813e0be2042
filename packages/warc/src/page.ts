// Finds the page in a record, or the reason why there is none.
import { Fault, TooLarge } from './errors.js';
import { Fields } from './fields.js';
import { decodeBody } from './http/codings.js';
import { isHtml, servedType, sniff } from './http/content-type.js';
import { isPart, readResponse, shortfallOf } from './http/response.js';
import type { Settings } from './options.js';
import { urlOf } from './records/head.js';
import type { WarcRecord } from './records/reader.js';
import type { ArchivedPage } from './types.js';

export type Reason = 'otherStatus' | 'notHtml' | 'revisits' | 'notResponses';

/** Responses with these have no body, whatever their headers say. */
const BODILESS = [204, 205, 304];
/** To be sniffed, so much of a body is decoded. It holds a block of any coding. */
const SNIFFED_LENGTH = 2 ** 18;

interface Payload {
  status: number | null;
  headers: Fields;
  body: Buffer;
  contentType: string;
  /** Whether the body is shorter than the server said. */
  isShort: boolean;
  /** Whether the server sent only a range of the page. */
  isRange: boolean;
}

/** Throws a `Fault` for a page that cannot be read. */
export async function pageOf(
  record: WarcRecord,
  settings: Settings,
): Promise<ArchivedPage | Reason> {
  const payload = await payloadOf(record, settings);
  if (typeof payload === 'string') return payload;
  const { fields } = record;
  const { maxSize } = settings;
  if (fields.get('warc-segment-number') !== null) {
    throw new Fault('the page is split over several records.', 'unsupported');
  }
  if (sizeOf(payload, record) > maxSize) throw new TooLarge(maxSize);
  const { status, headers, body, contentType } = payload;
  const isTruncated = fields.all('warc-truncated').length > 0 || payload.isRange;
  const bytes = await decodeBody(body, headers, { maxSize, isTruncated });
  return {
    url: urlOf(fields),
    status,
    fetchedAt: fields.get('warc-date'),
    recordId: fields.get('warc-record-id'),
    // A body that has been decoded shows by itself whether it is whole.
    truncated:
      isTruncated || (payload.isShort && bytes === body && !headers.get('content-encoding')),
    contentType,
    // A copy, which keeps no other record in memory.
    bytes: new Uint8Array(bytes),
  };
}

/** Whether `pageOf` needs the rest of a block, of which the record has only the start. */
export async function needsWholeBlock(record: WarcRecord, settings: Settings): Promise<boolean> {
  try {
    const payload = await payloadOf(record, settings);
    return typeof payload !== 'string' && sizeOf(payload, record) <= settings.maxSize;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

function sizeOf({ body }: Payload, { block, length }: WarcRecord): number {
  return body.length + length - block.length;
}

async function payloadOf(
  { fields, block }: WarcRecord,
  settings: Settings,
): Promise<Payload | Reason> {
  const kind = fields.get('warc-type')?.toLowerCase();
  if (kind === undefined) throw new Fault('the record has no WARC-Type.');
  if (kind === 'revisit') return 'revisits';
  if (kind !== 'response' && kind !== 'resource') return 'notResponses';

  const ownType = servedType(fields.all('content-type'));
  const isHttp = ownType.essence === 'application/http';
  const response = kind === 'response' || isHttp ? readResponse(block) : null;
  const { status = null, headers = new Fields(), body = block } = response ?? {};
  if (block.length === 0 || BODILESS.includes(status ?? 200)) return 'notHtml';

  const type = response || isHttp ? servedType(headers.all('content-type')) : ownType;
  const essence =
    type.essence ??
    servedType(fields.all('warc-identified-payload-type')).essence ??
    (await sniffBody(body, headers, settings));
  if (!isHtml(essence)) {
    if (isHttp && response === null) throw new Fault('the response has no HTTP status line.');
    return 'notHtml';
  }
  if (!settings.takesStatus(status ?? 200)) return 'otherStatus';
  const contentType = type.charset === null ? essence : `${essence}; charset=${type.charset}`;
  const isShort = response !== null && (shortfallOf(response) ?? 0) > 0;
  const isRange = response !== null && isPart(response);
  return { status, headers, body, contentType, isShort, isRange };
}

async function sniffBody(body: Buffer, headers: Fields, { maxSize }: Settings): Promise<string> {
  const start = body.subarray(0, SNIFFED_LENGTH);
  return sniff(await decodeBody(start, headers, { maxSize, isTruncated: true }));
}
