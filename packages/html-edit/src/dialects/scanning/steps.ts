// Which statements open or close a block, as `<?php } ?>` does. No language is parsed. A wrong
// guess leaves a block open or closes one too many, and so leads to a refusal, not to damage.
import { BRANCHES, CLOSES, OPENS, type Steps } from '../dialect.js';

const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\/\*.*?(?:\*\/|$)|\/\/[^\n\r]*/gs;
/** Deeper parentheses than this are not seen through. */
const MAX_PARENTHESES = 8;

/** The first group of `pattern` opens, the second closes, and any other match is a branch. */
export function stepsIn(code: string, pattern: RegExp): Steps {
  let skeleton = code.replace(/^<[?%][-=_~]*|[-_]?[?%]>$/g, '').replace(STRING_OR_COMMENT, '');
  for (let depth = 0; depth < MAX_PARENTHESES; depth++) {
    skeleton = skeleton.replace(/\([^(){}]*\)/g, '');
  }
  let steps = '';
  for (const [, opens, closes] of skeleton.matchAll(pattern)) {
    if (closes && steps.endsWith(OPENS)) steps = steps.slice(0, -1);
    else steps += opens ? OPENS : closes ? CLOSES : BRANCHES;
  }
  return steps;
}
