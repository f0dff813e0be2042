import { cut, feed } from '../chunks.js';
import { pageSets } from '../pages.js';
import type { Suite } from '../suite.js';
import { overAll } from '../timing.js';
import { parse } from './parse.js';

export const chunksSuite: Suite = {
  name: 'chunks',
  title: 'Parsing in chunks',
  races: [
    {
      work: '`Parser` in 16 KB chunks',
      workloads: pageSets,
      async ours(pages) {
        const { Parser } = await import('@x/html-ast');
        const chunked = pages.map((page) => cut(page, 16 * 1024));
        return overAll(chunked, (chunks) => feed(new Parser(), chunks));
      },
      peers: { 'our own `parse`': parse },
      target: { atLeast: 0.8 },
    },
  ],
};
