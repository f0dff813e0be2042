import { parse, parseFragment, walk } from '@x/html-ast';
import * as parse5 from 'parse5';
import { duel } from '../duel.js';
import { loadPageSets } from '../pages.js';
import { overAll } from '../race.js';
import { printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

const LENGTH_LIMIT = 300;
const MOST_SNIPPETS = 2000;

export const fragmentsSuite: Suite = {
  name: 'fragments',
  title: 'Parsing small fragments',
  run({ folder }) {
    printComparisons(
      loadPageSets(folder).flatMap(({ name, pages }) => {
        const snippets = pickSnippets(pages);
        if (snippets.length === 0) return [];
        const count = snippets.length.toLocaleString('en-US');
        return {
          work: `\`parseFragment\`, ${count} snippets under ${LENGTH_LIMIT} characters, ${name}`,
          against: 'parse5',
          ...duel(Buffer.byteLength(snippets.join('')), {
            ours: overAll(snippets, parseFragment),
            theirs: overAll(snippets, (snippet) => parse5.parseFragment(snippet)),
          }),
          target: { atLeast: 4 },
        };
      }),
    );
  },
};

/** The markup of short elements, all different and drawn evenly from the pages. */
function pickSnippets(pages: string[]): string[] {
  const all = new Set<string>();
  for (const page of pages) {
    for (const node of walk(parse(page))) {
      if (node.type !== 'element' || node.origin !== 'source') continue;
      if (node.end - node.start < LENGTH_LIMIT) all.add(page.slice(node.start, node.end));
    }
  }
  const step = Math.ceil(all.size / MOST_SNIPPETS);
  // Copied, so that they are strings of their own and not views into a page.
  return structuredClone([...all].filter((_, index) => index % step === 0));
}
