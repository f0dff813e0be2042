import { Char } from './ascii.js';
import type { PercentSet } from './set.js';

/**
 * The output for each of the 256 bytes: up to three characters, first in the lowest byte, and their
 * count in the highest. An encoder then needs one load and one store per byte, and no branch.
 */
export type Spellings = Int32Array;

export const enum Spelling {
  LengthShift = 24,
  OneCharacter = 1 << LengthShift,
  ThreeCharacters = 3 << LengthShift,
}

/** The form of a set that the encoders read, worked out from its bitmap on first use. */
export interface Plan {
  readonly upper: Spellings;
  readonly lower: Spellings;
  readonly holdsAllHighBytes: boolean;
}

export function makePlan(set: PercentSet): Plan {
  return {
    upper: spell(set, '0123456789ABCDEF'),
    lower: spell(set, '0123456789abcdef'),
    holdsAllHighBytes: set.words.slice(Char.FirstNonAscii >> 5).every((word) => ~word === 0),
  };
}

/** The spellings in the case that the `hex` option asks for. */
export function spellingsOf(plan: Plan, hex: 'upper' | 'lower' = 'upper'): Spellings {
  if (hex === 'upper') return plan.upper;
  if (hex === 'lower') return plan.lower;
  throw new TypeError("The hex option must be 'upper' or 'lower'.");
}

/** How many characters a spelling has. */
export function lengthOf(spelling: number | undefined): number {
  return (spelling as number) >> Spelling.LengthShift;
}

function spell(set: PercentSet, digits: string): Spellings {
  const spellings = new Int32Array(256);
  for (let byte = 0; byte < spellings.length; byte++) {
    const hex = digits.charCodeAt(byte >> 4) | (digits.charCodeAt(byte & 15) << 8);
    spellings[byte] = set.has(byte)
      ? Char.Percent | (hex << 8) | Spelling.ThreeCharacters
      : byte | Spelling.OneCharacter;
  }
  if (set.spaceAsPlus) spellings[Char.Space] = Char.Plus | Spelling.OneCharacter;
  return spellings;
}
