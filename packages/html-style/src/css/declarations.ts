// https://drafts.csswg.org/css-style-attr/#syntax
import { asciiLowerCase } from '@x/html-core/ascii';
import { CLOSERS, decodeEscapes } from './syntax.js';

/** `display: inline flex !important`, in lower case and with escapes decoded. */
export interface Declaration {
  property: string;
  /** The words of the value, with one space between them. */
  value: string;
  isImportant: boolean;
}

/** A bracket or semicolon, or what could hide one: a comment, a string, a bare URL or an escape. */
const PUNCTUATION = /[;()[\]{}"']|\/\*.*?(?:\*\/|$)|\burl\((?!\s*["'])|\\./gis;

/** By what starts a string or a bare URL: what ends it, or an escape on the way. */
const ENDS: Record<string, RegExp> = { '"': /["\n]|\\./gs, "'": /['\n]|\\./gs, 'url(': /\)|\\./gs };

const PLAIN_WORD = /^ ?([a-z-]+)$/;
const IMPORTANT = / ?! ?important$/;

/** Brackets this deep are taken never to close, which bounds the memory needed. */
const MAX_NESTING = 1024;

/** Passes on the declarations of some properties in a `style` attribute. Values are not checked. */
export function eachDeclaration(
  style: string,
  properties: { has(name: string): boolean },
  use: (declaration: Declaration) => void,
): void {
  split(style, (text) => {
    const colon = text.indexOf(':');
    const property = colon === -1 ? '' : normalize(text.slice(0, colon));
    if (!properties.has(property)) return;
    const written = normalize(text.slice(colon + 1));
    const value = written.replace(IMPORTANT, '');
    use({ property, value, isImportant: value !== written });
  });
}

function normalize(text: string): string {
  const plain = PLAIN_WORD.exec(text)?.[1];
  if (plain !== undefined) return plain;
  const spaced = decodeEscapes(text).replace(/[\t\n\f\r ]+/g, ' ');
  return asciiLowerCase(spaced.replace(/^ | $/g, ''));
}

/** Cuts at each semicolon that ends a declaration, and puts a space for each comment. */
function split(style: string, use: (text: string) => void): void {
  const awaited: string[] = [];
  let text = '';
  let from = 0;
  PUNCTUATION.lastIndex = 0;
  for (let found = PUNCTUATION.exec(style); found; found = PUNCTUATION.exec(style)) {
    const { 0: token, index } = found;
    const end = ENDS[asciiLowerCase(token)];
    if (token === ';' && awaited.length === 0) {
      use(text + style.slice(from, index));
      text = '';
      from = index + 1;
    } else if (token.startsWith('/*')) {
      text += `${style.slice(from, index)} `;
      from = index + token.length;
    } else if (end) {
      PUNCTUATION.lastIndex = skipTo(end, style, index + token.length);
    } else if (token === awaited.at(-1)) {
      awaited.pop();
    } else if (CLOSERS[token] && awaited.push(CLOSERS[token]) > MAX_NESTING) {
      return;
    }
  }
  use(text + style.slice(from));
}

function skipTo(end: RegExp, style: string, from: number): number {
  end.lastIndex = from;
  for (let found = end.exec(style); found; found = end.exec(style)) {
    if (!found[0].startsWith('\\')) return end.lastIndex;
  }
  return style.length;
}
