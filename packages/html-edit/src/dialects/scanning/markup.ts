// Follows tags as a component's compiler does: names keep their letter case, `<x/>` is empty, and
// what is code depends on the place.
import type { Span } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { VOID } from '@x/html-core/elements';
import { textModeOf } from '@x/html-core/parsing';
import { skip } from '@x/html-core/spans';

/** `tag` is between attributes or in a name, `bare` in a value without quotes, and `rcdata` in a title. */
export type Place = 'text' | 'tag' | 'value' | 'bare' | 'comment' | 'raw' | 'rcdata';

/** A start tag, an end tag, or a comment, which counts as an empty element without a name. */
export interface Tag extends Span {
  name: string;
  isEnd: boolean;
  /** Void or self-closed. */
  isEmpty: boolean;
  attributes: string[];
}

/** Each method returns where to go on, which is the offset that it was given if it read nothing. */
export interface Syntax {
  codeAt?(at: number, place: Place): number;
  /** `at` is after the quote that opens a value of `attribute`, if there is one. */
  valueAt?(at: number, attribute: string, quote: string): number;
  afterTag?(tag: Tag): number;
  isComponent?(name: string): boolean;
}

const TAG_START = /<\/?[A-Za-z][^\t\n\f\r />{@]*/y;
const SPACE = /[\t\n\f\r ]*/y;
const VALUE_ENDS: Record<string, RegExp> = { '"': /"/y, "'": /'/y, '': /[\t\n\f\r >]|\/>/y };

export function scanMarkup(text: string, syntax: Syntax): void {
  for (let at = 0; at < text.length; ) {
    const afterCode = syntax.codeAt?.(at, 'text') ?? at;
    const tag = afterCode === at && text[at] === '<' ? readTag(text, at, syntax) : null;
    if (tag === null) {
      at = Math.max(afterCode, at + 1);
      continue;
    }
    at = syntax.afterTag?.(tag) ?? tag.end;
    if (at > tag.end || tag.isEnd || tag.isEmpty || syntax.isComponent?.(tag.name)) continue;
    const mode = textModeOf(asciiLowerCase(tag.name));
    if (mode === 'data') continue;
    at = readUntil(text, at, endTagOf(tag.name), mode === 'rcdata' ? mode : 'raw', syntax);
  }
}

/** A pattern for the start of an end tag. */
function endTagOf(name: string, flags = 'iy'): RegExp {
  return new RegExp(`</${name.replace(/\W/g, '.')}(?=[\\t\\n\\f\\r />])`, flags);
}

/** Where the content of an element ends, if it holds no markup. */
export function endOfText(text: string, { name, end }: Tag): number {
  const pattern = endTagOf(name, 'gi');
  pattern.lastIndex = end;
  return pattern.exec(text)?.index ?? text.length;
}

/** `<style lang="scss">` and `<template lang="pug">`, whose content is code. */
export function isPreprocessed(text: string, { start, end, isEmpty }: Tag): boolean {
  return (
    !isEmpty &&
    /^<(?:style|template)\s(?:.*\s)?lang=(?!["']?(?:html|css|postcss)\b)/s.test(
      text.slice(start, end),
    )
  );
}

/** The rule of Vue, Svelte and Astro: `<Card>` and `<ui.card>`. */
export function isCapitalized(name: string): boolean {
  return /^[A-Z]|\./.test(name);
}

/** `<Card>`, in a language where `<TABLE>` is still HTML. */
export function isPascalCase(name: string): boolean {
  return /^[A-Z]/.test(name) && /[a-z]/.test(name);
}

function readTag(text: string, start: number, syntax: Syntax): Tag | null {
  if (text.startsWith('<!--', start)) {
    const end = skip(/-->/y, text, readUntil(text, start + 2, /-->/y, 'comment', syntax));
    return { start, end, name: '', isEnd: false, isEmpty: true, attributes: [] };
  }
  let at = skip(TAG_START, text, start);
  if (at === start) return null;
  const isEnd = text[start + 1] === '/';
  const name = text.slice(start + (isEnd ? 2 : 1), at);
  const attributes: string[] = [];
  while (at < text.length && text[at] !== '>') {
    const nameEnd = readUntil(text, at, /[\t\n\f\r />=]/y, 'tag', syntax);
    if (nameEnd === at) {
      at = Math.max(syntax.codeAt?.(at, 'tag') ?? at, at + 1);
      continue;
    }
    const attribute = text.slice(at, nameEnd);
    attributes.push(attribute);
    at = skip(SPACE, text, nameEnd);
    if (text[at] === '=') at = readValue(text, skip(SPACE, text, at + 1), attribute, syntax);
  }
  const isVoid = VOID.has(asciiLowerCase(name)) && !syntax.isComponent?.(name);
  const isEmpty = isVoid || text[at - 1] === '/';
  return { start, end: Math.min(at + 1, text.length), name, isEnd, isEmpty, attributes };
}

function readValue(text: string, start: number, attribute: string, syntax: Syntax): number {
  const quote = text[start] === '"' || text[start] === "'" ? text.charAt(start) : '';
  const inside = start + quote.length;
  const from = syntax.valueAt?.(inside, attribute, quote) ?? inside;
  const place = quote === '' ? 'bare' : 'value';
  return readUntil(text, from, VALUE_ENDS[quote] as RegExp, place, syntax) + quote.length;
}

/** Where the value that begins at `start` ends, if its quotes mean what they do in HTML. */
export function endOfValue(text: string, start: number, quote: string): number {
  return readUntil(text, start, VALUE_ENDS[quote] as RegExp, 'value', {});
}

function readUntil(text: string, from: number, end: RegExp, place: Place, syntax: Syntax): number {
  let at = from;
  while (at < text.length && skip(end, text, at) === at) {
    at = Math.max(syntax.codeAt?.(at, place) ?? at, at + 1);
  }
  return at;
}
