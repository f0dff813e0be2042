import { isWhitespace } from '@x/html-core/ascii';
import { codeAt } from '@x/html-core/engine';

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
