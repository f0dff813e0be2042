import type { EditOptions } from '../types.js';

const REFERENCES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
  '\r': '&#13;',
  '{': '&#123;',
};
const IN_TEXT = /[&<>\r\n]/g;
const IN_TEMPLATE = /[&<>\r\n]|\{(?=[{%#!]|$)/g;
const IN_QUOTES = { '"': /[&<>"\r\n]/g, "'": /[&<>'\r\n]/g };

/** For text where references are decoded. In a template, it must not open code either. */
export function escapeText(
  text: string,
  { newline, options }: { newline: string; options: EditOptions },
): string {
  return text.replace(
    options.template ? IN_TEMPLATE : IN_TEXT,
    (character) => REFERENCES[character] ?? newline,
  );
}

/** For an attribute value between these quotes. */
export function escapeValue(value: string, quote: '"' | "'", newline: string): string {
  return value.replace(IN_QUOTES[quote], (character) => REFERENCES[character] ?? newline);
}

/** For raw text and markup, in which the parser reads every kind of line end alike. */
export function withNewlines(text: string, newline: string): string {
  return text.replace(/\r\n?|\n/g, newline);
}
