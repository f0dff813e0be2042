import { checkOptions } from '@x/html-core/guards';
import { decodeHtml } from '@x/html-encoding';
import { type Codec, TEXT } from './encoding/codec.js';
import { Transcoder } from './encoding/transcoder.js';
import { hasPage, inflated, initFor } from './response.js';
import { Rewrite } from './rewrite.js';
import { Rules } from './rules.js';
import { rewriteStream } from './stream.js';
import { isThenable } from './tokens/token.js';
import type { DocumentHandlers, ElementHandlers, RewriterOptions } from './types.js';

/** Rewrites pages as they stream. One rewriter can serve any number of them, also at once. */
export class HTMLRewriter {
  readonly #options: RewriterOptions;
  readonly #rules = new Rules();
  /** A page keeps the rules that there were when it began. Pages share a copy until one is added. */
  #rulesInUse: Rules | null = null;

  constructor(options: RewriterOptions = {}) {
    checkOptions(options, ['decode', 'encoding', 'scripting', 'limits']);
    const { encoding } = options;
    // An unknown label is refused here, and not in the middle of a response.
    if (encoding !== undefined) decodeHtml(new Uint8Array(), { encoding });
    this.#options = { ...options };
  }

  /** Adds handlers for what a selector matches. A selector that a start tag cannot decide throws. */
  on(selector: string, handlers: ElementHandlers): this {
    this.#rules.addForElements(selector, handlers);
    this.#rulesInUse = null;
    return this;
  }

  /** Adds handlers for the whole page. */
  onDocument(handlers: DocumentHandlers): this {
    this.#rules.addForDocument(handlers);
    this.#rulesInUse = null;
    return this;
  }

  /** A response whose body is rewritten as it is read. One without a whole page is returned as it is. */
  transform(response: Response): Response;
  /** Rewrites a whole text. Handlers must be synchronous, and insert only strings. */
  transform(html: string): string;
  transform(input: Response | string): Response | string {
    if (typeof input === 'string') return this.#rewriteText(input);
    if (typeof input?.headers?.get !== 'function') {
      throw new TypeError('Pass a Response or a string. For a stream of bytes, use stream().');
    }
    if (input.bodyUsed) throw new TypeError('The body of this Response has been read already.');
    const { body, headers, status } = input;
    if (body === null || !hasPage(status)) return input;
    const coding = headers.get('content-encoding');
    const bytes = coding === null ? body : inflated(body, coding);
    return new Response(this.#rewriteBytes(bytes, headers.get('content-type')), initFor(input));
  }

  /** A stream that rewrites the bytes of one page. */
  stream(): TransformStream<Uint8Array, Uint8Array> {
    // A transformer cannot wait for its reader within a chunk, as a long insertion has to.
    const stream = new TransformStream<Uint8Array, Uint8Array>();
    const value = this.#rewriteBytes(stream.readable, null);
    return Object.defineProperty(stream, 'readable', { value });
  }

  #begin(codec: Codec): Rewrite {
    this.#rulesInUse ??= this.#rules.copy();
    return new Rewrite(this.#rulesInUse, codec, this.#options);
  }

  #rewriteBytes(
    bytes: ReadableStream<Uint8Array>,
    contentType: string | null,
  ): ReadableStream<Uint8Array<ArrayBuffer>> {
    const transcoder = new Transcoder({ encoding: this.#options.encoding, contentType });
    return rewriteStream(bytes, this.#begin(transcoder), transcoder);
  }

  #rewriteText(html: string): string {
    const rewrite = this.#begin(TEXT);
    for (const steps of [rewrite.write(html), rewrite.end()]) {
      const { done, value } = steps.next();
      if (done) continue;
      if (isThenable(value)) value.then(undefined, () => {});
      throw new TypeError(
        'A string cannot wait for a promise or a stream. Use transform(new Response(html)).',
      );
    }
    return rewrite.take();
  }
}
