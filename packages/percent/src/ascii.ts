/** The character codes that percent-encoding gives a meaning to. */
export const enum Char {
  Space = 0x20,
  Percent = 0x25,
  Plus = 0x2b,
  Zero = 0x30,
  Nine = 0x39,
  LowerA = 0x61,
  LowerF = 0x66,
  FirstNonAscii = 0x80,
}

const LOWER_CASE_BIT = 0x20;

/** The value of a hex digit in either case, or -1. */
function hexValue(code: number): number {
  if (code >= Char.Zero && code <= Char.Nine) return code - Char.Zero;
  const lower = code | LOWER_CASE_BIT;
  return lower >= Char.LowerA && lower <= Char.LowerF ? lower - Char.LowerA + 10 : -1;
}

/** The byte that two hex digits spell, or a negative number if either is not a hex digit. */
function hexByte(high: number, low: number): number {
  return (hexValue(high) << 4) | hexValue(low);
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
  return index + 1 === bytes.length || hexValue(bytes[index + 1] as number) >= 0;
}

/** The sixteen hex digits in the case that the `hex` option asks for. */
export function hexDigits(hex: 'upper' | 'lower' | undefined): string {
  if (hex === undefined || hex === 'upper') return '0123456789ABCDEF';
  if (hex === 'lower') return '0123456789abcdef';
  throw new TypeError("The hex option must be 'upper' or 'lower'.");
}
