// Tag and attribute names. A page repeats a few dozen of them thousands of times, so each is
// looked up instead of being cut out and lower-cased again. The string found is interned: it
// compares by identity, and does not keep its page in memory.
import { asciiLowerCase } from '@x/internal/ascii';
import { codeAt, interned } from '@x/internal/engine';
import { Char, type CharClass, isIn, letterNumber } from './characters.js';
import { type Input, replaceNulls } from './input.js';

// A name is packed into two 32-bit words as it is scanned, five bits for each character. The
// words are the name itself, not a lossy hash of it, so a match needs no second pass to confirm.
const enum Key {
  BitsPerChar = 5,
  Carry = 32 - BitsPerChar,
  MaxLength = 12,
}

/** Letters have the codes 1 to 26. The rest go to the dash and to the digits of `h1` to `h4`. */
const enum Code {
  None = 0,
  Dash = 27,
}

const enum Table {
  Bits = 12,
  Slots = 1 << Bits,
  /** The table is emptied at this many names, which bounds both its memory and its probing. */
  MaxNames = Slots / 2,
}

const lowWords = /* @__PURE__ */ new Int32Array(Table.Slots);
const highWords = /* @__PURE__ */ new Int32Array(Table.Slots);
const names = /* @__PURE__ */ Array.from({ length: Table.Slots }, () => '');
let nameCount = 0;

/**
 * Reads on to the end of the name that began at the mark, and returns it in lower case.
 * Returns null if the chunk ends first.
 */
export function readName(input: Input, ends: CharClass): string | null {
  const { chunk, length, mark } = input;
  let { index } = input;
  const isAtStart = index === mark;
  let char = 0;
  let high = 0;
  let low = 0;
  for (; index < length; index++) {
    char = codeAt(chunk, index);
    const code = letterNumber(char) || otherCode(char);
    if (code === Code.None) break;
    high = (high << Key.BitsPerChar) | (low >>> Key.Carry);
    low = (low << Key.BitsPerChar) | code;
  }
  input.index = index;
  input.afterName = char;
  const isPacked = isAtStart && isIn(char, ends) && index - mark <= Key.MaxLength;
  return isPacked ? lookUp(input, high, low) : readUnusualName(input, ends);
}

function otherCode(char: number): number {
  if (char === Char.Dash) return Code.Dash;
  return char >= Char.One && char <= Char.Four ? Code.Dash + 1 + char - Char.One : Code.None;
}

/** A name that is long, has other characters, or is split between chunks does without the table. */
function readUnusualName(input: Input, ends: CharClass): string | null {
  if (!input.skipUntil(ends)) return null;
  input.afterName = input.peek();
  return cutName(input);
}

/** The name from the mark to the next character, without the table. */
export function cutName(input: Input): string {
  const name = input.raw(input.index);
  return /[A-Z\0]/.test(name) ? replaceNulls(asciiLowerCase(name)) : name;
}

function lookUp(input: Input, high: number, low: number): string {
  // Multiplying by 2^32 divided by the golden ratio spreads similar keys over the top bits.
  let slot = Math.imul(low ^ high, 0x9e3779b1) >>> (32 - Table.Bits);
  while (lowWords[slot] !== low || highWords[slot] !== high) {
    // No character has the code 0, so no name has a low word of 0.
    if (lowWords[slot] === 0) return remember(cutName(input), slot, high, low);
    slot = (slot + 1) & (Table.Slots - 1);
  }
  return names[slot] as string;
}

function remember(name: string, slot: number, high: number, low: number): string {
  if (++nameCount > Table.MaxNames) {
    lowWords.fill(0);
    nameCount = 0;
    return name;
  }
  lowWords[slot] = low;
  highWords[slot] = high;
  names[slot] = interned(name);
  return names[slot];
}
