import { fewPages, otherPageSets } from '../pages.js';
import type { Suite, Target } from '../suite.js';
import { overAll, read } from '../timing.js';

const NATIVE = "mdream's native engine (Rust)";
const TARGETS: Record<string, Target> = { turndown: { atLeast: 12 }, [NATIVE]: { atLeast: 0.6 } };

export const markdownSuite: Suite = {
  name: 'markdown',
  title: 'Markdown',
  races: [
    {
      work: '`parse` and `toMarkdown`',
      workloads: async (settings) => [
        ...fewPages(settings),
        ...(await otherPageSets(settings, 12)),
      ],
      async ours(inputs) {
        const { parse } = await import('@x/html-ast');
        const { toMarkdown } = await import('@x/html-markdown');
        return overAll(inputs, (html) => read(toMarkdown(parse(html))));
      },
      peers: {
        // Left to itself, it would escape and write the text of scripts and style sheets too.
        async turndown(inputs) {
          const { default: Turndown } = await import('turndown');
          const service = new Turndown().remove(['script', 'style']);
          return overAll(inputs, (html) => read(service.turndown(html)));
        },
        async [NATIVE](inputs) {
          const { htmlToMarkdown } = await import('mdream');
          return overAll(inputs, (html) => read(htmlToMarkdown(html)));
        },
        async "mdream's JavaScript engine"(inputs) {
          const { htmlToMarkdown } = await import('@mdream/js');
          return overAll(inputs, (html) => read(htmlToMarkdown(html)));
        },
      },
      target: ({ peer }) => TARGETS[peer],
    },
    {
      work: '`toChunks` of a parsed page',
      workloads: async (settings) => [
        ...fewPages(settings),
        ...(await otherPageSets(settings, 12)),
      ],
      async ours(inputs) {
        const { parse } = await import('@x/html-ast');
        const { toChunks } = await import('@x/html-markdown');
        const documents = inputs.map((html) => parse(html));
        return overAll(documents, (document) => toChunks(document));
      },
      peers: {
        async '`toMarkdown`'(inputs) {
          const { parse } = await import('@x/html-ast');
          const { toMarkdown } = await import('@x/html-markdown');
          const documents = inputs.map((html) => parse(html));
          return overAll(documents, (document) => read(toMarkdown(document)));
        },
      },
      target: { atLeast: 0.5 },
    },
  ],
};
