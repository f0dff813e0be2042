// Lists such as `class` and `rel`, changed so that the other tokens and the spaces stay as they are.
import type { Span } from '@x/html-ast';
import { asciiLowerCase, words } from '@x/html-core/ascii';
import { applyChanges } from '@x/html-core/spans';
import type { Code } from '../dialects/dialect.js';
import { Blocks } from '../template/blocks.js';
import { trimsAfter, trimsBefore } from '../template/trimming.js';
import { wholeWords } from '../template/words.js';

/** The lists whose tokens mean the same in any letter case. */
const IGNORES_CASE = /* @__PURE__ */ words('rel rev sandbox blocking autocomplete sizes');

/** The value of the attribute `name`, and the template code in it. */
export interface List {
  name: string;
  value: string;
  code: readonly Code[];
}

/** Null if the template would drop the space between the token and the rest. */
export function withToken(list: List, token: string): string | null {
  const { value, code } = list;
  if (alwaysHas(list, token)) return value;
  const end = value.trimEnd().length;
  if (code.at(-1)?.end === end && trimsAfter(value, end)) {
    return trimsBefore(value, value.search(/\S/)) ? null : `${token} ${value}`;
  }
  // PHP drops a line break after `?>`, and so do others.
  const needsSpace = code.at(-1)?.end === end ? /[^\t ]/ : /[^\t\n\f\r ]/;
  return needsSpace.test(value.slice(-1)) ? `${value} ${token}` : value + token;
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
