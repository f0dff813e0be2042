// ISO-2022-JP is the one encoding with state: an escape sequence sets the mode in which the bytes
// after it are read, and two escape sequences in a row are an error.
// https://encoding.spec.whatwg.org/#iso-2022-jp-decoder
import type { ByteWriter } from './bytes.js';

const ESCAPE = 0x1b;
const ESCAPE_LENGTH = 3;
/** A mode is named by the two characters that follow the escape byte. */
const ASCII = '(B';
const MODES = [ASCII, '(J', '(I', '$@', '$B'];

/** The mode that an escape sequence at `offset` sets, or null if there is none. */
function modeAt(bytes: Uint8Array, offset: number): string | null {
  if (bytes[offset] !== ESCAPE) return null;
  const mode = String.fromCharCode(...bytes.subarray(offset + 1, offset + ESCAPE_LENGTH));
  return MODES.includes(mode) ? mode : null;
}

/** The mode at the end of bytes that begin in `initial`. */
function modeAfter(bytes: Uint8Array, initial: string): string {
  let mode = initial;
  for (let at = bytes.indexOf(ESCAPE); at >= 0; at = bytes.indexOf(ESCAPE, at + 1)) {
    mode = modeAt(bytes, at) ?? mode;
  }
  return mode;
}

function escapeSequence(mode: string): Uint8Array {
  return Uint8Array.of(ESCAPE, mode.charCodeAt(0), mode.charCodeAt(1));
}

/** A cursor that stops right after a character, so an escape sequence goes with what follows it. */
export class Iso2022JpCursor {
  readonly #bytes: Uint8Array;
  #textOffset = 0;
  #byteOffset = 0;
  #mode = ASCII;
  #isAfterEscape = false;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  seek(target: number): number {
    while (this.#textOffset < target) {
      const mode = modeAt(this.#bytes, this.#byteOffset);
      if (mode === null || this.#isAfterEscape) this.#textOffset++;
      this.#byteOffset += mode === null ? this.#width() : ESCAPE_LENGTH;
      this.#mode = mode ?? this.#mode;
      this.#isAfterEscape = mode !== null;
    }
    return this.#byteOffset;
  }

  #width(): number {
    const lead = this.#bytes[this.#byteOffset] as number;
    const trail = this.#bytes[this.#byteOffset + 1] ?? ESCAPE;
    return this.#mode.startsWith('$') && lead >= 0x21 && lead <= 0x7e && trail !== ESCAPE ? 2 : 1;
  }
}

/** Joins old and new runs of bytes, with an escape sequence wherever the mode has to change. */
export class Iso2022JpJoiner {
  readonly #writer: ByteWriter;
  #sourceMode = ASCII;
  #outputMode = ASCII;

  constructor(writer: ByteWriter) {
    this.#writer = writer;
  }

  keep(run: Uint8Array): void {
    this.#append(run, this.#sourceMode);
    this.drop(run);
  }

  drop(run: Uint8Array): void {
    this.#sourceMode = modeAfter(run, this.#sourceMode);
  }

  insert(run: Uint8Array): void {
    // The encoder's closing return to ASCII is left to whatever comes next.
    const isClosed = modeAt(run, run.length - ESCAPE_LENGTH) !== null;
    this.#append(isClosed ? run.subarray(0, -ESCAPE_LENGTH) : run, ASCII);
  }

  finish(): void {
    if (this.#outputMode !== this.#sourceMode) this.#writer.write(escapeSequence(this.#sourceMode));
  }

  #append(run: Uint8Array, mode: string): void {
    if (run.length === 0) return;
    if (mode !== this.#outputMode && modeAt(run, 0) === null)
      this.#writer.write(escapeSequence(mode));
    this.#writer.write(run);
    this.#outputMode = modeAfter(run, mode);
  }
}
