import { Random } from '@x/test-support/random';
import { loadTreeCases, type TreeSuite } from '../cases/tree.js';
import { dump } from '../dump.js';
import { parseChunks, parseWhole } from '../feed.js';
import { attempt, checkAll, type Outcome } from '../outcome.js';
import { findChange, named, snapshot, waysToCut } from '../same-result.js';

/** The trees of a tree construction suite. */
export function checkTrees(suite: TreeSuite): Outcome {
  return checkAll(loadTreeCases(suite), ({ name, input, context, scriptingFlags, tree }) => {
    for (const scripting of scriptingFlags) {
      const options = { context, scripting };
      const ours = attempt(() => dump(parseWhole(input, options).children));
      if (ours !== tree) {
        return { name: `${name} ${JSON.stringify(options)}`, input, ours, expected: tree };
      }
    }
    return null;
  });
}

/**
 * Both suites' inputs give the same tree, offsets and errors however they are cut. A fragment
 * cannot be parsed in chunks, so for those only the effect of `onError` is checked.
 */
export function checkTreesInChunks(seed: number): Outcome {
  const cases = loadTreeCases();
  const outcome = checkAll(cases, ({ name, input, context, scriptingFlags }) => {
    const cuts = context ? [] : waysToCut(input, new Random(seed, name));
    for (const scripting of scriptingFlags) {
      const change = findChange(input, cuts, (chunks, onError) =>
        snapshot(
          chunks
            ? parseChunks(chunks, { scripting, onError })
            : parseWhole(input, { context, scripting, onError }),
        ),
      );
      if (change) return named(`${name} ${JSON.stringify({ context, scripting })}`, change);
    }
    return null;
  });
  const fragments = cases.filter(({ context }) => context).length;
  return { ...outcome, notes: [`${fragments} are fragments, which are only parsed whole`] };
}
