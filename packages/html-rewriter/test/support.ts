import { HTMLRewriter } from '../src/index.js';

export const HTML = { html: true };

/** The result of one element handler. */
export const withElement = (html, selector, element, options?) =>
  new HTMLRewriter(options).on(selector, { element }).transform(html);

export function inChunks(bytes, size) {
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      if (at >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(at, at + size));
      at += size;
    },
  });
}

export async function rewriteBytes(rewriter, bytes, size = bytes.length, type = 'text/html') {
  const response = new Response(inChunks(bytes, size), { headers: { 'content-type': type } });
  return Buffer.from(await rewriter.transform(response).arrayBuffer());
}
