// https://svelte.dev/docs/svelte/basic-markup
import type { Element } from '@x/html-ast';
import { skip } from '@x/html-core/spans';
import { BRANCHES, CLOSES, CONTENT, type Dialect, OPENS, type Steps } from './dialect.js';
import { JAVASCRIPT } from './scanning/languages.js';
import {
  endOfText,
  isCapitalized,
  isPreprocessed,
  type Place,
  scanMarkup,
  type Tag,
} from './scanning/markup.js';
import type { Scanner } from './scanning/scanner.js';
import { isBlock, isEssential } from './vue.js';

const STEPS: Record<string, Steps> = { '#': OPENS, ':': BRANCHES };
const BLOCK_END = /\{\s*\/\w+\s*\}/y;
const COMMENT = /\/\/[^\n\r]*|\/\*[\s\S]*?(?:\*\/|$)/y;
/** `class="{[a, b]}"` is an array only as long as nothing joins it. */
const QUOTED_LIST = /(?<==["'])\{\s*[[{]/y;
const SIGN = /\{\s*([#:]|@const|@debug)/y;

export const svelte: Dialect = {
  scan(scanner) {
    const { text } = scanner;
    scanMarkup(text, {
      isComponent: isCapitalized,
      codeAt(at, place) {
        if (place === 'tag' && text[at] === '/')
          return scanner.add(at, skip(COMMENT, text, at), 'statement');
        return text[at] === '{' && place !== 'raw' && place !== 'comment'
          ? read(scanner, at, place)
          : at;
      },
      afterTag: (tag) =>
        isOwnScript(tag) || isPreprocessed(text, tag)
          ? scanner.add(tag.end, endOfText(text, tag), 'statement')
          : tag.end,
    });
  },
  special: /[{}]/g,
  isComponent: isCapitalized,
  binds(attribute, { tagName }) {
    if (tagName === 'textarea' && /^(?:bind:)?value$/.test(attribute)) return CONTENT;
    const name = /^bind:(.+)/.exec(attribute)?.[1];
    return /^(?:innerhtml|innertext|textcontent)$/.test(name ?? '') ? CONTENT : name;
  },
  governs: /^let:/,
  isEssential,
  isSealed: (element) =>
    /^svelte:(?:head|window|body|document|options|fragment|boundary)$/.test(element.tagName) ||
    (element.tagName === 'title' && isInHead(element)),
  isPinned: (element) =>
    isBlock(element) ||
    // The compiler implies no `<tbody>`.
    /^(?:tr|col)$/.test(element.tagName) ||
    /^svelte:(?:head|window|body|document|options|fragment)$/.test(element.tagName) ||
    isInHead(element) ||
    element.attributes.some(({ name }) => name === 'slot' || name.startsWith('animate:')),
};

function isInHead({ parent }: Element): boolean {
  return parent?.type === 'element' && parent.tagName === 'svelte:head';
}

function isOwnScript({ name, isEnd, isEmpty, attributes }: Tag): boolean {
  const isForPage = attributes.includes('type') || attributes.includes('src');
  return name === 'script' && !isEnd && !isEmpty && !isForPage;
}

function read(scanner: Scanner, start: number, place: Place): number {
  // By itself, the slash would begin a regular expression.
  const blockEnd = scanner.match(BLOCK_END, start)?.[0];
  if (blockEnd) return scanner.add(start, start + blockEnd.length, 'statement', CLOSES);
  const end = scanner.afterBrackets(start, JAVASCRIPT);
  const sign = scanner.match(SIGN, start)?.[1];
  if (sign) return scanner.add(start, end, 'statement', STEPS[sign]);
  const isWholeValue =
    place === 'bare'
      ? /[=\s]/.test(scanner.text.charAt(start - 1))
      : place === 'value' && scanner.match(QUOTED_LIST, start) !== null;
  return scanner.add(start, end, isWholeValue ? 'expression' : 'output');
}
