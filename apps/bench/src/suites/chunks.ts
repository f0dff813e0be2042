import { parse } from '@x/html-ast';
import { cut, parseChunks } from '../chunks.js';
import { duel } from '../duel.js';
import { loadPageSets } from '../pages.js';
import { overAll } from '../race.js';
import { printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

export const chunksSuite: Suite = {
  name: 'chunks',
  title: 'Parsing in chunks',
  run({ folder }) {
    printComparisons(
      loadPageSets(folder).map(({ name, pages, bytes }) => {
        // A stream's chunks are strings of their own, not views into one large string.
        const chunked = structuredClone(pages.map((page) => cut(page, 16 * 1024)));
        return {
          work: `\`Parser\` in 16 KB chunks, ${name}`,
          against: 'our own `parse`',
          ...duel(bytes, { ours: overAll(chunked, parseChunks), theirs: overAll(pages, parse) }),
          target: { atLeast: 0.8 },
        };
      }),
    );
  },
};
