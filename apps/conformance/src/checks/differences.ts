import { serialize } from '@x/html-ast';
import { knownDifferences } from '../browser/differences.js';
import { parseWhole } from '../feed.js';
import { attempt, checkAll, type Outcome } from '../outcome.js';

/** Where Chromium is no reference, we build the tree that the standard gives. */
export function checkDifferences(): Outcome {
  const cases = knownDifferences.flatMap(({ name, examples }) =>
    examples.map((example) => ({ ...example, name })),
  );
  return checkAll(cases, ({ name, input, tree, ...options }) => {
    const ours = attempt(() => serialize(parseWhole(input, options)));
    return ours === tree ? null : { name, input, ours, expected: tree };
  });
}
