// The standard's "ASCII" operations, which leave every other character alone.
// https://infra.spec.whatwg.org/#strings
import { codeAt, lengthOf } from './engine.js';

const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  Space = 0x20,
  UpperA = 0x41,
  UpperZ = 0x5a,
}

/** Unlike `toLowerCase`, leaves all but A to Z alone. */
export function asciiLowerCase(text: string): string {
  // Names are nearly always in lower case already, and this loop finds that out faster.
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const char = codeAt(text, i);
    if (char >= Char.UpperA && char <= Char.UpperZ) {
      return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    }
  }
  return text;
}

/** Whether a code unit is whitespace. */
export function isWhitespace(char: number): boolean {
  if (char > Char.CarriageReturn) return char === Char.Space;
  return char === Char.LineFeed || char === Char.Tab || char >= Char.FormFeed;
}

/** Whether a text is empty or all whitespace. */
export function isBlank(text: string): boolean {
  return !/[^\t\n\f\r ]/.test(text);
}

/** The parts of a list such as `class` or `rel`. */
export function splitOnWhitespace(list: string): string[] {
  return list.match(/[^\t\n\f\r ]+/g) ?? [];
}

/** The same as a set, to write lists of names with. Mark a call at the top level as pure. */
export function words(list: string): ReadonlySet<string> {
  return new Set(splitOnWhitespace(list));
}
