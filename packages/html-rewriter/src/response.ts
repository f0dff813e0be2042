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

const GZIP = [0x1f, 0x8b];
const ZSTANDARD = [0x28, 0xb5, 0x2f, 0xfd];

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
export function inflated(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  let reader = body.getReader();
  let isChecked = false;
  return readOnDemand(
    async () => {
      if (!isChecked) {
        isChecked = true;
        reader = (await checked(reader)).getReader();
      }
      return reader.read();
    },
    (reason) => reader.cancel(reason),
  );
}

async function checked(
  reader: ReadableStreamDefaultReader<Uint8Array>,
): Promise<ReadableStream<Uint8Array>> {
  const chunks: Uint8Array[] = [];
  const start: number[] = [];
  while (start.length < ZSTANDARD.length) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    start.push(...value.subarray(0, ZSTANDARD.length));
  }
  const startsWith = (magic: number[]) => magic.every((byte, at) => start[at] === byte);
  if (startsWith(ZSTANDARD)) {
    const error = new TypeError(
      'The body is still compressed with zstd. Inflate it, or leave zstd out of Accept-Encoding.',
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
  if (!startsWith(GZIP)) return whole;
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
