import { DecodingMode, decodeHTML, HtmlEntityDecoder } from 'entities/decode';
import { Char, CharClass, isIn } from '../characters.js';
import { numericReferenceError } from './code-points.js';
import type { ErrorCode } from './messages.js';

/** An error in the reference that begins at `start`, noticed at `at`. Both index the text. */
type Report = (code: ErrorCode, start: number, at: number) => void;

/**
 * Finds the errors in the character references of a text or an attribute value, as written.
 * https://html.spec.whatwg.org/#character-reference-state
 */
export function findReferenceErrors(text: string, inAttribute: boolean, report: Report): void {
  let start = text.indexOf('&');
  if (start < 0) return;

  const codes: ErrorCode[] = [];
  const decoder = new HtmlEntityDecoder(() => {}, {
    missingSemicolonAfterCharacterReference() {
      codes.push('missing-semicolon-after-character-reference');
    },
    absenceOfDigitsInNumericCharacterReference(length: number) {
      report('absence-of-digits-in-numeric-character-reference', start, start + length);
    },
    validateNumericCharacterReference(codePoint: number) {
      const code = numericReferenceError(codePoint);
      if (code !== null) codes.push(code);
    },
  });

  for (; start >= 0; start = text.indexOf('&', start + 1)) {
    decoder.startEntity(inAttribute ? DecodingMode.Attribute : DecodingMode.Legacy);
    let length = decoder.write(text, start + 1);
    if (length < 0) length = decoder.end();
    for (const code of codes.splice(0)) report(code, start, start + length);
    if (length === 0) ambiguousAmpersand(text, start, report);
  }
}

/** https://html.spec.whatwg.org/#ambiguous-ampersand-state */
function ambiguousAmpersand(text: string, start: number, report: Report): void {
  let end = start + 1;
  while (isIn(text.charCodeAt(end), CharClass.Alphanumeric)) end++;
  if (end === start + 1 || text.charCodeAt(end) !== Char.Semicolon) return;
  // In an attribute, `&noti;` begins with the known `&not`, and is left as text without an error.
  const written = text.slice(start, end);
  if (decodeHTML(written) === written) report('unknown-named-character-reference', start, end);
}
