// Where the pieces of C# end that Razor takes after an `@`.
import { skip } from '@x/html-core/spans';
import { C_SHARP } from './languages.js';
import { NOT_FOUND, type Scanner } from './scanner.js';

/** What continues a statement after its block. */
export const NEXT_CLAUSE =
  /\s*(?:(?:\/\/[^\n]*\n|@\*[^*]*\*@)\s*)*(?:else\s*(?:\{|if\b|\/\/)|catch\s*[({]|finally\s*\{|while\s*\([^\n]*\)\s*;)/y;

const NAME = /@(?:await[\t ]+)?[\p{L}_][\p{L}\d_]*/uy;
const MEMBER = /[?!]?\.[\p{L}_][\p{L}\d_]*/uy;
const BRACKET = /\(|[?!]?\[/y;
const COMMENT = /\/\/[^\n\r]*|#[a-z][^\n\r]*|\/\*[\s\S]*?(?:\*\/|$)|@\*[\s\S]*?(?:\*@|$)/y;
const LABEL = /(?:case|default)\b/y;

/** `@(a + b)` or `@user.Names[0].Trim()`. Gives `start` if there is none. */
export function endOfExpression(scanner: Scanner, start: number): number {
  const { text } = scanner;
  if (text[start + 1] === '(') return scanner.afterBrackets(start + 1, C_SHARP);
  let end = skip(NAME, text, start);
  while (end > start) {
    const afterBracket = skip(BRACKET, text, end);
    const next =
      afterBracket > end
        ? scanner.afterBrackets(afterBracket - 1, C_SHARP)
        : skip(MEMBER, text, end);
    if (next === end) break;
    end = next;
  }
  return end;
}

/** A comment, a `}`, or all up to the next `;`, `{` or colon of a `case`. Markup may follow each. */
export function endOfStatement(scanner: Scanner, start: number): number {
  const { text } = scanner;
  if (text[start] === '}') return start + 1;
  if (scanner.match(COMMENT, start)) return COMMENT.lastIndex;
  const isLabel = scanner.match(LABEL, start) !== null;
  for (let token = scanner.match(C_SHARP, start); token !== null; ) {
    const { 0: found, index } = token;
    if (found === '}') return start + text.slice(start, index).trimEnd().length;
    if (found === ';' || found === '{' || (found === ':' && isLabel)) return index + 1;
    // `@<p>…</p>` is markup as a value.
    if (found === '@' && text[index + 1] === '<') return index + 1;
    const next = found === '(' ? scanner.afterBrackets(index, C_SHARP) : index + found.length;
    token = next === NOT_FOUND ? null : scanner.match(C_SHARP, next);
  }
  return NOT_FOUND;
}

/** `@if (a) { … } else { … }`, with whatever is inside. */
export function endOfWholeBlock(scanner: Scanner, start: number): number {
  let end = start;
  do {
    end = endOfStatement(scanner, end);
    if (scanner.text[end - 1] === '{') end = scanner.afterBrackets(end - 1, C_SHARP);
  } while (end !== NOT_FOUND && scanner.match(NEXT_CLAUSE, end));
  return end;
}
