import type { Source } from '../source.js';

const REFERENCES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
  '\r': '&#13;',
};
const IN_TEXT = /[&<>\r\n]/g;
const IN_QUOTES = { '"': /[&<>"\r\n]/g, "'": /[&<>'\r\n]/g };

/** For text where references are decoded. In a template, it must not open code either. */
export function escapeText(text: string, { newline, special, newCode }: Source): string {
  return newCode.around(text, 'text', (plain) => {
    const escaped = plain.replace(IN_TEXT, (character) => REFERENCES[character] ?? newline);
    return special ? escaped.replace(special, (sign) => `&#${sign.charCodeAt(0)};`) : escaped;
  });
}

/** For an attribute value between these quotes. */
export function escapeValue(value: string, quote: '"' | "'", { newline, newCode }: Source): string {
  return newCode.around(value, 'value', (plain) =>
    plain.replace(IN_QUOTES[quote], (character) => REFERENCES[character] ?? newline),
  );
}

/** For raw text and markup, in which the parser reads every kind of line end alike. */
export function withNewlines(text: string, newline: string): string {
  return text.replace(/\r\n?|\n/g, newline);
}
