// Lists such as `class` and `rel`, changed so that the other tokens and the spaces stay as they are.
import type { Span } from '@x/html-ast';
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { applyChanges } from '@x/html-core/spans';
import { findCode, maskCode } from '@x/html-core/template-code';
import { Blocks } from '../template/blocks.js';

/** The lists whose tokens mean the same in any letter case. */
const IGNORES_CASE = /* @__PURE__ */ words('rel rev sandbox blocking autocomplete sizes');

/** `list` is the value of the attribute `name`. */
export function withToken(list: string, name: string, token: string): string {
  const code = findCode(list);
  const blocks = new Blocks(list, code);
  // One inside `{% if %}` is there only sometimes.
  const isThere = find(list, code, name, token).some(({ end }) =>
    blocks.isBalanced({ start: 0, end }),
  );
  if (isThere) return list;
  return /[^\t\n\f\r ]/.test(list.slice(-1)) ? `${list} ${token}` : list + token;
}

export function withoutToken(list: string, name: string, token: string): string {
  let kept = 0;
  let isFirst = true;
  const deletions = find(list, findCode(list), name, token).map(({ start, end }) => {
    // A token takes the space before it along, or at the start of the list the space after it.
    if (!isSpace(list[end]) && end < list.length && start > 0) return { start, end, text: '' };
    while (start > kept && isSpace(list[start - 1])) start--;
    isFirst &&= start === kept;
    while (isFirst && isSpace(list[end])) end++;
    kept = end;
    return { start, end, text: '' };
  });
  return applyChanges(list, deletions);
}

/** Code that prints is part of the token that it touches, and other code parts tokens. */
function find(list: string, code: readonly Span[], name: string, token: string): Span[] {
  const masked = maskCode(list, code, ({ start, end }) => {
    const prints = /^(?:\{\{(?![#/^]|else)|\{!!|<[?%]=|<\?php\s+echo)/.test(list.slice(start, end));
    return (prints ? '\0' : ' ').repeat(end - start);
  });
  const fold = IGNORES_CASE.has(name) ? asciiLowerCase : String;
  return [...masked.matchAll(/[^\t\n\f\r ]+/g)]
    .filter(([found]) => fold(found) === fold(token))
    .map(({ index }) => ({ start: index, end: index + token.length }));
}

function isSpace(character = ''): boolean {
  return /[\t\n\f\r ]/.test(character);
}
