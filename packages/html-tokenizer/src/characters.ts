export const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  Space = 0x20,
  Bang = 0x21,
  DoubleQuote = 0x22,
  SingleQuote = 0x27,
  Dash = 0x2d,
  Slash = 0x2f,
  Semicolon = 0x3b,
  LessThan = 0x3c,
  Equals = 0x3d,
  GreaterThan = 0x3e,
  Question = 0x3f,
  RightBracket = 0x5d,
  Underscore = 0x5f,
  LowerA = 0x61,
  LowerZ = 0x7a,
  FirstNonAscii = 0x80,
}

/** Sets of ASCII characters, one bit each. */
export const enum CharClass {
  /** Includes CR: newlines are normalized when a string is cut out, not before it is read. */
  Whitespace = 1 << 0,
  Alphanumeric = 1 << 1,
  EndsTagName = 1 << 2,
  EndsAttributeName = 1 << 3,
  EndsWord = 1 << 4,
  DashOrLessThan = 1 << 5,
  TargetName = 1 << 6,
}

const WHITESPACE = '\t\n\f\r ';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const DIGITS = '0123456789';

/** Setting this bit turns an upper-case ASCII letter into its lower case. */
const LOWER_CASE_BIT = 0x20;

const CLASSES = /* @__PURE__ */ classTable();

function classTable(): Uint8Array {
  const alphanumeric = LETTERS + LETTERS.toUpperCase() + DIGITS;
  const members: [CharClass, string][] = [
    [CharClass.Whitespace, WHITESPACE],
    [CharClass.Alphanumeric, alphanumeric],
    [CharClass.EndsTagName, `${WHITESPACE}/>`],
    [CharClass.EndsAttributeName, `${WHITESPACE}/>=`],
    [CharClass.EndsWord, `${WHITESPACE}>`],
    [CharClass.DashOrLessThan, '-<'],
    [CharClass.TargetName, `${alphanumeric}-_`],
  ];
  return Uint8Array.from({ length: Char.FirstNonAscii }, (_, char) =>
    members.reduce(
      (bits, [bit, chars]) => (chars.includes(String.fromCharCode(char)) ? bits | bit : bits),
      0,
    ),
  );
}

export function isIn(char: number, charClass: CharClass): boolean {
  return char < Char.FirstNonAscii && ((CLASSES[char] as number) & charClass) !== 0;
}

export function isLetter(char: number): boolean {
  const lower = char | LOWER_CASE_BIT;
  return lower >= Char.LowerA && lower <= Char.LowerZ;
}

/** Whether `char` is, in either case, the letter at `index` of a lower-case word. */
export function isLetterOf(char: number, word: string, index: number): boolean {
  return (
    index < word.length && isLetter(char) && (char | LOWER_CASE_BIT) === word.charCodeAt(index)
  );
}
