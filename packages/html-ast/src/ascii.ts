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
  NoBreakSpace = 0xa0,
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
