// Which statements open or close a block, as `<?php } ?>` does. No language is parsed. After a
// wrong guess the blocks of the file do not pair up, and then no edit may remove code.
import { BRANCHES, CLOSES, OPENS, type Steps } from '../dialect.js';

const STRING = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?/;
/** Deeper parentheses than this are not seen through. */
const MAX_PARENTHESES = 8;

export interface Grammar {
  step: RegExp;
  inert: RegExp;
}

/** The first group of `step` opens, the second closes, and any other match is a branch. */
export function grammar(step: RegExp, comment: RegExp): Grammar {
  return { step, inert: new RegExp(`${STRING.source}|${comment.source}`, 'gs') };
}

export function stepsIn(code: string, { step, inert }: Grammar): Steps {
  // A string leaves a mark, since the `if` of `"a" if b` does not begin a statement.
  let skeleton = code
    .replace(/^<[?%][-=_~]*|[-_]?[?%]>$/g, '')
    .replace(inert, (found) => (/^["'`]/.test(found) ? '""' : ''));
  for (let depth = 0; depth < MAX_PARENTHESES; depth++) {
    skeleton = skeleton.replace(/\([^(){}]*\)/g, '');
  }
  let steps = '';
  for (const [, opens, closes] of skeleton.matchAll(step)) {
    if (closes && steps.endsWith(OPENS)) steps = steps.slice(0, -1);
    else steps += opens ? OPENS : closes ? CLOSES : BRANCHES;
  }
  return steps;
}
