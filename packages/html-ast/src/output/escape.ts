// https://html.spec.whatwg.org/#escapingString

const IN_TEXT = /[&<>\u00A0]/g;
const IN_ATTRIBUTE_VALUE = /[&<>"\u00A0]/g;
const REFERENCES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\u00A0': '&nbsp;',
};

export function escapeText(text: string): string {
  return escapeMatches(text, IN_TEXT);
}

export function escapeAttributeValue(value: string): string {
  return escapeMatches(value, IN_ATTRIBUTE_VALUE);
}

/** Faster than `replace` with a function, which builds a match and makes a call for each. */
function escapeMatches(text: string, pattern: RegExp): string {
  let escaped = '';
  let from = 0;
  while (pattern.test(text)) {
    const at = pattern.lastIndex - 1;
    escaped += text.slice(from, at) + REFERENCES[text.charAt(at)];
    from = at + 1;
  }
  return from === 0 ? text : escaped + text.slice(from);
}
