import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding.js';
import { PRESCAN_LENGTH } from './declaration.js';
import { createDecoder, isUtf16, REPLACEMENT } from './encodings.js';
import { EncodingFinder, NOT_PLAIN } from './finder.js';
import type { Choice, DecodeOptions } from './sniff.js';

type Decoder = ReturnType<typeof createDecoder>;

/** Decodes a page chunk by chunk, holding bytes back while their encoding is still open. */
export class ChunkDecoder {
  choice: Choice | null = null;
  hasInvalidBytes = false;

  readonly #finder: EncodingFinder;
  /** A character for each byte. */
  #held = '';
  #hasReleased = false;
  #mayReleaseAscii: boolean;
  /** U+FFFD may be valid text, so a second, fatal decoder watches for invalid bytes. */
  #decoders: { lenient: Decoder; fatal: Decoder } | null = null;

  constructor(options: DecodeOptions | undefined) {
    this.#finder = new EncodingFinder(options);
    this.#mayReleaseAscii = !isUtf16(this.#finder.sniffer.defaultEncoding);
  }

  /** Takes a chunk and returns whatever text is now settled. */
  write(chunk: Uint8Array, isLast: boolean): string {
    if (this.choice !== null) return this.#decode(chunk, isLast);
    const bytes = isomorphicDecode(chunk);
    this.#held += bytes;
    const choice = this.#finder.write(bytes, isLast);
    return choice === null ? this.#releaseAscii(bytes) : this.#settle(choice, isLast);
  }

  /** Plain ASCII reads the same in every encoding that is still possible, so it need not wait. */
  #releaseAscii(news: string): string {
    this.#mayReleaseAscii &&= !NOT_PLAIN.test(news);
    if (!this.#hasReleased) {
      if (this.#held.length < PRESCAN_LENGTH) return '';
      // Under `replacement` no text may come out at all.
      this.#mayReleaseAscii &&= this.#finder.declared?.encoding !== REPLACEMENT;
    }
    if (!this.#mayReleaseAscii) return '';
    this.#hasReleased = true;
    return this.#takeHeld();
  }

  #takeHeld(): string {
    const held = this.#held;
    this.#held = '';
    return held;
  }

  #settle(choice: Choice, isLast: boolean): string {
    const { encoding, bomLength } = choice;
    const held = this.#takeHeld();
    this.choice = choice;
    if (encoding === REPLACEMENT) {
      this.hasInvalidBytes = true;
      return '\ufffd';
    }
    this.#decoders = {
      lenient: createDecoder(encoding),
      fatal: createDecoder(encoding, { fatal: true }),
    };
    return this.#decode(isomorphicEncode(held.slice(bomLength)), isLast);
  }

  #decode(bytes: Uint8Array, isLast: boolean): string {
    if (this.#decoders === null) return '';
    const options = { stream: !isLast };
    try {
      if (!this.hasInvalidBytes) this.#decoders.fatal.decode(bytes, options);
    } catch {
      this.hasInvalidBytes = true;
    }
    return this.#decoders.lenient.decode(bytes, options);
  }
}
