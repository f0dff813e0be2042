// For a language that is not followed, such as Smarty, JSP, FreeMarker or Mako. Whatever is code in
// one of them counts as code here, and no edit may come near it unless it plainly prints a value.
import { skip } from '@x/html-core/spans';
import { findCode } from '@x/html-core/template-code';
import type { Dialect } from './dialect.js';
import { ANY_LANGUAGE } from './scanning/languages.js';
import { type Place, scanMarkup } from './scanning/markup.js';
import type { Scanner } from './scanning/scanner.js';

const PRINTS = /[$#]\{|\{\$|<[?%]=|\{\{\s*[\w$.]+\s*\}\}/y;
const BRACE = /[$#@*]?\{/y;
/** In a script, only what a script would not have. */
const BRACE_IN_SCRIPT = /\$\{|\{(?:[$/]|if\b|else|foreach\b|literal\b)/y;
const COMMENT = /\{\*/y;
const COMMENT_END = /\*\}/g;
const DIRECTIVE_TAG = /<\/?[#@%](?:"[^"<]*"|\([^()<]*\)|[^<>"(])*>/y;
const NESTED_TAG = /<\/?\w+:(?:"[^"<]*"|[^<>"])*>/y;
const DIRECTIVE_LINE =
  /(?<=^[\t ]*)(?:%|##|#(?:if|else|end|foreach|set)|@!?\w|(?:End|Else|Next)\b)[^\n\r]*/my;
const DIRECTIVE = /\B@[\w.]*\w(?![\w.:-]*=)(?: ?(?=\())?|@(?=\()/y;

export const unknown: Dialect = {
  scan(scanner) {
    const delimited = new Map(findCode(scanner.text).map(({ start, end }) => [start, end]));
    let isLost = false;
    scanMarkup(scanner.text, {
      codeAt(at, place) {
        if (isLost) return at;
        const end = delimited.get(at) ?? endOfCode(scanner, at, place);
        if (end === at) return at;
        // What is left is read as markup, so that an edit of it is refused and not missed.
        isLost =
          !delimited.has(at) &&
          place !== 'raw' &&
          end > at &&
          holdsMarkup(scanner.text.slice(at, end));
        if (isLost) return scanner.add(at, at + 1, 'unclosed');
        return scanner.add(at, end, scanner.match(PRINTS, at) ? 'output' : 'unknown');
      },
    });
  },
  special: /[{}@%]/g,
};

/** As the braces of JSX do. */
function holdsMarkup(code: string): boolean {
  return /^\{(?!\*)/.test(code) && /(?<![\w"'])<[A-Za-z][\w.-]*[\s/>]/.test(code);
}

function endOfCode(scanner: Scanner, at: number, place: Place): number {
  const { text } = scanner;
  if (!/[$#@*{<%EN]/.test(text.charAt(at))) return at;
  if (scanner.match(COMMENT, at)) return scanner.after(COMMENT_END, at);
  if (scanner.match(place === 'raw' ? BRACE_IN_SCRIPT : BRACE, at)) {
    return scanner.afterBrackets(text.indexOf('{', at), ANY_LANGUAGE);
  }
  if (text[at] === '<') {
    const end = skip(DIRECTIVE_TAG, text, at);
    return end > at || place === 'text' ? end : skip(NESTED_TAG, text, at);
  }
  if (place === 'raw') return at;
  const lineEnd = place === 'text' ? skip(DIRECTIVE_LINE, text, at) : at;
  if (lineEnd > at) return lineEnd;
  const end = skip(DIRECTIVE, text, at);
  return end > at && text[end] === '(' ? scanner.afterBrackets(end, ANY_LANGUAGE) : end;
}
