// Which words of a list such as `class` are whole, whichever way the template runs.
import type { Span } from '@x/html-ast';
import { BRANCHES, CLOSES, type Code, OPENS } from '../dialects/dialect.js';
import { trimsAfter, trimsBefore } from './trimming.js';

const WORD_OR_SPACE = /[^\t\n\f\r ]+|([\t\n\f\r ]+)/g;
/** The strings that `{{ on ? ' open' : '' }}` and its like can print, or the sign before anything else. */
const RESULT = /(?:^\{\{-?|\s\?(?!>)|[\s'"]:|&&|\becho|\belse|\bthen)\s*(?:(["'])(.*?)\1|(?=\S))/g;

interface Part extends Span {
  /** `apart` is code that prints a space first, or nothing. */
  role: 'word' | 'space' | 'output' | 'apart' | 'open' | 'branch' | 'close' | 'silent';
}

/** `code` counts in the offsets of `list`. In `a{{ b }} c{% if d %} e{% endif %}`, these are c and e. */
export function wholeWords(list: string, code: readonly Code[]): Span[] {
  const parts: Part[] = [];
  let from = 0;
  for (const each of [...code, undefined]) {
    for (const { index, 0: found, 1: space } of list
      .slice(from, each?.start)
      .matchAll(WORD_OR_SPACE)) {
      const start = from + index;
      const end = start + found.length;
      if (space && (trimsAfter(list, start) || trimsBefore(list, end))) continue;
      parts.push({ start, end, role: space ? 'space' : 'word' });
    }
    if (each === undefined) break;
    parts.push({ start: each.start, end: each.end, role: roleOf(list, each) });
    from = each.end;
  }
  const joined = new Set([...touched(parts, 'open'), ...touched(parts.toReversed(), 'close')]);
  return parts.filter((part) => part.role === 'word' && !joined.has(part));
}

function roleOf(list: string, { start, end, kind, steps }: Code): Part['role'] {
  if (steps === OPENS) return 'open';
  if (steps === CLOSES) return 'close';
  if (steps === BRANCHES) return 'branch';
  if (kind === 'statement' || kind === 'unknown') return 'silent';
  const results = [...list.slice(start, end).matchAll(RESULT)].filter(
    ({ index, 1: quote }) => index > 0 || quote,
  );
  const isApart =
    results.length > 0 && results.every(({ 2: text }) => /^(?: |$)/.test(text ?? '?'));
  return isApart ? 'apart' : 'output';
}

/** The words that can follow other output directly. Blocks begin with `enters`, in this order. */
function touched(parts: readonly Part[], enters: 'open' | 'close'): Part[] {
  const words: Part[] = [];
  const blocks: { before: boolean; after: boolean }[] = [];
  let touches = false;
  for (const [index, part] of parts.entries()) {
    const { role } = part;
    const block = blocks.at(-1);
    if (role === 'word' && touches) words.push(part);
    if (role === 'word' || role === 'output') touches = true;
    else if (role === 'space') touches = false;
    else if (role === 'apart') touches = enters === 'open';
    else if (role === enters) {
      // Two blocks side by side are most often alternatives.
      if (parts[index - 1]?.role === (enters === 'open' ? 'close' : 'open')) touches = false;
      blocks.push({ before: touches, after: false });
    } else if (role === 'branch' && block) {
      block.after ||= touches;
      touches = block.before;
    } else if (role !== 'silent') touches = blocks.pop()?.after || touches;
  }
  return words;
}
