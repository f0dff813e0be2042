import { otherPageSets, pageSets } from '../pages.js';
import { sample } from '../statistics.js';
import type { Race, Settings, Suite, Workload } from '../suite.js';
import { overAll, read } from '../timing.js';
import { makeForms, makeTexts } from './percent-workloads.js';

const MOST_ADDRESSES = 2000;

const escapeMark = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
const encodeByBuiltIn = (text: string) => encodeURIComponent(text).replace(/[!'()*]/g, escapeMark);

const readPairs = (pairs: [string, string][]) =>
  pairs.reduce((sum, [name, value]) => sum + read(name) + read(value), 0);

const decoders: Pick<Race, 'ours' | 'peers'> = {
  async ours(texts) {
    const { decode } = await import('@x/percent');
    return overAll(texts, (text) => read(decode(text)));
  },
  peers: {
    '`decodeURIComponent`': async (texts) =>
      overAll(texts, (text) => read(decodeURIComponent(text))),
  },
};

export const percentSuite: Suite = {
  name: 'percent',
  title: 'Percent-encoding',
  races: [
    {
      work: '`encode`',
      workloads: makeTexts,
      async ours(texts) {
        const { encode } = await import('@x/percent');
        return overAll(texts, (text) => read(encode(text)));
      },
      peers: {
        "`encodeURIComponent` and a replace of `!'()*`": async (texts) =>
          overAll(texts, (text) => read(encodeByBuiltIn(text))),
      },
      target: { atLeast: 1 },
      meanTarget: { atLeast: 1.5 },
    },
    {
      work: '`decode`',
      workloads: () =>
        makeTexts().map(({ name, inputs }) => ({ name, inputs: inputs.map(encodeByBuiltIn) })),
      ...decoders,
      meanTarget: { atLeast: 1.15 },
    },
    {
      work: '`decode` of real URLs',
      workloads: realAddresses,
      ...decoders,
      target: { atLeast: 1.15 },
    },
    {
      work: '`parseForm`',
      workloads: () => [makeForms()],
      async ours(queries) {
        const { parseForm } = await import('@x/percent');
        return overAll(queries, (query) => readPairs(parseForm(query)));
      },
      peers: {
        '`URLSearchParams`': async (queries) =>
          overAll(queries, (query) => readPairs([...new URLSearchParams(query)])),
      },
      target: { atLeast: 1.2 },
    },
  ],
};

/** Links and sources from pages. Most have no escape, which is too easy, so that kind is left out. */
async function realAddresses(settings: Settings): Promise<Workload[]> {
  const { getAttribute, parse } = await import('@x/html-ast');
  const { selectAll } = await import('@x/html-query');
  const others = await otherPageSets(settings, 150);
  const pages = (others.length > 0 ? others : pageSets(settings)).flatMap(({ inputs }) => inputs);
  const found = pages.flatMap((page) =>
    selectAll(parse(page), '[href], [src]').map(
      (element) => getAttribute(element, 'href') ?? getAttribute(element, 'src') ?? '',
    ),
  );
  // Through UTF-8, so that an address does not inherit two bytes a character from its page.
  const addresses = [...new Set(found)]
    .filter((address) => !address.startsWith('data:'))
    .map((address) => Buffer.from(address).toString());
  const escaped = addresses.filter((address) => address.includes('%') && isDecodable(address));
  return [
    { name: 'those with escapes', inputs: sample(escaped, MOST_ADDRESSES) },
    { name: 'each encoded whole', inputs: sample(addresses, MOST_ADDRESSES).map(encodeByBuiltIn) },
  ];
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
