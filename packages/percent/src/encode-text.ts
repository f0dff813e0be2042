import { Char, splitAtEscapes } from './ascii.js';
import { countBytes, type EscapeOptions, encodeBytes } from './encode-bytes.js';
import { Spelling, type Spellings, spellingsOf } from './plan.js';
import { BitmapSet, type PercentSet } from './set.js';
import { fromUtf8, toUtf8 } from './utf8.js';

/** How many units of text are encoded at a time. */
const BLOCK_LENGTH = 2048;

/**
 * Output is gathered here and decoded once, which is faster than joining many small strings.
 * A unit takes up to nine bytes, and a block can run a little over.
 */
const scratch = /* @__PURE__ */ new ArrayBuffer(BLOCK_LENGTH * 10);
const scratchView = /* @__PURE__ */ new DataView(scratch);

/** Encodes text as UTF-8, without first making its bytes. */
export function encodeText(text: string, set: PercentSet, options?: EscapeOptions): string {
  const plan = BitmapSet.plan(set);
  const spellings = spellingsOf(plan, options?.hex);
  if (isCleanAscii(text, spellings)) return text;
  if (!plan.holdsAllHighBytes) return encodeBytes(toUtf8(text), set, options);
  return options?.keepEscapes
    ? encodeAroundEscapes(text, spellings)
    : encodeBlocks(text, spellings);
}

/** How many bytes the encoded UTF-8 of a text takes. */
export function countText(text: string, set: PercentSet, options?: EscapeOptions): number {
  const plan = BitmapSet.plan(set);
  if (!plan.holdsAllHighBytes || options?.keepEscapes)
    return countBytes(toUtf8(text), set, options);
  let length = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = blockEnd(text, start);
    length += writeBlock(text, start, end, plan.upper);
  }
  return length;
}

function isCleanAscii(text: string, spellings: Spellings): boolean {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= Char.FirstNonAscii || spellings[unit] !== (unit | Spelling.OneCharacter))
      return false;
  }
  return true;
}

function encodeAroundEscapes(text: string, spellings: Spellings): string {
  return splitAtEscapes(text)
    .map((part, index) => (index % 2 === 1 ? part : encodeBlocks(part, spellings)))
    .join('');
}

function encodeBlocks(text: string, spellings: Spellings): string {
  let output = '';
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = blockEnd(text, start);
    output += fromUtf8(new Uint8Array(scratch, 0, writeBlock(text, start, end, spellings)));
  }
  return output;
}

/** Where the block from `start` ends, which is never inside a surrogate pair. */
function blockEnd(text: string, start: number): number {
  const end = start + BLOCK_LENGTH;
  if (end >= text.length) return text.length;
  return (text.codePointAt(end - 1) as number) > 0xffff ? end + 1 : end;
}

/**
 * Encodes a block into the scratch buffer under a set that holds every high byte, and returns how
 * many bytes that took. Each store writes a whole spelling, and the next overwrites what is spare.
 * The loop calls no helper, which makes it nearly twice as fast.
 */
function writeBlock(text: string, start: number, end: number, spellings: Spellings): number {
  const target = scratchView;
  let length = 0;
  for (let index = start; index < end; index++) {
    let code = text.charCodeAt(index);
    if (code < Char.FirstNonAscii) {
      const spelling = spellings[code] as number;
      target.setInt32(length, spelling, true);
      length += spelling >> Spelling.LengthShift;
      continue;
    }
    if (code >= 0xd800 && code <= 0xdfff) {
      code = text.codePointAt(index) as number;
      if (code > 0xffff) index++;
      else code = 0xfffd;
    }
    if (code < 0x800) {
      target.setInt32(length, spellings[0xc0 | (code >> 6)] as number, true);
      length += 6;
    } else if (code <= 0xffff) {
      target.setInt32(length, spellings[0xe0 | (code >> 12)] as number, true);
      target.setInt32(length + 3, spellings[0x80 | ((code >> 6) & 0x3f)] as number, true);
      length += 9;
    } else {
      target.setInt32(length, spellings[0xf0 | (code >> 18)] as number, true);
      target.setInt32(length + 3, spellings[0x80 | ((code >> 12) & 0x3f)] as number, true);
      target.setInt32(length + 6, spellings[0x80 | ((code >> 6) & 0x3f)] as number, true);
      length += 12;
    }
    target.setInt32(length - 3, spellings[0x80 | (code & 0x3f)] as number, true);
  }
  return length;
}
