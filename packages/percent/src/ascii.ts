/** The character codes that percent-encoding gives a meaning to. */
export const enum Char {
  Space = 0x20,
  Percent = 0x25,
  Plus = 0x2b,
  Zero = 0x30,
  Eight = 0x38,
  FirstNonAscii = 0x80,
}

/** The value of each byte as a hex digit, or -1. */
export const HEX_VALUES = /* @__PURE__ */ Int8Array.from({ length: 256 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

/** The byte that two hex digits spell, or a negative number if either is not a hex digit. */
function hexByte(high: number, low: number): number {
  if ((high | low) >= Char.FirstNonAscii) return -1;
  return ((HEX_VALUES[high] as number) << 4) | (HEX_VALUES[low] as number);
}

/** The byte that a `%XX` at `index` of a text stands for, or a negative number if there is none. */
export function escapeInText(text: string, index: number): number {
  if (index + 2 >= text.length || text.charCodeAt(index) !== Char.Percent) return -1;
  return hexByte(text.charCodeAt(index + 1), text.charCodeAt(index + 2));
}

/** The byte that a `%XX` at `index` of some bytes stands for, or a negative number. */
export function escapeInBytes(bytes: Uint8Array, index: number): number {
  if (index + 2 >= bytes.length || bytes[index] !== Char.Percent) return -1;
  return hexByte(bytes[index + 1] as number, bytes[index + 2] as number);
}

/** Whether the bytes end in a `%` or `%X` at `index`, which more bytes could make an escape. */
export function endsInsideEscape(bytes: Uint8Array, index: number): boolean {
  if (index + 2 < bytes.length || bytes[index] !== Char.Percent) return false;
  return index + 1 === bytes.length || hexByte(bytes[index + 1] as number, Char.Zero) >= 0;
}

/** Cuts a text into parts, of which those at odd indexes are runs of valid escapes. */
export function splitAtEscapes(text: string): string[] {
  // A run is bounded because an unbounded one can overflow the stack of the regular expression.
  return text.split(/((?:%[\dA-Fa-f]{2}){1,256})/);
}
