const encoder = /* @__PURE__ */ new TextEncoder();
// A byte order mark inside a URL is data like any other.
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

/** Text as UTF-8, with U+FFFD for a lone surrogate. Bytes are returned as they are. */
export function toUtf8(input: string | Uint8Array): Uint8Array {
  return typeof input === 'string' ? encoder.encode(input) : input;
}

/** Writes text as UTF-8 into bytes that have room for it, and gives how many it took. */
export function toUtf8Into(text: string, bytes: Uint8Array): number {
  return encoder.encodeInto(text, bytes).written;
}

/** UTF-8 as text, with U+FFFD for each invalid sequence. */
export function fromUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Whether a byte carries on a UTF-8 sequence rather than starting one. */
export function isContinuation(byte: number): boolean {
  return byte >> 6 === 0b10;
}
