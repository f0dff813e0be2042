export const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  Space = 0x20,
  DoubleQuote = 0x22,
  Ampersand = 0x26,
  LessThan = 0x3c,
  GreaterThan = 0x3e,
  UpperA = 0x41,
  UpperZ = 0x5a,
  NoBreakSpace = 0xa0,
}

/** Unlike `toLowerCase`, leaves all but A to Z alone. */
export function asciiLowerCase(text: string): string {
  // Names are nearly always in lower case already, and this loop finds that out faster.
  for (let i = 0; i < text.length; i++) {
    const char = text.charCodeAt(i);
    if (char >= Char.UpperA && char <= Char.UpperZ) {
      return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    }
  }
  return text;
}

/** How many characters at the start of a text are whitespace. */
export function leadingWhitespace(text: string): number {
  const { length } = text;
  let count = 0;
  // Texts come in many of V8's representations, which makes `text.charCodeAt` a slow look-up.
  while (count < length && isWhitespace(String.prototype.charCodeAt.call(text, count))) count++;
  return count;
}

export function isAllWhitespace(text: string): boolean {
  return leadingWhitespace(text) === text.length;
}

function isWhitespace(char: number): boolean {
  return (
    char === Char.Space ||
    char === Char.LineFeed ||
    char === Char.Tab ||
    char === Char.FormFeed ||
    char === Char.CarriageReturn
  );
}
