import { Char, endsInsideEscape, escapeInBytes } from './ascii.js';
import { assertOptions, isBytes, wrongType } from './errors.js';
import { lengthOf, spellingsOf } from './plan.js';
import { BitmapSet, type PercentSet } from './set.js';
import { sets } from './sets.js';
import { fromUtf8, isContinuation } from './utf8.js';

/** How escapes are written. */
export interface EscapeOptions {
  /** The case of the hex digits. The default is `'upper'`. */
  hex?: 'upper' | 'lower' | undefined;
  /** Leaves each valid `%XX` as it is, so that nothing is encoded twice. */
  keepEscapes?: boolean | undefined;
}

/** The options of `encodeInto`. */
export interface EncodeIntoOptions extends EscapeOptions {
  /** More source follows: under `keepEscapes`, a final `%` or `%X` is left for the next call. */
  stream?: boolean | undefined;
}

/**
 * Encodes as much of `source` as fits in `target`, never splitting an escape, and reports how many
 * bytes it read and wrote. A target of three bytes or more always takes something.
 */
export function encodeInto(
  source: Uint8Array,
  target: Uint8Array,
  set: PercentSet = sets.unreserved,
  options?: EncodeIntoOptions,
): { read: number; written: number } {
  assertOptions(options, ['keepEscapes', 'hex', 'stream']);
  if (!isBytes(source)) throw wrongType('the source', 'a Uint8Array (see TextEncoder)', source);
  if (!isBytes(target)) throw wrongType('the target', 'a Uint8Array', target);
  const spellings = spellingsOf(BitmapSet.plan(set), options?.hex);
  const keepEscapes = options?.keepEscapes;
  let read = 0;
  let written = 0;
  while (read < source.length && written < target.length) {
    const byte = source[read] as number;
    if (keepEscapes && byte === Char.Percent) {
      if (options.stream && endsInsideEscape(source, read)) break;
      if (escapeInBytes(source, read) >= 0) {
        if (written + 3 > target.length) break;
        for (const end = read + 3; read < end; read++) target[written++] = source[read] as number;
        continue;
      }
    }
    const spelling = spellings[byte] as number;
    const isEscaped = lengthOf(spelling) === 3;
    if (isEscaped && written + 3 > target.length) break;
    target[written++] = spelling;
    if (isEscaped) {
      target[written++] = spelling >> 8;
      target[written++] = spelling >> 16;
    }
    read++;
  }
  return { read, written };
}

/** How many bytes `encodeInto` writes for all of `source`. */
export function countBytes(source: Uint8Array, set: PercentSet, options?: EscapeOptions): number {
  const spellings = BitmapSet.plan(set).upper;
  const keepEscapes = options?.keepEscapes;
  let length = source.length;
  for (let index = 0; index < source.length; index++) {
    if (keepEscapes && escapeInBytes(source, index) >= 0) index += 2;
    else length += lengthOf(spellings[source[index] as number]) - 1;
  }
  return length;
}

/** Encodes bytes to a string, in which whatever is not escaped is read as UTF-8. */
export function encodeBytes(source: Uint8Array, set: PercentSet, options?: EscapeOptions): string {
  if (BitmapSet.plan(set).holdsAllHighBytes) return countThenWrite(source, set, options);

  // A string cannot hold half a character, so one high byte in the set escapes its whole sequence.
  let output = '';
  let copied = 0;
  for (let start = 0, end = 1; start < source.length; start = end++) {
    if ((source[start] as number) < Char.FirstNonAscii) continue;
    let isHeld = set.has(source[start] as number);
    for (; end < source.length && isContinuation(source[end] as number); end++) {
      isHeld ||= set.has(source[end] as number);
    }
    if (!isHeld) continue;
    output += countThenWrite(source.subarray(copied, start), set, options);
    output += countThenWrite(source.subarray(start, end), sets.all, options);
    copied = end;
  }
  return output + countThenWrite(source.subarray(copied), set, options);
}

function countThenWrite(source: Uint8Array, set: PercentSet, options?: EscapeOptions): string {
  const target = new Uint8Array(countBytes(source, set, options));
  encodeInto(source, target, set, { hex: options?.hex, keepEscapes: options?.keepEscapes });
  return fromUtf8(target);
}
