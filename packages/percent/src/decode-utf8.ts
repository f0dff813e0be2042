import { Char, HEX_VALUES } from './ascii.js';
import { invalidSequence, strayPercent } from './errors.js';

/** Below this length the built-in saves little, and costs much if it throws. */
const BUILT_IN_FROM_LENGTH = 16;
/** How many units are turned into a string at a time: few enough to pass as arguments. */
const BLOCK_LENGTH = 4096;

const scratch = /* @__PURE__ */ new Uint16Array(BLOCK_LENGTH + 1);

/** Decodes the escapes of a text as UTF-8. */
export function decodeUtf8(text: string, strict: boolean): string {
  const first = text.indexOf('%');
  if (first < 0) return text;
  // The built-in is faster at copying plain stretches, and slower at escapes. A text that opens
  // with an escape is mostly in another script, and so nearly all escapes.
  if (first === 0 || text.length < BUILT_IN_FROM_LENGTH) return decodeEachEscape(text, strict);
  try {
    return decodeURIComponent(text);
  } catch {
    // It refuses all of a text for one fault, and does not say where.
    return decodeEachEscape(text, strict);
  }
}

/**
 * Goes from escapes straight to UTF-16, with no bytes in between.
 * https://encoding.spec.whatwg.org/#utf-8-decoder
 */
function decodeEachEscape(text: string, strict: boolean): string {
  const units = scratch;
  const hexValues = HEX_VALUES;
  let output = '';
  let length = 0;
  // The sequence being read: its bits so far, its offset, and the range its next byte must be in.
  let codePoint = 0;
  let start = 0;
  let missing = 0;
  let lowest = 0;
  let highest = 0;
  for (let index = 0; index < text.length; ) {
    const unit = text.charCodeAt(index);
    let byte = -1;
    // This is `escapeInText`, written out because the engine does not reliably inline it here.
    if (unit === Char.Percent && index + 2 < text.length) {
      const high = text.charCodeAt(index + 1);
      const low = text.charCodeAt(index + 2);
      if ((high | low) < Char.FirstNonAscii) {
        byte = ((hexValues[high] as number) << 4) | (hexValues[low] as number);
      }
    }

    if (missing > 0) {
      if (byte >= lowest && byte <= highest) {
        codePoint = (codePoint << 6) | (byte & 0x3f);
        lowest = 0x80;
        highest = 0xbf;
        index += 3;
        if (--missing > 0) continue;
      } else {
        // What broke the sequence is read again.
        codePoint = replacement(start, strict);
        missing = 0;
      }
    } else if (byte < 0) {
      if (strict && unit === Char.Percent) throw strayPercent(index);
      codePoint = unit;
      index++;
    } else if (byte >= 0xc2 && byte <= 0xf4) {
      missing = byte >= 0xf0 ? 3 : byte >= 0xe0 ? 2 : 1;
      codePoint = byte & (0x3f >> missing);
      // These bounds rule out overlong forms, surrogates and U+110000 up.
      lowest = byte === 0xe0 ? 0xa0 : byte === 0xf0 ? 0x90 : 0x80;
      highest = byte === 0xed ? 0x9f : byte === 0xf4 ? 0x8f : 0xbf;
      start = index;
      index += 3;
      continue;
    } else {
      codePoint = byte < Char.FirstNonAscii ? byte : replacement(index, strict);
      index += 3;
    }

    if (codePoint > 0xffff) {
      units[length++] = 0xd800 | ((codePoint - 0x10000) >> 10);
      codePoint = 0xdc00 | (codePoint & 0x3ff);
    }
    units[length++] = codePoint;
    if (length >= BLOCK_LENGTH) {
      output += fromUnits(units, length);
      length = 0;
    }
  }
  if (missing > 0) units[length++] = replacement(start, strict);
  return output + fromUnits(units, length);
}

/** What stands for the invalid sequence at `offset`. */
function replacement(offset: number, strict: boolean): number {
  if (strict) throw invalidSequence(offset, 'UTF-8');
  return 0xfffd;
}

/** Copies first, since a plain array is passed as arguments much faster than a typed one. */
function fromUnits(units: Uint16Array, length: number): string {
  const list = new Array<number>(length);
  for (let index = 0; index < length; index++) list[index] = units[index] as number;
  return String.fromCharCode.apply(null, list);
}
