import { assertString, assertTextOrBytes, DecodeError } from './errors.js';
import { toUtf8 } from './utf8.js';

/** Few enough to pass as arguments, and a multiple of three, so that only the last is padded. */
const BYTES_PER_BLOCK = 3 * 2048;

/** Encodes bytes, or text as UTF-8, in the URL-safe alphabet of RFC 4648, without padding. */
export function encodeBase64url(input: string | Uint8Array): string {
  assertTextOrBytes(input);
  const bytes = toUtf8(input);
  let base64 = '';
  for (let start = 0; start < bytes.length; start += BYTES_PER_BLOCK) {
    const block = bytes.subarray(start, start + BYTES_PER_BLOCK);
    base64 += btoa(Reflect.apply(String.fromCharCode, null, block));
  }
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * Decodes base64url or plain base64, with or without padding and line breaks.
 * Anything else throws a `DecodeError`.
 */
export function decodeBase64url(input: string): Uint8Array {
  assertString(input, 'the input');
  const binary = atob(checkedDigits(input).replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The input without padding and line breaks. `atob` would skip a space, and names no offset. */
function checkedDigits(input: string): string {
  const foreign = input.search(/[^\w+/=\r\n-]/);
  if (foreign >= 0) throw invalid(foreign, describeForeign(input, foreign));

  const equals = input.indexOf('=');
  const end = equals < 0 ? input.length : equals;
  const digits = input.slice(0, end).replace(/[\r\n]/g, '');
  const padding = input.slice(end).replace(/[\r\n]/g, '');
  if (digits.length % 4 === 1) {
    const last = input.slice(0, end).trimEnd().length - 1;
    throw invalid(last, 'one character is left over, so the text may have been cut short');
  }
  if (padding !== '' && padding !== '='.repeat(-digits.length & 3)) {
    throw invalid(end, '"=" may only fill the last group of four characters');
  }
  return digits;
}

function describeForeign(input: string, offset: number): string {
  const character = String.fromCodePoint(input.codePointAt(offset) as number);
  if (character === ' ') return 'the space was probably a "+" that was form-decoded';
  if (character === '%') return 'the "%" probably means that the text is still percent-encoded';
  return `${JSON.stringify(character)} is in neither base64 alphabet`;
}

function invalid(offset: number, reason: string): DecodeError {
  const message = `Invalid base64 at offset ${offset}: ${reason}.`;
  return new DecodeError('invalid-base64', offset, message);
}
