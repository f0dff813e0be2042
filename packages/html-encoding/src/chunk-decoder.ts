import { concat } from './bytes.js';
import { DeclarationScanner, PRESCAN_LENGTH } from './declaration.js';
import { createDecoder, isUtf16, REPLACEMENT } from './encodings.js';
import { type Choice, type DecodeOptions, MAX_BOM_LENGTH, Sniffer } from './sniff.js';

/** How far into a stream a declaration is looked for, and so the most that is ever held back. */
const SEARCH_LENGTH = 1024 * 1024;

type Decoder = ReturnType<typeof createDecoder>;

/** Decodes a page chunk by chunk, holding bytes back while their encoding is still open. */
export class ChunkDecoder {
  choice: Choice | null = null;
  hasInvalidBytes = false;

  readonly #sniffer: Sniffer;
  readonly #scanner = new DeclarationScanner();
  /** The first bytes of the page, as many as the prescan reads. */
  #head: Uint8Array = new Uint8Array();
  #received = 0;
  #held: Uint8Array[] = [];
  #mayReleaseAscii: boolean;
  /** U+FFFD may be valid text, so a second, fatal decoder watches for invalid bytes. */
  #decoders: { lenient: Decoder; fatal: Decoder } | null = null;

  constructor(options: DecodeOptions | undefined) {
    this.#sniffer = new Sniffer(options);
    this.#mayReleaseAscii = !isUtf16(this.#sniffer.defaultEncoding);
  }

  /** Takes a chunk and returns whatever text is now settled. */
  write(chunk: Uint8Array): string {
    if (this.choice !== null) return this.#decode(chunk, true);
    // Copied, since the writer may fill its buffer again.
    this.#held.push(new Uint8Array(chunk));
    const choice = this.#search(chunk);
    return choice === null ? this.#releaseAscii(chunk) : this.#settle(choice);
  }

  /** Returns the rest of the text. */
  end(): string {
    const held = this.choice === null ? this.#settle(this.#finalChoice()) : '';
    return held + this.#decode(new Uint8Array(), false);
  }

  #search(chunk: Uint8Array): Choice | null {
    const offset = this.#received;
    this.#received += chunk.length;
    if (offset < PRESCAN_LENGTH) {
      this.#head = concat([this.#head, chunk.subarray(0, PRESCAN_LENGTH - offset)]);
    }
    const certain = this.#received >= MAX_BOM_LENGTH ? this.#sniffer.certain(this.#head) : null;
    if (certain !== null) return certain;
    this.#scanner.write(chunk.subarray(0, SEARCH_LENGTH - offset));
    const isOver = this.#scanner.encoding !== null || this.#received >= SEARCH_LENGTH;
    return isOver ? this.#finalChoice() : null;
  }

  #finalChoice(): Choice {
    const head = this.#head;
    return this.#sniffer.certain(head) ?? this.#sniffer.fromMarkup(head, this.#scanner.encoding);
  }

  /** Plain ASCII reads the same in every encoding that is still possible, so it need not wait. */
  #releaseAscii(chunk: Uint8Array): string {
    this.#mayReleaseAscii &&= chunk.every(isPlainAscii);
    if (!this.#mayReleaseAscii || this.#received < PRESCAN_LENGTH) return '';
    // Checked once, as the head is released: under `replacement` no text may come out at all.
    const releasesHead = this.#received - chunk.length < PRESCAN_LENGTH;
    if (releasesHead && this.#finalChoice().encoding === REPLACEMENT) {
      this.#mayReleaseAscii = false;
      return '';
    }
    return createDecoder('UTF-8').decode(concat(this.#held.splice(0)));
  }

  #settle(choice: Choice): string {
    const { encoding, bomLength } = choice;
    const held = concat(this.#held.splice(0));
    this.choice = choice;
    if (encoding === REPLACEMENT) {
      this.hasInvalidBytes = true;
      return '\ufffd';
    }
    this.#decoders = {
      lenient: createDecoder(encoding),
      fatal: createDecoder(encoding, { fatal: true }),
    };
    return this.#decode(held.subarray(bomLength), true);
  }

  #decode(bytes: Uint8Array, stream: boolean): string {
    if (this.#decoders === null) return '';
    try {
      if (!this.hasInvalidBytes) this.#decoders.fatal.decode(bytes, { stream });
    } catch {
      this.hasInvalidBytes = true;
    }
    return this.#decoders.lenient.decode(bytes, { stream });
  }
}

/** ASCII without shift out, shift in and escape, which ISO-2022-JP reads in its own way. */
function isPlainAscii(byte: number): boolean {
  return byte < 0x80 && byte !== 0x0e && byte !== 0x0f && byte !== 0x1b;
}
