import { Char, HEX_VALUES } from './ascii.js';
import { decodeByWords, MOST_UNITS } from './decode-words.js';
import { invalidSequence, strayPercent } from './errors.js';
import { codeAt, find } from './strings.js';

/** Below this length, two calls to the platform cost more than they save. */
const WORDS_FROM_LENGTH = 40;
/** How many units are turned into a string at a time: few enough to pass as arguments. */
const BLOCK_LENGTH = 4096;
/** Lists of arguments are kept up to this length, to save making one for each short text. */
const KEPT_LISTS = 64;

const lists = /* @__PURE__ */ new Array<number[] | undefined>(KEPT_LISTS);
const scratch = /* @__PURE__ */ new Uint16Array(BLOCK_LENGTH + 1);

/** Decodes the escapes of a text as UTF-8. */
export function decodeUtf8(text: string, strict: boolean): string {
  const first = find(text, '%', 0);
  if (first < 0) return text;
  // A text that opens with a byte above 0x7F is mostly in another script, and so nearly all escapes.
  const isDense = first === 0 && codeAt(text, 1) >= Char.Eight;
  if (isDense || text.length < WORDS_FROM_LENGTH) return decodeEachEscape(text, strict);
  if (text.length > MOST_UNITS) return decodeLong(text, strict);
  const decoded = decodeByWords(text);
  // Any fault leaves one of these behind, but does not say where it was.
  return strict && /[%\uFFFD]/.test(decoded) ? decodeEachEscape(text, strict) : decoded;
}

/** The built-in needs no buffers of ours, and at this length it costs little if it throws. */
function decodeLong(text: string, strict: boolean): string {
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
  const end = text.length;
  let output = '';
  let length = 0;
  for (let index = 0; index < end; ) {
    if (length >= BLOCK_LENGTH) {
      output += fromUnits(units, length);
      length = 0;
    }
    const start = index++;
    const unit = codeAt(text, start);
    const lead = unit === Char.Percent ? hexPair(text, index) : -1;
    if (lead < 0) {
      if (strict && unit === Char.Percent) throw strayPercent(start);
      units[length++] = unit;
      continue;
    }
    index += 2;
    if (lead < Char.FirstNonAscii) {
      units[length++] = lead;
      continue;
    }

    let missing = lead < 0xc2 || lead > 0xf4 ? -1 : lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    let codePoint = lead & (0x3f >> missing);
    // These bounds on the second byte rule out overlong forms, surrogates and U+110000 up.
    let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
    let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
    for (; missing > 0 && index < end && codeAt(text, index) === Char.Percent; missing--) {
      const byte = hexPair(text, index + 1);
      // What breaks the sequence is read again.
      if (byte < lowest || byte > highest) break;
      codePoint = (codePoint << 6) | (byte & 0x3f);
      lowest = 0x80;
      highest = 0xbf;
      index += 3;
    }
    if (missing !== 0) {
      codePoint = replacement(start, strict);
    } else if (codePoint > 0xffff) {
      units[length++] = 0xd800 | ((codePoint - 0x10000) >> 10);
      codePoint = 0xdc00 | (codePoint & 0x3ff);
    }
    units[length++] = codePoint;
  }
  return output + fromUnits(units, length);
}

function hexPair(text: string, index: number): number {
  if (index + 1 >= text.length) return -1;
  const high = codeAt(text, index);
  const low = codeAt(text, index + 1);
  if ((high | low) >= Char.FirstNonAscii) return -1;
  return ((HEX_VALUES[high] as number) << 4) | (HEX_VALUES[low] as number);
}

/** What stands for the invalid sequence at `offset`. */
function replacement(offset: number, strict: boolean): number {
  if (strict) throw invalidSequence(offset, 'UTF-8');
  return 0xfffd;
}

/** Copies first, since a plain array is passed as arguments much faster than a typed one. */
function fromUnits(units: Uint16Array, length: number): string {
  const list = lists[length] ?? new Array<number>(length);
  if (length < KEPT_LISTS) lists[length] = list;
  for (let index = 0; index < length; index++) list[index] = units[index] as number;
  return String.fromCharCode.apply(null, list);
}
