// https://drafts.csswg.org/css-style-attr/#syntax
import { asciiLowerCase, splitOnWhitespace } from '../ascii.js';
import { CLOSERS, decodeEscapes } from '../css.js';

/** `display: inline flex !important`, in lower case and with escapes decoded. */
export interface Declaration {
  property: string;
  /** The words of the value, with one space between them. */
  value: string;
  isImportant: boolean;
}

/** A bracket or semicolon, or what could hide one: a comment, a string, a bare URL or an escape. */
const PUNCTUATION =
  /[;()[\]{}]|\/\*.*?(?:\*\/|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|\burl\((?!\s*["'])[^)\\]*(?:\\.[^)\\]*)*\)?|\\./gis;
const IMPORTANT = / ?! ?important$/;

/** The declarations of some properties in a `style` attribute, in order. Values are not checked. */
export function declarationsOf(style: string, properties: { has(name: string): boolean }) {
  const found: Declaration[] = [];
  for (const text of split(style)) {
    const colon = text.indexOf(':');
    const property = colon === -1 ? '' : normalize(text.slice(0, colon));
    if (!properties.has(property)) continue;
    const written = normalize(text.slice(colon + 1));
    const value = written.replace(IMPORTANT, '');
    found.push({ property, value, isImportant: value !== written });
  }
  return found;
}

function normalize(text: string): string {
  const decoded = text.includes('\\') ? decodeEscapes(text) : text;
  return asciiLowerCase(splitOnWhitespace(decoded).join(' '));
}

/** Cuts at each semicolon that ends a declaration, and puts a space for each comment. */
function split(style: string): string[] {
  if (!/["'([{\\/]/.test(style)) return style.split(';');
  const declarations: string[] = [];
  const awaited: string[] = [];
  let text = '';
  let from = 0;
  for (const { 0: token, index } of style.matchAll(PUNCTUATION)) {
    const closer = CLOSERS[token];
    if (closer) awaited.push(closer);
    else if (token === awaited.at(-1)) awaited.pop();
    const isEnd = token === ';' && awaited.length === 0;
    if (!isEnd && !token.startsWith('/*')) continue;
    text += `${style.slice(from, index)} `;
    from = index + token.length;
    if (isEnd) {
      declarations.push(text);
      text = '';
    }
  }
  declarations.push(text + style.slice(from));
  return declarations;
}
