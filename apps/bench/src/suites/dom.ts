import { pageSets } from '../pages.js';
import { sample } from '../statistics.js';
import type { Contestant, Race, Suite } from '../suite.js';
import { overAll } from '../timing.js';

type Parse = (html: string) => Document;

const parsers = {
  async ours(): Promise<Parse> {
    const { parseDocument } = await import('@x/html-dom');
    return (html) => parseDocument(html);
  },
  async linkedom(): Promise<Parse> {
    const { parseHTML } = await import('linkedom');
    return (html) => parseHTML(html).document;
  },
  // The quickest way: one window for all pages, which does not report on their style sheets.
  async jsdom(): Promise<Parse> {
    const { JSDOM, VirtualConsole } = await import('jsdom');
    const { DOMParser } = new JSDOM('', { virtualConsole: new VirtualConsole() }).window;
    return (html) => new DOMParser().parseFromString(html, 'text/html');
  },
};

/** The same DOM code on each DOM. The target is over linkedom, the faster peer. jsdom has time for few pages. */
function race(
  work: string,
  { atLeast, pageCount }: { atLeast: number; pageCount: number },
  load: () => Promise<(document: Document) => unknown>,
): Race {
  const on =
    (parser: () => Promise<Parse>): Contestant =>
    async (pages) => {
      const [parse, use] = [await parser(), await load()];
      return overAll(pages, (html) => use(parse(html)));
    };
  return {
    work,
    workloads: (settings) =>
      pageSets(settings).map(({ name, inputs }) => ({ name, inputs: sample(inputs, pageCount) })),
    ours: on(parsers.ours),
    peers: { linkedom: on(parsers.linkedom), jsdom: on(parsers.jsdom) },
    target: ({ peer }) => (peer === 'linkedom' ? { atLeast } : undefined),
  };
}

export const domSuite: Suite = {
  name: 'dom',
  title: 'The DOM',
  races: [
    race(
      '`parseDocument`, then read every link',
      { atLeast: 4, pageCount: 8 },
      async () => (document) =>
        Array.from(document.querySelectorAll('a[href]'), (link) => link.getAttribute('href')),
    ),
    race('`parseDocument`, then Readability', { atLeast: 1.5, pageCount: 4 }, async () => {
      const { Readability } = await import('@mozilla/readability');
      return (document) => new Readability(document).parse();
    }),
  ],
};
