import { fewPages, otherPageSets } from '../pages.js';
import type { Suite } from '../suite.js';
import { overAll } from '../timing.js';

export const contentSuite: Suite = {
  name: 'content',
  title: 'Finding the main content',
  races: [
    {
      work: '`parse` and `mainContent`',
      workloads: async (settings) => [
        ...fewPages(settings),
        ...(await otherPageSets(settings, 12)),
      ],
      async ours(inputs) {
        const { parse } = await import('@x/html-ast');
        const { mainContent } = await import('@x/html-content');
        return overAll(inputs, (html) => mainContent(parse(html)));
      },
      peers: {
        async 'Readability on linkedom'(inputs) {
          const { Readability } = await import('@mozilla/readability');
          const { parseHTML } = await import('linkedom');
          // It is asked for a tree, as ours is, and so does not spend time on serializing it.
          const options = { serializer: (node: unknown) => node };
          return overAll(inputs, (html) =>
            new Readability(parseHTML(html).document, options).parse(),
          );
        },
      },
      target: { atLeast: 20 },
    },
  ],
};
