// A value that is all one conditional, as in `{% if a %}/b.png{% else %}/c.png{% endif %}`.
import type { Span } from '@x/html-ast';
import type { CodeSpan } from '@x/html-core/markup';
import { overlapping } from '@x/html-core/spans';
import { trimSpan } from '@x/html-core/url-syntax';
import { readAroundCode } from './placeholders.js';
import type { Part, Reader } from './syntax/part.js';

/** The body of a loop, or of a block with a filter, is not printed just once and as it is. */
const CONDITION = /^(?:<\?php)?\W*(?:if|unless)\b/i;
/** PHP can print in the same piece of code, and the branch is then only a part of the value. */
const PRINTS = /\b(?:echo|printf?)\b/;
/** Each level scans its code again. */
const MAX_DEPTH = 8;

/** The URLs in a text of a template. Each branch of a conditional is read as a value of its own. */
export function* readBranches(
  text: string,
  read: Reader,
  code: CodeSpan[],
  depth = 0,
): Generator<Part> {
  const branches = depth < MAX_DEPTH ? branchesOf(text, code) : null;
  if (branches === null) return yield* readAroundCode(text, read, code);
  for (const branch of branches) {
    const inside = overlapping(code, branch).map((each) => shift(each, -branch.start));
    for (const part of readBranches(
      text.slice(branch.start, branch.end),
      read,
      inside,
      depth + 1,
    )) {
      if (part.raw !== '') yield shift(part, branch.start);
    }
  }
}

/** Null unless one conditional spans the whole text. */
function branchesOf(text: string, code: readonly CodeSpan[]): Span[] | null {
  const whole = trimSpan(text, { start: 0, end: text.length });
  const [first, ...rest] = code;
  const textOf = ({ start, end }: Span) => text.slice(start, end);
  if (first?.start !== whole.start || first.steps !== '(') return null;
  if (!CONDITION.test(textOf(first)) || PRINTS.test(textOf(first))) return null;
  const branches: Span[] = [];
  let start = first.end;
  let depth = 0;
  for (const each of rest) {
    const { steps } = each;
    if (depth > 0 || !steps.includes(')')) {
      for (const step of steps) depth += step === '(' ? 1 : -1;
      if (depth < 0) return null;
      continue;
    }
    if (PRINTS.test(textOf(each))) return null;
    branches.push({ start, end: each.start });
    if (steps !== ')(') return steps === ')' && each.end === whole.end ? branches : null;
    start = each.end;
  }
  return null;
}

function shift<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}
