// What selectors and style attributes share of CSS's syntax.
// https://drafts.csswg.org/css-syntax/#tokenization

/** The source of a pattern for one escape, such as `\:` or `\31 `. */
export const ESCAPE = '\\\\(?:[\\da-fA-F]{1,6}(?:\\r\\n|[ \\t\\n\\r\\f])?|[^\\n\\r\\f]|$)';

const ESCAPES = /* @__PURE__ */ new RegExp(ESCAPE, 'g');

/** The bracket that closes each one that opens a block. */
export const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** A name or a string with its escapes replaced by what they stand for. */
export function decodeEscapes(text: string): string {
  return text.replace(ESCAPES, decodeEscape).replaceAll('\0', '\ufffd');
}

function decodeEscape(written: string): string {
  if (!/^\\[\da-f]/i.test(written)) return written.slice(1) || '\ufffd';
  const code = Number.parseInt(written.slice(1), 16);
  const isScalar = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isScalar ? String.fromCodePoint(code) : '\ufffd';
}
