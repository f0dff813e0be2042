// What rewriting means for a response as a whole: its status, its headers and its compression.

/** They describe the bytes that came in, and would be false of those that go out. */
// biome-ignore format: a list of words reads best in rows
const STALE_HEADERS = [
  'accept-ranges', 'content-digest', 'content-encoding', 'content-length', 'content-md5', 'digest',
  'repr-digest', 'unencoded-digest',
];

/** `new Response` refuses a body with all but 206, whose body is only a part of a page. */
const WITHOUT_PAGE = [204, 205, 206, 304];

/** https://fetch.spec.whatwg.org/#initialize-a-response */
const REASON_PHRASE = /^[\t -~\x80-\xff]*$/;

// These are matched against the first bytes of a body, with a character for each.
const GZIP = '\x1f\x8b';
const MARKUP = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff|[\0\t\n\f\r ]*<)/;
/** ISO-2022-JP has escapes in its text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const BINARY = /[^\t\n\f\r\x1b -\xff]/;
const ZSTANDARD = '\x28\xb5\x2f\xfd';

/** Brotli and deflate have no signature, but all but certainly a control character among so many bytes. */
const SNIFFED_LENGTH = 128;

/** Whether a response with this status has a whole page, and can be made again with another. */
export function hasPage(status: number): boolean {
  return status >= 200 && status <= 599 && !WITHOUT_PAGE.includes(status);
}

/** The status and the headers that hold for the rewritten body. */
export function initFor({ status, statusText, headers: old }: Response): ResponseInit {
  const headers = new Headers(old);
  for (const name of STALE_HEADERS) headers.delete(name);
  // A weak tag names the meaning of a page, and a strong one its bytes.
  if (!headers.get('etag')?.startsWith('W/')) headers.delete('etag');
  return { status, statusText: REASON_PHRASE.test(statusText) ? statusText : '', headers };
}

/**
 * For a body with a `Content-Encoding`. `fetch` inflates what it can and leaves the header either
 * way, so only the first bytes tell whether the body is still compressed.
 */
export function inflated(
  body: ReadableStream<Uint8Array>,
  coding: string,
): ReadableStream<Uint8Array> {
  let reader = body.getReader();
  let isChecked = false;
  return readOnDemand(
    async () => {
      if (!isChecked) {
        isChecked = true;
        reader = (await checked(reader, coding)).getReader();
      }
      return reader.read();
    },
    (reason) => reader.cancel(reason),
  );
}

async function checked(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  coding: string,
): Promise<ReadableStream<Uint8Array>> {
  const chunks: Uint8Array[] = [];
  let start = '';
  while (start.length < SNIFFED_LENGTH && !MARKUP.test(start) && !start.startsWith(GZIP)) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    start += String.fromCharCode(...value.subarray(0, SNIFFED_LENGTH - start.length));
  }
  const isGzip = start.startsWith(GZIP);
  if (!isGzip && !MARKUP.test(start) && (start.startsWith(ZSTANDARD) || BINARY.test(start))) {
    const error = new TypeError(
      `The body is still compressed with ${coding}. Inflate it, or ask only for gzip in Accept-Encoding.`,
    );
    await reader.cancel(error);
    throw error;
  }
  const whole = readOnDemand(
    async () => {
      const value = chunks.shift();
      return value ? { done: false, value } : reader.read();
    },
    (reason) => reader.cancel(reason),
  );
  if (!isGzip) return whole;
  return (whole as ReadableStream<BufferSource>).pipeThrough(new DecompressionStream('gzip'));
}

function readOnDemand(
  read: () => Promise<ReadableStreamReadResult<Uint8Array>>,
  cancel: (reason: unknown) => Promise<void>,
): ReadableStream<Uint8Array> {
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>) => {
    const { done, value } = await read();
    if (done) controller.close();
    else controller.enqueue(value);
  };
  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}
