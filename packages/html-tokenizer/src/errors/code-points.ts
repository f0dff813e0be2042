// Which code points are errors, written directly or as a numeric reference.
import type { ErrorCode } from './messages.js';

/** Controls other than whitespace, lone surrogates and noncharacters. */
export const FORBIDDEN = /(?![\t\n\f\r])[\p{Control}\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;

/**
 * The error for a character that `FORBIDDEN` matched.
 * https://html.spec.whatwg.org/#preprocessing-the-input-stream
 */
export function inputError(char: string): ErrorCode {
  if (char === '\0') return 'unexpected-null-character';
  if (/\p{Control}/u.test(char)) return 'control-character-in-input-stream';
  return /\p{Surrogate}/u.test(char) ? 'surrogate-in-input-stream' : 'noncharacter-in-input-stream';
}

/** https://html.spec.whatwg.org/#numeric-character-reference-end-state */
export function numericReferenceError(codePoint: number): ErrorCode | null {
  if (codePoint === 0) return 'null-character-reference';
  if (codePoint > 0x10ffff) return 'character-reference-outside-unicode-range';
  const char = String.fromCodePoint(codePoint);
  if (/\p{Surrogate}/u.test(char)) return 'surrogate-character-reference';
  if (/\p{Noncharacter_Code_Point}/u.test(char)) return 'noncharacter-character-reference';
  return /(?![\t\n\f])\p{Control}/u.test(char) ? 'control-character-reference' : null;
}
