import { codeAt } from '@x/internal/engine';

const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  Space = 0x20,
}

/** How many characters at the start of a text are whitespace. */
export function leadingWhitespace(text: string): number {
  const { length } = text;
  let count = 0;
  while (count < length && isWhitespace(codeAt(text, count))) count++;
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
