// The standard names few of the tree builder's errors, and we report one for each unclosed element
// and each run of text where the suites have one for each token. So the lists cannot be equal.
import { locator, type ParseError } from '@x/html-tokenizer';
import { loadTreeCases, type TreeCase } from '../cases/tree.js';
import { parseWhole } from '../feed.js';
import { checkAll, type Outcome } from '../outcome.js';

/** Cases whose lists leave out what is plainly an error: a missing doctype, or an open element. */
const NOT_FILLED_IN = [
  /^processing-instructions\.dat /,
  /^html5test-com\.dat 1[3-8]$/,
  /^template\.dat 1(18|19|20|21|22)$/,
  /^webkit02\.dat 4[4-8]$/,
];

/** Our errors agree with both tree construction suites, wherever their lists are filled in. */
export function checkTreeErrors(): Outcome {
  const all = loadTreeCases();
  const filledIn = all.filter(({ name }) => !NOT_FILLED_IN.some((pattern) => pattern.test(name)));
  const outcome = checkAll(filledIn, (item) => {
    const { name, input, context, scriptingFlags, errors, codedErrors } = item;
    for (const scripting of scriptingFlags) {
      const reported: ParseError[] = [];
      parseWhole(input, { context, scripting, onError: (error) => void reported.push(error) });
      const disagreement = findDisagreement(item, reported);
      if (!disagreement) continue;
      return {
        name: `${name} ${JSON.stringify({ context, scripting })}: ${disagreement}`,
        input,
        ours: describe(reported, input).join('\n'),
        expected: [...errors, ...codedErrors].join('\n'),
      };
    }
    return null;
  });
  const notes = [`${all.length - filledIn.length} more have lists that were never filled in`];
  return { ...outcome, notes };
}

/** How the reported errors contradict those of a case, or null if they do not. */
export function findDisagreement(
  { input, errors, codedErrors }: Pick<TreeCase, 'input' | 'errors' | 'codedErrors'>,
  reported: ParseError[],
): string | null {
  const listed = errors.length + codedErrors.length;
  if (listed > 0 && reported.length === 0) return 'no error is reported';
  // Most cases have no doctype, and that error alone would make any of them pass.
  if (listed > 1 && reported.every(({ code }) => code === 'missing-doctype')) {
    return 'only the missing doctype is reported';
  }
  const places = new Set(reported.map(({ start }) => start));
  if (places.size > listed) return 'more is reported than is listed';
  const described = describe(reported, input);
  // A few give a range, as in `(1:9-1:24)`.
  const missing = codedErrors.find((line) => !described.includes(line.replace(/-\d+:\d+/, '')));
  return missing ? `${missing} is not reported` : null;
}

function describe(errors: ParseError[], input: string): string[] {
  const locate = locator(input);
  return errors.map(({ code, start }) => {
    const { line, column } = locate(start);
    return `(${line}:${column}) ${code}`;
  });
}
