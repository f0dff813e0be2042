import { parse, serialize } from '@x/html-ast';
import * as parse5 from 'parse5';
import { duel } from '../duel.js';
import { loadPageSets } from '../pages.js';
import { overAll, read } from '../race.js';
import { printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

export const serializeSuite: Suite = {
  name: 'serialize',
  title: 'Serializing',
  run({ folder }) {
    // Scripting is off for both, so that both have the same tree to write.
    const options = { scriptingEnabled: false };
    printComparisons(
      loadPageSets(folder).map(({ name, pages, bytes }) => {
        const ourTrees = pages.map((page) => parse(page));
        const theirTrees = pages.map((page) => parse5.parse(page, options));
        return {
          work: `\`serialize\`, with the result read, ${name}`,
          against: 'parse5',
          ...duel(bytes, {
            ours: overAll(ourTrees, (tree) => read(serialize(tree))),
            theirs: overAll(theirTrees, (tree) => read(parse5.serialize(tree, options))),
          }),
          target: { atLeast: 1.2 },
        };
      }),
    );
  },
};
