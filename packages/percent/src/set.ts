import { Char } from './ascii.js';
import { assertOptions, wrongType } from './errors.js';
import { makePlan, type Plan } from './plan.js';

/** ASCII characters in a string, a list of bytes, or another set. */
export type SetMembers = string | Iterable<number> | PercentSet;

/** An immutable set of the bytes to escape. A derived set keeps `spaceAsPlus`. */
export interface PercentSet {
  /** The bitmap as eight unsigned words: byte `b` is bit `b & 31` of word `b >> 5`. */
  readonly words: readonly number[];
  /** Whether a space is written `+`. */
  readonly spaceAsPlus: boolean;
  /** Whether the set holds a byte, or an ASCII character. */
  has(member: number | string): boolean;
  /** A set that also holds these members. */
  add(members: SetMembers): PercentSet;
  /** A set without these members. */
  remove(members: SetMembers): PercentSet;
  /** A set that holds the members of both. */
  union(other: PercentSet): PercentSet;
}

const WORD_COUNT = 8;

export class BitmapSet implements PercentSet {
  readonly words: readonly number[];
  readonly spaceAsPlus: boolean;
  #plan: Plan | undefined;

  constructor(words: readonly number[], spaceAsPlus: boolean) {
    this.words = Object.freeze(words.map((word) => word >>> 0));
    this.spaceAsPlus = spaceAsPlus;
    Object.freeze(this);
  }

  /** The plan of a set. This is also where the encoders check their `set` argument. */
  static plan(set: PercentSet): Plan {
    if (!(set instanceof BitmapSet)) {
      throw wrongType('the set', 'one of `sets` or the result of createSet', set);
    }
    set.#plan ??= makePlan(set);
    return set.#plan;
  }

  has(member: number | string): boolean {
    const byte = toByte(member);
    return (((this.words[byte >> 5] as number) >>> (byte & 31)) & 1) === 1;
  }

  add(members: SetMembers): PercentSet {
    return this.#combine(members, (ours, theirs) => ours | theirs);
  }

  remove(members: SetMembers): PercentSet {
    return this.#combine(members, (ours, theirs) => ours & ~theirs);
  }

  union(other: PercentSet): PercentSet {
    return this.add(other);
  }

  #combine(members: SetMembers, merge: (ours: number, theirs: number) => number): PercentSet {
    const words = toWords(members).map((word, index) => merge(this.words[index] as number, word));
    return new BitmapSet(words, this.spaceAsPlus);
  }
}

/**
 * A set of exactly these members. To escape control characters and non-ASCII text as well,
 * start from `sets.c0Control` and `add` to it.
 */
export function createSet(members: SetMembers, options?: { spaceAsPlus?: boolean }): PercentSet {
  const inherited = members instanceof BitmapSet && members.spaceAsPlus;
  assertOptions(options, ['spaceAsPlus']);
  return new BitmapSet(toWords(members), options?.spaceAsPlus ?? inherited);
}

/** The set of the bytes from `first` to `last`. */
export function byteRange(first: number, last: number): PercentSet {
  const bytes: number[] = [];
  for (let byte = first; byte <= last; byte++) bytes.push(byte);
  return createSet(bytes);
}

function toWords(members: SetMembers): readonly number[] {
  if (members instanceof BitmapSet) return members.words;
  if (!(Symbol.iterator in Object(members))) {
    throw wrongType('the members', 'a string, a list of bytes or a set', members);
  }
  const words = new Array<number>(WORD_COUNT).fill(0);
  for (const member of members as Iterable<number | string>) {
    const byte = toByte(member);
    words[byte >> 5] = (words[byte >> 5] as number) | (1 << (byte & 31));
  }
  return words;
}

function toByte(member: number | string): number {
  if (typeof member === 'string') {
    if (member.length === 1 && member.charCodeAt(0) < Char.FirstNonAscii) {
      return member.charCodeAt(0);
    }
    const quoted = JSON.stringify(member);
    throw new RangeError(`${quoted} is not one ASCII character. Give other bytes as numbers.`);
  }
  if (typeof member !== 'number') throw wrongType('a member', 'a byte or a character', member);
  if ((member & 0xff) !== member) throw new RangeError(`${member} is not a byte from 0 to 255.`);
  return member;
}
