import { pageSets } from '../pages.js';
import type { Contestant, Race, Suite } from '../suite.js';

/** Keeps the trees of all the pages, each of which the parser is handed by `hand`. */
function keepingTrees(work: string, hand: (page: string) => string): Race {
  const keep =
    (load: () => Promise<{ parse(html: string): unknown }>): Contestant =>
    async (pages) => {
      const { parse } = await load();
      return () => pages.map((page) => parse(hand(page)));
    };
  return {
    work,
    method: 'heap',
    runs: 1,
    workloads: pageSets,
    ours: keep(() => import('@x/html-ast')),
    peers: { 'parse5 without locations': keep(() => import('parse5')) },
  };
}

export const heapSuite: Suite = {
  name: 'heap',
  title: 'Memory, in bytes per input byte',
  races: [
    { ...keepingTrees('Heap kept by a tree', (page) => page), target: { atMost: 0.6 } },
    // A tree can keep its source alive, which only costs anything once the caller has let go of it.
    keepingTrees('The same, counting any source it keeps', (page) => structuredClone(page)),
  ],
};
