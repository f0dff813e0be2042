import { labelToName, TextDecoder } from '@exodus/bytes/encoding.js';

/** What the standard calls ISO-2022-KR, HZ and the like. It decodes any page to one U+FFFD. */
export const REPLACEMENT = 'replacement';

/** The name of the encoding that a caller's label stands for. */
export function encodingName(label: string): string {
  if (typeof label !== 'string') {
    throw new TypeError(`Pass the encoding as a label such as "utf-8", not ${typeof label}.`);
  }
  const name = labelToName(label);
  if (name !== null) return name;
  throw new RangeError(
    `Unknown encoding ${JSON.stringify(label)}. Use a label such as utf-8, windows-1252, gbk or shift_jis.`,
  );
}

/** The same, for a label that a page is to be read in. */
export function readableEncodingName(label: string): string {
  const name = encodingName(label);
  if (name !== REPLACEMENT) return name;
  throw new RangeError(
    `Browsers refuse to read the encoding ${JSON.stringify(label)}. Convert the page to UTF-8 first.`,
  );
}

export function isUtf16(encoding: string): boolean {
  return encoding === 'UTF-16LE' || encoding === 'UTF-16BE';
}

/** A decoder for bytes whose byte order mark is already gone, so that a second one is text. */
export function createDecoder(
  encoding: string,
  { fatal = false } = {},
): InstanceType<typeof TextDecoder> {
  return new TextDecoder(encoding, { fatal, ignoreBOM: true });
}

/** The text of bytes that are all valid, or null. */
export function decodeValid(bytes: Uint8Array, encoding: string): string | null {
  try {
    return createDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}
