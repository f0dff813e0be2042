// `text-transform`, since innerText gives the letters that are shown.
import type { Transform } from '@x/html-style/screen';

/** A lower-case letter that starts a word. An apostrophe between letters does not end one. */
const WORD_START = /(?<![\p{L}\p{N}\p{M}_\xad]|\p{L}['’·])\p{Ll}/gu;

/** The letters in the order of their italic forms. Unicode had an italic h before the others. */
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const GREEK = 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ';
const ALPHABETS: [letters: string, firstItalic: number][] = [
  ['h', 0x210e],
  [LATIN, 0x1d434],
  ['ıȷ', 0x1d6a4],
  [GREEK, 0x1d6e2],
];

/** `before` is the character that the text follows on its line. */
export function transformed(text: string, transform: Transform, before: string): string {
  switch (transform) {
    case 'none':
      return text;
    case 'uppercase':
      return text.toUpperCase();
    case 'lowercase':
      return text.toLowerCase();
    case 'capitalize':
      return (before + text).replace(WORD_START, capital).slice(before.length);
    case 'math-auto':
      return text.length === 1 ? italic(text) : text;
  }
}

/** A letter whose capital is two letters, such as ß, stays as it is. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** https://w3c.github.io/mathml-core/#italic-mappings */
function italic(letter: string): string {
  const alphabet = ALPHABETS.find(([letters]) => letters.includes(letter));
  return alphabet ? String.fromCodePoint(alphabet[1] + alphabet[0].indexOf(letter)) : letter;
}
