// MathML shows a one-letter <mi> as its italic form, and innerText gives what is shown.
// https://w3c.github.io/mathml-core/#italic-mappings
import type { Text } from '@x/html-ast';
import { keyword, parentElement } from '../elements.js';

/** The letters in the order of their italic forms. Unicode had an italic h before the others. */
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const GREEK = 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ';
const ALPHABETS: [letters: string, firstItalic: number][] = [
  ['h', 0x210e],
  [LATIN, 0x1d434],
  ['ıȷ', 0x1d6a4],
  [GREEK, 0x1d6e2],
];

/** The text of a node as the default styles transform it. */
export function transformed(node: Text): string {
  const { text } = node;
  const parent = text.length === 1 ? parentElement(node) : null;
  if (parent?.tagName !== 'mi' || parent.namespace !== 'math') return text;
  if (keyword(parent, 'mathvariant') === 'normal') return text;
  const alphabet = ALPHABETS.find(([letters]) => letters.includes(text));
  return alphabet ? String.fromCodePoint(alphabet[1] + alphabet[0].indexOf(text)) : text;
}
