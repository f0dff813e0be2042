// https://html.spec.whatwg.org/#escapingString
import { codeAt } from './engine.js';

const enum Char {
  DoubleQuote = 0x22,
  Ampersand = 0x26,
  LessThan = 0x3c,
  GreaterThan = 0x3e,
  NoBreakSpace = 0xa0,
}

const SHORT = 12;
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
  return isShortAndPlain(text) ? text : escapeMatches(text, IN_TEXT);
}

export function escapeAttributeValue(value: string): string {
  return isShortAndPlain(value) ? value : escapeMatches(value, IN_ATTRIBUTE_VALUE);
}

/** Most strings are a few characters long, and looking at each is faster than starting a search. */
function isShortAndPlain(text: string): boolean {
  const { length } = text;
  if (length > SHORT) return false;
  for (let i = 0; i < length; i++) {
    switch (codeAt(text, i)) {
      case Char.Ampersand:
      case Char.LessThan:
      case Char.GreaterThan:
      case Char.DoubleQuote:
      case Char.NoBreakSpace:
        return false;
    }
  }
  return true;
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
