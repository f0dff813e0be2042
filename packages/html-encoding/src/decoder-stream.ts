import { toBytes } from './bytes.js';
import { ChunkDecoder } from './chunk-decoder.js';
import type { DecodeOptions, EncodingReason } from './sniff.js';

/**
 * A web stream from a page's bytes to its text. It gives what `decodeHtml` gives, except that a
 * declaration must end within the first mebibyte, which is the most that it holds back.
 */
export class HtmlDecoderStream extends TransformStream<Uint8Array | ArrayBuffer, string> {
  readonly #decoder: ChunkDecoder;

  constructor(options?: DecodeOptions) {
    const decoder = new ChunkDecoder(options);
    super({
      transform: (chunk, controller) => enqueue(controller, decoder.write(toBytes(chunk), false)),
      flush: (controller) => enqueue(controller, decoder.write(new Uint8Array(), true)),
    });
    this.#decoder = decoder;
  }

  /** The encoding's name, or null while that is still open. It is known by the end. */
  get encoding(): string | null {
    return this.#decoder.choice?.encoding ?? null;
  }

  /** What named the encoding, or null while that is still open. */
  get reason(): EncodingReason | null {
    return this.#decoder.choice?.reason ?? null;
  }

  /** Whether any bytes so far were invalid in the encoding, and so became U+FFFD. */
  get hasInvalidBytes(): boolean {
    return this.#decoder.hasInvalidBytes;
  }
}

function enqueue(controller: TransformStreamDefaultController<string>, text: string): void {
  if (text !== '') controller.enqueue(text);
}
