// Which code opens or closes a block, as `{% if %}` and `<?php } ?>` do. No language is parsed. A
// wrong guess leaves a block open or closes one too many, and so leads to a refusal, not to damage.
import type { Span } from '@x/html-ast';
import { countBelow } from '@x/html-core/offsets';

/** What some code does to the blocks, in order: `(` opens one and `)` closes one. */
type Steps = string;

const BRANCH = ')(';
const BRANCH_WORD = /^(?:else|elif|elsif|elseif|when|empty|plural|rescue|ensure)$/;
/** The first word, with the sign of a Mustache section if it has one. */
const FIRST_WORD = /^(?:\{\{|\{%|<%)[-+~=_]*\s*([#^/](?!\*))?[>*]?\s*(\w*)/;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\/\*.*?(?:\*\/|$)|\/\/[^\n\r]*/gs;
const PHP_STEP =
  /(\{|\b(?:if|for|foreach|while|switch)\s*:)|(\}|\bend(?:if|for|foreach|while|switch)\b)|\belse(?:if)?\s*:/gi;
const RUBY_STEP =
  /(^[\t ]*(?:if|unless|while|until|for|case|begin)\b|\bdo\b[\t ]*(?:\|[^|\n]*\|[\t ]*)?$|\{)|(\bend\b|\})|^[\t ]*(?:else|elsif|when|rescue|ensure)\b/gm;
/** Deeper parentheses than this are not seen through. */
const MAX_PARENTHESES = 8;

export class Blocks {
  private readonly ends: number[];
  /** A number for the branch that the page is in, before all code and after each piece. */
  private readonly branches = [0];

  constructor(html: string, code: readonly Span[]) {
    this.ends = code.map(({ end }) => end);
    const pieces = code.map(({ start, end }) => html.slice(start, end));
    const words = new Set(pieces.map((piece) => FIRST_WORD.exec(piece)?.[2]));
    const open = [0];
    let count = 0;
    for (const piece of pieces) {
      for (const step of stepsOf(piece, words)) {
        if (step === ')') open.pop();
        if (step === '(' || open.length === 0) open.push(++count);
      }
      this.branches.push(open.at(-1) as number);
    }
  }

  /** Whether a span closes every block that it opens, and no other. */
  isBalanced({ start, end }: Span): boolean {
    return this.branchAt(start) === this.branchAt(end);
  }

  private branchAt(offset: number): number | undefined {
    return this.branches[countBelow(this.ends, offset + 1)];
  }
}

/** `words` begin the page's other code, and tell its language and which tags have an end. */
function stepsOf(code: string, words: ReadonlySet<string | undefined>): Steps {
  if (/^(?:\{[#!]|\{\{~?(?:!|--)|<%(?:#|--))/.test(code)) return '';
  const [, sign, word = ''] = FIRST_WORD.exec(code) ?? [];
  if (code.startsWith('<')) {
    const isRuby = code.startsWith('<%') && words.has('end');
    return stepsIn(skeletonOf(code), isRuby ? RUBY_STEP : PHP_STEP);
  }
  if (code.startsWith('{%')) {
    if (word.startsWith('end')) return ')';
    if (BRANCH_WORD.test(word)) return BRANCH;
    return words.has(`end${word}`) || words.has(`end_${word}`) ? '(' : '';
  }
  if (sign === '/') return ')';
  if (sign === '^' ? word === '' : word === 'else') return BRANCH;
  if (sign !== undefined) return '(';
  // Go's templates.
  if (word === 'end' && ['if', 'range', 'with', 'block', 'define'].some((w) => words.has(w))) {
    return ')';
  }
  return words.has('end') && /^(?:if|range|with|block|define)$/.test(word) ? '(' : '';
}

/** PHP, Ruby or JavaScript without its delimiters, strings, comments and parentheses. */
function skeletonOf(code: string): string {
  let skeleton = code.replace(/^<[?%][-=_]*|[-_]?[?%]>$/g, '').replace(STRING_OR_COMMENT, '');
  for (let depth = 0; depth < MAX_PARENTHESES; depth++) {
    skeleton = skeleton.replace(/\([^(){}]*\)/g, '');
  }
  return skeleton;
}

/** The first group of `pattern` opens, the second closes, and any other match is a branch. */
function stepsIn(skeleton: string, pattern: RegExp): Steps {
  let steps = '';
  for (const [, opens, closes] of skeleton.matchAll(pattern)) {
    steps += opens ? '(' : closes ? ')' : BRANCH;
  }
  return steps;
}
