import { pageSets } from '../pages.js';
import type { Suite } from '../suite.js';
import { overAll } from '../timing.js';

// One handler for each kind of token that `tokenize` returns.
const emptyHandlers = {
  onopentag() {},
  onclosetag() {},
  ontext() {},
  oncomment() {},
  onprocessinginstruction() {},
};

export const tokenizeSuite: Suite = {
  name: 'tokenize',
  title: 'Tokenizing',
  races: [
    {
      work: '`tokenize`',
      workloads: pageSets,
      ours: async (pages) => overAll(pages, (await import('@x/html-tokenizer')).tokenize),
      peers: {
        async "htmlparser2's `Parser`, with empty handlers"(pages) {
          const { Parser } = await import('htmlparser2');
          return overAll(pages, (page) => new Parser(emptyHandlers).end(page));
        },
      },
      target: { atLeast: 2.5 },
    },
  ],
};
