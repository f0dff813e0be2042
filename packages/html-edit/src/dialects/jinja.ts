// Jinja, Django, Twig and Liquid share their delimiters, and end a block with `end` and its name.
// https://jinja.palletsprojects.com/en/stable/templates/
import { words } from '@x/html-core/ascii';
import { BRACES } from './client.js';
import { BRANCHES, CLOSES, type Dialect, OPENS, type Steps } from './dialect.js';
import { EXPRESSION } from './scanning/languages.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const BRANCH_WORDS = /* @__PURE__ */ words('elif else elseif elsif empty plural pluralize when');
/** Their bodies are not markup. */
const OPAQUE = /* @__PURE__ */ words('comment doc javascript schema stylesheet');
/** Their bodies hold no code. */
const VERBATIM = /* @__PURE__ */ words('raw verbatim');
/** Forms without a body, of tags that can have one. */
const INLINE = /^(?:set\s[^=|]*=|block\s+\w+\s+(?!scoped|required)[^\s%~-]|trans\s+["'])|\/\s*%\}$/;
/** Django reads a comment only within a line, so its files may have `@media a{#b{` in them. */
const OPENER = /\{(?:[{%]|#(?![\w.-]{1,99}\{[a-z]))/g;
const FIRST_WORD = /^\{%[-+~]?\s*(\w*)/;
const CLOSERS: Record<string, RegExp> = { '{': /\}\}/g, '%': /%\}/g, '#': /#\}/g };
const ENDS = /* @__PURE__ */ endTags(OPAQUE, VERBATIM);

/** Jinja, Django and Twig. A string may hold a closer. */
export const jinja: Dialect = {
  scan: (scanner) =>
    scanner.each(OPENER, (_, start) => readTag(scanner, start, endOfCode(scanner, start))),
  special: BRACES,
};

/** In Liquid, the first closer ends the code, and `{#` is text. */
export const liquid: Dialect = {
  scan: (scanner) =>
    scanner.each(/\{[{%]/g, (_, start) => readTag(scanner, start, firstCloser(scanner, start))),
  special: BRACES,
};

function endTags(...lists: ReadonlySet<string>[]): Map<string, RegExp> {
  const endOf = (word: string) => new RegExp(`\\{%[-+~]?\\s*end${word}\\b[^%{]*%\\}`, 'g');
  return new Map(lists.flatMap((list) => [...list].map((word) => [word, endOf(word)] as const)));
}

function firstCloser(scanner: Scanner, start: number): number {
  return scanner.after(CLOSERS[scanner.text.charAt(start + 1)] as RegExp, start + 2);
}

/** The first closer that is in no string and closes no other brace. */
export function endOfCode(scanner: Scanner, start: number): number {
  const { text } = scanner;
  const first = firstCloser(scanner, start);
  if (first === NOT_FOUND || text[start + 1] === '#') return first;
  // Django has no such rule, so there a quote may stay open.
  const line = text.slice(start + 2, first - 2).replace(/"[^"]*"|'[^']*'/g, '');
  if (!/\{|(?<!\w)["']/.test(line)) return first;
  const end = scanner.afterBrackets(start, EXPRESSION);
  return end > first && text.endsWith(text.slice(first - 2, first), end) ? end : first;
}

/** Records the code from `start` to `end`, with its body if that is not markup. */
export function readTag(scanner: Scanner, start: number, end: number): number {
  if (end === NOT_FOUND) return start;
  const code = scanner.text.slice(start, end);
  if (code[1] !== '%') return scanner.add(start, end, code[1] === '#' ? 'statement' : 'output');

  const [opener = '', word = ''] = FIRST_WORD.exec(code) ?? [];
  const ender = ENDS.get(word);
  const bodyEnd = ender ? scanner.after(ender, end) : NOT_FOUND;
  if (bodyEnd !== NOT_FOUND) {
    if (OPAQUE.has(word)) return scanner.add(start, bodyEnd, 'statement');
    scanner.add(start, end, 'statement', OPENS);
    return scanner.add(scanner.text.lastIndexOf('{%', bodyEnd - 2), bodyEnd, 'statement', CLOSES);
  }
  const steps = stepsOf(scanner, word, code.slice(opener.length - word.length));
  const prints = steps === '' && !/^(?:set|assign|load|do|)$/.test(word);
  return scanner.add(start, end, prints ? 'output' : 'statement', steps);
}

function stepsOf(scanner: Scanner, word: string, code: string): Steps {
  // Libraries of components write `{% /card %}`.
  if (word.startsWith('end') || /^\/\w/.test(code)) return CLOSES;
  if (BRANCH_WORDS.has(word)) return BRANCHES;
  const hasBody = word === 'if' || word === 'for' || (word !== '' && scanner.hasEnd(word));
  return hasBody && !INLINE.test(code) ? OPENS : '';
}
