import { parse } from '@x/html-ast';
import * as parse5 from 'parse5';
import { loadPageSets, type PageSet } from '../pages.js';
import { median } from '../race.js';
import { printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

const TREE_ALONE = 'Heap kept by a tree';

// A tree can keep its source alive, which only costs anything once the caller has let go of it.
const situations: Record<string, (page: string) => string> = {
  [TREE_ALONE]: (page) => page,
  'The same, counting any source it keeps': (page) => structuredClone(page),
};

export const heapSuite: Suite = {
  name: 'heap',
  title: 'Memory, in bytes per input byte',
  nodeFlags: ['--expose-gc'],
  run({ folder }) {
    printComparisons(
      loadPageSets(folder).flatMap((set) =>
        Object.entries(situations).map(([work, hand]) => ({
          work: `${work}, ${set.name}`,
          against: 'parse5 without locations',
          ours: keptPerByte(set, (page) => parse(hand(page))),
          theirs: keptPerByte(set, (page) => parse5.parse(hand(page))),
          unit: 'B',
          target: work === TREE_ALONE ? { atMost: 0.6 } : undefined,
        })),
      ),
    );
  },
};

/** A median, because the first run also leaves compiled code and tables behind. */
function keptPerByte({ pages, bytes }: PageSet, build: (page: string) => unknown): number {
  const measure = () => {
    const before = liveBytes();
    const trees = pages.map(build);
    const after = liveBytes();
    // Using the trees here is what keeps them alive through the second reading.
    trees.length = 0;
    return after - before;
  };
  return median(Array.from({ length: 5 }, measure)) / bytes;
}

function liveBytes(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
