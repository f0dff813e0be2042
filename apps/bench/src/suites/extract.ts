import { otherPageSets, pageSets } from '../pages.js';
import type { Suite } from '../suite.js';
import { overAll } from '../timing.js';

export const extractSuite: Suite = {
  name: 'extract',
  title: 'From bytes to a record',
  races: [
    {
      work: '`extract` from bytes',
      workloads: async (settings) => [
        ...pageSets(settings),
        ...(await otherPageSets(settings, 40)),
      ],
      async ours(inputs) {
        const { extract } = await import('@x/html-extract');
        const options = { url: 'https://example.com/a/b', contentType: 'text/html; charset=utf-8' };
        const pages = inputs.map((html) => Buffer.from(html));
        return overAll(pages, (bytes) => extract(bytes, options));
      },
      peers: {
        async "parse5's `parse` alone"(inputs) {
          const { parse } = await import('parse5');
          return overAll(inputs, (html) => parse(html));
        },
      },
      // V8 takes several seconds to optimize so much code, and a crawl runs for hours.
      warmUp: 12_000,
      target: { atLeast: 1 },
    },
  ],
};
