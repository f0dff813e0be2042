// https://handlebarsjs.com/guide/expressions.html, and Mustache.
import { BRACES } from './client.js';
import { BRANCHES, CLOSES, type Dialect, OPENS } from './dialect.js';
import { isPascalCase } from './scanning/markup.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const LONG_COMMENT_END = /--~?\}\}/g;
const COMMENT_END = /\}\}/g;
const END = /"[^"\n]*"|(?<!\w)'[^'\n]*'|(\}~?\}\}{0,2})/g;
const SIGN = /^\{{2,4}~?\s*(?:(else\b|\^\s*~?\})|([#^])|(\/)|!)/;

export const handlebars: Dialect = {
  scan: (scanner) =>
    scanner.each(/\{\{/g, (_, start) => readMustache(scanner, start, endOf(scanner, start))),
  special: BRACES,
  // Ember's.
  isComponent: isPascalCase,
};

function endOf(scanner: Scanner, start: number): number {
  const comment = scanner.match(/\{\{~?!(--)?/y, start);
  return scanner.after(comment ? (comment[1] ? LONG_COMMENT_END : COMMENT_END) : END, start + 2);
}

export function readMustache(scanner: Scanner, start: number, end: number): number {
  if (end === NOT_FOUND) return start;
  const code = scanner.text.slice(start, end);
  // After `{{=<% %>=}}`, code has other delimiters.
  if (/^\{\{=.+=\}\}$/.test(code)) return scanner.add(start, end, 'unclosed');
  const [sign, branches, opens, closes] = SIGN.exec(code) ?? [];
  const isRawBlock = !sign && code.startsWith('{{{{');
  const steps = branches ? BRANCHES : opens || isRawBlock ? OPENS : closes ? CLOSES : '';
  return scanner.add(start, end, sign ? 'statement' : 'output', steps);
}
