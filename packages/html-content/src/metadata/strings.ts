// Letters are told here without `\p{L}`, which takes milliseconds to compile wherever it stands.

/** Spaces, punctuation, symbols and emoji. */
const NOT_LETTERS =
  /[\0-/:-@[-`{-¿×÷ʼ،؛؟۔।॥\u2000-\u2bff\u3000-\u3004\u3008-\u3020・ㅣ\ufe30-\ufe6f！-／：-＠［-｀｛-･\u{1f000}-\u{1faff}]+/gu;

/** For comparing: only letters and digits, in lower case, with one space between words. */
export function fold(text: string): string {
  // Most texts are in ASCII, for which this is several times faster.
  if (!/[^\0-~]/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim();
  return text.replace(NOT_LETTERS, ' ').normalize('NFKC').toLowerCase().trim();
}

/** The same without spaces, so that "Kitchen Notes" is like "kitchen-notes" and "KitchenNotes". */
export function squash(text: string): string {
  return fold(text).replaceAll(' ', '');
}

export function hasLetter(text: string): boolean {
  return /[^\d ]/.test(fold(text));
}

export function startsWithCapital(word: string): boolean {
  return word.charAt(0) !== word.charAt(0).toLowerCase();
}

/** In a script without capitals, no word does. */
export function startsWithSmall(word: string): boolean {
  return word.charAt(0) !== word.charAt(0).toUpperCase();
}

/** Without any of these characters at its ends. A pattern for that would backtrack. */
export function trimmed(text: string, characters: string): string {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text.charAt(start))) start++;
  while (end > start && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}
