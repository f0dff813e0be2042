import { load } from './load.js';
import { checkLoadOptions, checkSize } from './options.js';
import type { LoadedPage, LoadOptions } from './types.js';

/** Reads the body of a `fetch` response, and loads it with the response's URL and `Content-Type`. */
export async function loadResponse(
  response: Response,
  options: LoadOptions = {},
): Promise<LoadedPage> {
  if (typeof response?.arrayBuffer !== 'function' || typeof response.headers?.get !== 'function') {
    throw new TypeError('Pass a Response: await the fetch first.');
  }
  // Before the body is read, which can be done only once.
  checkLoadOptions(options);
  const { url = response.url || null, contentType = response.headers.get('content-type') } =
    options;
  const page = load(await bodyOf(response, options), { ...options, url, contentType });
  if (!response.ok) {
    const message = `The server answered with status ${response.status}.`;
    page.notices.unshift({ code: 'http-status', message });
  }
  return page;
}

/** In chunks, so that a body that never ends is given up at the limit. */
async function bodyOf(response: Response, options: LoadOptions): Promise<ArrayBuffer> {
  // Older versions of `fetch` for Node give a stream of another kind.
  if (typeof response.body?.pipeThrough !== 'function') return response.arrayBuffer();
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      checkSize(size, options);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}
