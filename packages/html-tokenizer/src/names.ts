// Tag and attribute names. A page repeats a few dozen of them thousands of times, so each is
// looked up instead of being cut out and lower-cased again. The string found is interned: it
// compares by identity, has its hash ready for a Map, and does not keep its page in memory.
import { asciiLowerCase, Char, type CharClass, DIGITS, isIn, LETTERS } from './characters.js';
import { type Input, replaceNulls } from './input.js';
import { charAt } from './strings.js';

// A name is packed into three 32-bit words as it is scanned, six bits for each character. The
// words are the name itself, not a lossy hash of it, so a match needs no second pass to confirm.
const enum Key {
  BitsPerChar = 6,
  Carry = 32 - BitsPerChar,
  MaxLength = 16,
  Words = 3,
}

const enum Table {
  Bits = 12,
  Slots = 1 << Bits,
  /** The table is emptied at this many names, which bounds both its memory and its probing. */
  MaxNames = Slots / 2,
}

/** The six-bit code of each character that is usual in names, the same for both cases; else 0. */
const CODES = /* @__PURE__ */ Uint8Array.from(
  { length: Char.FirstNonAscii },
  (_, char) => `${LETTERS}${DIGITS}-_:.`.indexOf(String.fromCharCode(char).toLowerCase()) + 1,
);

const keys = /* @__PURE__ */ new Int32Array(Table.Slots * Key.Words);
const names = /* @__PURE__ */ Array.from({ length: Table.Slots }, () => '');
let nameCount = 0;

/**
 * Reads on to the end of the name that began at the mark, and returns it in lower case.
 * Returns null if the chunk ends first.
 */
export function readName(input: Input, ends: CharClass): string | null {
  const { chunk, length, mark } = input;
  let { index } = input;
  let isPacked = index === mark;
  let high = 0;
  let middle = 0;
  let low = 0;
  for (; index < length; index++) {
    const char = charAt(chunk, index);
    const code = char < Char.FirstNonAscii ? (CODES[char] as number) : 0;
    if (code === 0) {
      if (isIn(char, ends)) break;
      isPacked = false;
    }
    high = (high << Key.BitsPerChar) | (middle >>> Key.Carry);
    middle = (middle << Key.BitsPerChar) | (low >>> Key.Carry);
    low = (low << Key.BitsPerChar) | code;
  }
  input.index = index;
  if (index === length) return null;
  return isPacked && index - mark <= Key.MaxLength
    ? lookUp(input, high, middle, low)
    : cutName(input);
}

/** The name from the mark to the next character, without the table. */
export function cutName(input: Input): string {
  const name = input.raw(input.index);
  return /[A-Z\0]/.test(name) ? replaceNulls(asciiLowerCase(name)) : name;
}

function lookUp(input: Input, high: number, middle: number, low: number): string {
  // Multiplying by 2^32 divided by the golden ratio spreads similar keys over the top bits.
  let slot = Math.imul(low ^ middle ^ high, 0x9e3779b1) >>> (32 - Table.Bits);
  for (; ; slot = (slot + 1) % Table.Slots) {
    const at = slot * Key.Words;
    if (keys[at] === low && keys[at + 1] === middle && keys[at + 2] === high) {
      return names[slot] as string;
    }
    // No character has the code 0, so no name has a low word of 0.
    if (keys[at] === 0) return remember(cutName(input), slot, [low, middle, high]);
  }
}

function remember(name: string, slot: number, key: number[]): string {
  if (++nameCount > Table.MaxNames) {
    keys.fill(0);
    nameCount = 0;
    return name;
  }
  keys.set(key, slot * Key.Words);
  // Engines intern the strings that serve as property keys.
  const interned = Object.keys({ __proto__: null, [name]: true })[0] as string;
  names[slot] = interned;
  return interned;
}
