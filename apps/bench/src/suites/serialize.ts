import { pageSets } from '../pages.js';
import type { Suite } from '../suite.js';
import { overAll, read } from '../timing.js';

export const serializeSuite: Suite = {
  name: 'serialize',
  title: 'Serializing',
  races: [
    {
      work: '`serialize`, with the result read',
      workloads: pageSets,
      async ours(pages) {
        const { parse, serialize } = await import('@x/html-ast');
        const trees = pages.map((page) => parse(page));
        return overAll(trees, (tree) => read(serialize(tree)));
      },
      peers: {
        async parse5(pages) {
          const { parse, serialize } = await import('parse5');
          // As it is for us, so that both have the same tree to write.
          const options = { scriptingEnabled: false };
          const trees = pages.map((page) => parse(page, options));
          return overAll(trees, (tree) => read(serialize(tree, options)));
        },
      },
      target: { atLeast: 1.2 },
    },
  ],
};
