import { Fields, isBlank, LINE_FEED } from '../fields.js';

export interface Response {
  status: number;
  headers: Fields;
  body: Buffer;
}

const STATUS_LINE = /^(\s*)HTTP\/\S+[\t ]+(\d{3})/i;

/**
 * The final response in a block, after any of status 1xx and a proxy's answer to `CONNECT`, which
 * has no type. Null if there is no status line.
 */
export function readResponse(block: Buffer): Response | null {
  let response: Response | null = null;
  do {
    const next = readOne(response?.body ?? block);
    if (next === null) break;
    response = next;
  } while (response.status < 200 || response.headers.get('content-type') === null);
  return response;
}

function readOne(bytes: Buffer): Response | null {
  const [, before = '', status] = STATUS_LINE.exec(bytes.toString('latin1', 0, 64)) ?? [];
  if (status === undefined) return null;
  const endOfLine = (from: number) => {
    const found = bytes.indexOf(LINE_FEED, from);
    return found < 0 ? bytes.length : found;
  };
  const headers = new Fields();
  let at = endOfLine(before.length) + 1;
  while (at < bytes.length) {
    const line = bytes.subarray(at, endOfLine(at));
    at += line.length + 1;
    if (isBlank(line)) break;
    headers.add(line);
  }
  return { status: Number(status), headers, body: bytes.subarray(at) };
}

/** How many bytes the body has too few, by its `Content-Length`. Null if that says nothing. */
export function shortfallOf({ headers, body }: Response): number | null {
  const { contentLength } = headers;
  const isStated = contentLength !== null && headers.get('transfer-encoding') === null;
  return isStated ? contentLength - body.length : null;
}

/** Whether the server sent only a range of the page, as crawlers with a size limit ask it to. */
export function isPart({ status, headers }: Response): boolean {
  if (status !== 206) return false;
  const [, last, length] = /^bytes 0-(\d+)\/(\d+)$/i.exec(headers.get('content-range') ?? '') ?? [];
  return Number(last) + 1 !== Number(length);
}
