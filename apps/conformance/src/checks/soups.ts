import { Random } from '@x/test-support/random';
import { shrink } from '@x/test-support/shrink';
import { makeSoup, type Sample } from '@x/test-support/soup';
import { avoid } from '../browser/avoid.js';
import { type Compare, NO_ANSWER, withComparison } from '../browser/compare.js';
import { isSettled, knownDifferences } from '../browser/differences.js';
import type { Failure, Outcome } from '../outcome.js';

const BATCH_SIZE = 1000;

export interface SoupOptions {
  seed: number;
  soups: number;
  /** How many failing soups to shrink and give details of. */
  show: number;
}

/** Random tag soups give Chromium's result, apart from its known departures from the standard. */
export function checkSoups({ seed, soups, show }: SoupOptions): Promise<Outcome> {
  return withComparison(async (compare) => {
    const failing: Sample[] = [];
    const excuses: string[] = [];
    const hangs: string[] = [];
    for (let first = 0; first < soups; first += BATCH_SIZE) {
      const batch = Array.from({ length: Math.min(BATCH_SIZE, soups - first) }, (_, index) =>
        makeSoup(new Random(seed, first + index)),
      );
      const differences = await compare(batch);
      for (const [index, sample] of batch.entries()) {
        const difference = differences[index];
        if (!difference) continue;
        if (difference.expected === NO_ANSWER && !difference.ours.startsWith('threw ')) {
          hangs.push(`Left out, as Chromium hangs on it: ${JSON.stringify(sample)}`);
          continue;
        }
        const excuse = await findExcuse(sample, compare);
        if (excuse) excuses.push(excuse);
        else failing.push(avoid(sample));
      }
    }
    const failures = await shrinkAll(failing.slice(0, show), compare);
    const notes = [...countExcuses(excuses), ...hangs];
    return { cases: soups - hangs.length, failed: failing.length, failures, notes };
  });
}

/** Names the known difference without which the soup agrees, trying each alone and then all. */
async function findExcuse(sample: Sample, compare: Compare): Promise<string | undefined> {
  const retries = knownDifferences
    .map((difference) => ({
      excuse: isSettled(difference) ? difference.name : `unsettled: ${difference.name}`,
      retry: avoid(sample, [difference]),
    }))
    .concat({ excuse: 'several of these at once', retry: avoid(sample) })
    .filter(({ retry }) => retry.input !== sample.input);
  const remaining = await compare(retries.map(({ retry }) => retry));
  return retries[remaining.indexOf(null)]?.excuse;
}

/** The smallest form of each failing soup, without repeats and shortest first. */
async function shrinkAll(samples: Sample[], compare: Compare): Promise<Failure[]> {
  const smallest = new Map<string, Failure>();
  for (const sample of samples) {
    // A cut must not turn the failure into a known difference.
    const compareInputs = (inputs: string[]) =>
      compare(inputs.map((input) => avoid({ ...sample, input })));
    const input = await shrink(sample.input, async (candidates) =>
      (await compareInputs(candidates)).findIndex(Boolean),
    );
    const [failure] = await compareInputs([input]);
    if (failure) smallest.set(failure.name + failure.input, failure);
  }
  return [...smallest.values()].sort((a, b) => a.input.length - b.input.length);
}

function countExcuses(excuses: string[]): string[] {
  const counts = [...new Set(excuses)].sort().map((excuse) => {
    const count = excuses.filter((other) => other === excuse).length;
    return `${String(count).padStart(6)}  ${excuse}`;
  });
  if (counts.length === 0) return [];
  return [
    `${excuses.length} agree only without markup on which Chromium is no reference:`,
    ...counts,
  ];
}
