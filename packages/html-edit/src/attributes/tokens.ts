// Lists such as `class` and `rel`, changed so that the other tokens and the spaces stay as they are.
import type { Span } from '@x/html-ast';
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { applyChanges } from '@x/html-core/spans';
import type { Code } from '../dialects/dialect.js';
import { Blocks } from '../template/blocks.js';
import { wholeWords } from '../template/words.js';

/** The lists whose tokens mean the same in any letter case. */
const IGNORES_CASE = /* @__PURE__ */ words('rel rev sandbox blocking autocomplete sizes');

/** The value of the attribute `name`, and the template code in it. */
export interface List {
  name: string;
  value: string;
  code: readonly Code[];
}

export function withToken(list: List, token: string): string {
  const { value } = list;
  if (alwaysHas(list, token)) return value;
  return /[^\t\n\f\r ]/.test(value.slice(-1)) ? `${value} ${token}` : value + token;
}

export function withoutToken(list: List, token: string): string {
  const { value } = list;
  let kept = 0;
  let isFirst = true;
  const deletions = find(list, token).map(({ start, end }) => {
    // A token takes the space before it along, or at the start of the list the space after it.
    if (!isSpace(value[end]) && end < value.length && start > 0) return { start, end, text: '' };
    while (start > kept && isSpace(value[start - 1])) start--;
    isFirst &&= start === kept;
    while (isFirst && isSpace(value[end])) end++;
    kept = end;
    return { start, end, text: '' };
  });
  return applyChanges(value, deletions);
}

export function withTokenReplaced(list: List, old: string, token: string): string {
  const found = find(list, old);
  const isRespelled = found[0]?.start === find(list, token)[0]?.start;
  if (!isRespelled && alwaysHas(list, token)) return withoutToken(list, old);
  return applyChanges(
    list.value,
    found.map(({ start, end }) => ({ start, end, text: token })),
  );
}

/** One inside `{% if %}` is there only sometimes. */
function alwaysHas(list: List, token: string): boolean {
  const blocks = new Blocks(list.code);
  return find(list, token).some(({ end }) => blocks.isBalanced({ start: 0, end }));
}

function find({ name, value, code }: List, token: string): Span[] {
  const fold = IGNORES_CASE.has(name) ? asciiLowerCase : String;
  return wholeWords(value, code).filter(
    ({ start, end }) => fold(value.slice(start, end)) === fold(token),
  );
}

function isSpace(character = ''): boolean {
  return /[\t\n\f\r ]/.test(character);
}
