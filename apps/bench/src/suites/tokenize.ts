import { tokenize } from '@x/html-tokenizer';
import { Parser } from 'htmlparser2';
import { duel } from '../duel.js';
import { loadPageSets } from '../pages.js';
import { overAll } from '../race.js';
import { printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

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
  run({ folder }) {
    printComparisons(
      loadPageSets(folder).map(({ name, pages, bytes }) => ({
        work: `\`tokenize\`, ${name}`,
        against: "htmlparser2's `Parser`, with empty handlers",
        ...duel(bytes, {
          ours: overAll(pages, tokenize),
          theirs: overAll(pages, (page) => new Parser(emptyHandlers).end(page)),
        }),
        target: { atLeast: 2.5 },
      })),
    );
  },
};
