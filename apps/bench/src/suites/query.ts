import { pageSets } from '../pages.js';
import type { Suite } from '../suite.js';
import { overAll } from '../timing.js';

export const querySuite: Suite = {
  name: 'query',
  title: 'Selecting',
  races: [
    {
      work: 'Parse, then read every `a[href]`',
      workloads: pageSets,
      async ours(pages) {
        const { getAttribute, parse } = await import('@x/html-ast');
        const { selectAll } = await import('@x/html-query');
        return overAll(pages, (html) =>
          selectAll(parse(html), 'a[href]').map((link) => getAttribute(link, 'href')),
        );
      },
      peers: {
        async cheerio(pages) {
          const { load } = await import('cheerio');
          // The quickest way: its nodes are read directly, with no wrapper for each link.
          return overAll(pages, (html) =>
            load(html)('a[href]')
              .toArray()
              .map((link) => link.attribs.href),
          );
        },
      },
      target: { atLeast: 4 },
    },
  ],
};
