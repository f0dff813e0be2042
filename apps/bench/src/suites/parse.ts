import { merged, otherPageSets, pageSets } from '../pages.js';
import type { Contestant, Row, Suite, Target } from '../suite.js';
import { overAll } from '../timing.js';

export const parse: Contestant = async (pages) =>
  overAll(pages, (await import('@x/html-ast')).parse);

// Everyone has default options, under which some peers do less than we do: node-html-parser drops
// comments and puts off reading attributes, and html5parser decodes no references.
const parsers = {
  parse5: async (pages) => overAll(pages, (await import('parse5')).parse),
  htmlparser2: async (pages) => overAll(pages, (await import('htmlparser2')).parseDocument),
  'node-html-parser': async (pages) => overAll(pages, (await import('node-html-parser')).parse),
  html5parser: async (pages) => overAll(pages, (await import('html5parser')).parse),
} satisfies Record<string, Contestant>;

export const parseSuite: Suite = {
  name: 'parse',
  title: 'Parsing whole pages',
  races: [
    {
      work: '`parse`',
      runs: 5,
      workloads: async (settings) => [
        ...pageSets(settings),
        ...merged('other pages', await otherPageSets(settings, 15)),
      ],
      ours: parse,
      peers: parsers,
      target: warmTarget,
    },
  ],
};

function warmTarget({ workload, peer, ranking }: Row): Target | undefined {
  if (peer === 'parse5') return { atLeast: workload.name === 'modern' ? 13 : 8 };
  return peer === ranking.find((name) => name !== 'parse5') ? { atLeast: 2.5 } : undefined;
}

export const coldSuite: Suite = {
  name: 'cold',
  title: 'Parsing in a fresh process',
  races: [
    {
      work: '`parse`, first pass',
      method: 'cold',
      runs: 5,
      async workloads(settings) {
        const saved = pageSets(settings);
        const all = merged(saved.map(({ name }) => name).join(' and '), saved);
        return [...all, ...(await otherPageSets(settings, 100))];
      },
      ours: parse,
      peers: { parse5: parsers.parse5, html5parser: parsers.html5parser },
      // The target is for 100 to 200 pages. Over fewer, compiling weighs more.
      target: ({ workload, peer }) =>
        peer === 'parse5' && workload.inputs.length >= 100 ? { atLeast: 4 } : undefined,
    },
  ],
};
