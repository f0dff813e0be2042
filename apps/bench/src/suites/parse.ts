import { writeFileSync } from 'node:fs';
import { parse } from '@x/html-ast';
import * as html5parser from 'html5parser';
import * as htmlparser2 from 'htmlparser2';
import * as nodeHtmlParser from 'node-html-parser';
import * as parse5 from 'parse5';
import { type BarGroup, drawChart } from '../chart.js';
import { loadPageSets, type PageSet } from '../pages.js';
import { overAll, race } from '../race.js';
import {
  type Comparison,
  figure,
  machine,
  megabytesPerSecond,
  printComparisons,
} from '../report.js';
import type { Suite } from '../suite.js';

const OURS = 'tagsift';

// Everyone has default options, under which some peers do less than we do: node-html-parser drops
// comments and puts off reading attributes, and html5parser decodes no references.
const parsers: Record<string, (html: string) => unknown> = {
  [OURS]: parse,
  parse5: parse5.parse,
  htmlparser2: htmlparser2.parseDocument,
  'node-html-parser': nodeHtmlParser.parse,
  html5parser: html5parser.parse,
};

export const parseSuite: Suite = {
  name: 'parse',
  title: 'Parsing whole pages',
  run({ folder, chart }) {
    const results = loadPageSets(folder).map((set) => ({ set, group: measure(set) }));
    printComparisons(results.flatMap(({ set, group }) => compare(set, group)));
    if (!chart) return;
    const groups = results.map(({ group }) => group);
    const title = 'Parsing real pages, in MB/s (longer is faster)';
    writeFileSync(chart, drawChart(groups, { title, caption: machine(), highlight: OURS }));
  },
};

/** Every parser's speed on the set, fastest first. */
function measure({ name, pages, bytes }: PageSet): BarGroup {
  const entries = Object.entries(parsers).map(([label, work]) => [label, overAll(pages, work)]);
  const bars = Object.entries(race<string>(Object.fromEntries(entries), { rounds: 20 })).map(
    ([label, milliseconds]) => ({ label, value: megabytesPerSecond(bytes, milliseconds) }),
  );
  return {
    heading: `${name}: ${pages.length} pages, ${figure(bytes / 1e6)} MB`,
    bars: bars.sort((a, b) => b.value - a.value),
  };
}

function compare({ name }: PageSet, { bars }: BarGroup): Comparison[] {
  const ours = bars.find(({ label }) => label === OURS)?.value ?? 0;
  const peers = bars.filter(({ label }) => label !== OURS);
  const fastestOther = peers.find(({ label }) => label !== 'parse5');
  return peers.map((peer) => {
    const atLeast = peer.label === 'parse5' ? 8 : peer === fastestOther ? 2.5 : undefined;
    return {
      work: `\`parse\`, ${name}`,
      against: peer.label,
      ours,
      theirs: peer.value,
      unit: 'MB/s',
      target: atLeast ? { atLeast } : undefined,
    };
  });
}
