const encoder = /* @__PURE__ */ new TextEncoder();
// A byte order mark inside a URL is data like any other.
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

/** Text as UTF-8, with U+FFFD for a lone surrogate. Bytes are returned as they are. */
export function toUtf8(input: string | Uint8Array): Uint8Array {
  return typeof input === 'string' ? encoder.encode(input) : input;
}

/** UTF-8 as text, with U+FFFD for each invalid sequence. */
export function fromUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Whether a byte carries on a UTF-8 sequence rather than starting one. */
export function isContinuation(byte: number): boolean {
  return byte >> 6 === 0b10;
}

/** How many bytes UTF-8 takes for a code point. */
export function utf8Length(codePoint: number): number {
  if (codePoint < 0x800) return codePoint < 0x80 ? 1 : 2;
  return codePoint < 0x10000 ? 3 : 4;
}

/** The byte at `position` among the `size` bytes of a code point. */
export function utf8Byte(codePoint: number, size: number, position: number): number {
  if (size === 1) return codePoint;
  const bits = codePoint >> (6 * (size - 1 - position));
  // A first byte starts with as many ones as the sequence has bytes.
  return position === 0 ? ((0xff00 >> size) & 0xff) | bits : 0x80 | (bits & 0x3f);
}
