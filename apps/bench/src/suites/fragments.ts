import { pageSets } from '../pages.js';
import { sample } from '../statistics.js';
import type { Settings, Suite, Workload } from '../suite.js';
import { overAll } from '../timing.js';

const LENGTH_LIMIT = 300;
const MOST_SNIPPETS = 2000;

export const fragmentsSuite: Suite = {
  name: 'fragments',
  title: 'Parsing small fragments',
  races: [
    {
      work: `\`parseFragment\`, snippets under ${LENGTH_LIMIT} characters`,
      workloads: snippets,
      ours: async (inputs) => overAll(inputs, (await import('@x/html-ast')).parseFragment),
      peers: {
        async parse5(inputs) {
          const { parseFragment } = await import('parse5');
          return overAll(inputs, (snippet) => parseFragment(snippet));
        },
      },
      target: { atLeast: 4 },
    },
  ],
};

/** The markup of short elements, all different and drawn evenly from each set of pages. */
async function snippets(settings: Settings): Promise<Workload[]> {
  const { parse, walk } = await import('@x/html-ast');
  return pageSets(settings).map(({ name, inputs }) => {
    const all = new Set<string>();
    for (const page of inputs) {
      for (const node of walk(parse(page))) {
        if (node.type !== 'element' || node.origin !== 'source') continue;
        if (node.end - node.start < LENGTH_LIMIT) all.add(page.slice(node.start, node.end));
      }
    }
    return { name, inputs: sample([...all], MOST_SNIPPETS) };
  });
}
