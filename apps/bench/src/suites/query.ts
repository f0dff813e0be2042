import { getAttribute, parse } from '@x/html-ast';
import { selectAll } from '@x/html-query';
import { load } from 'cheerio';
import { loadPageSets, type PageSet } from '../pages.js';
import { overAll, race } from '../race.js';
import { type Comparison, megabytesPerSecond, printComparisons } from '../report.js';
import type { Suite } from '../suite.js';

function ourLinks(html: string): (string | null)[] {
  return selectAll(parse(html), 'a[href]').map((link) => getAttribute(link, 'href'));
}

/** The quickest way in cheerio: its nodes are read directly, with no wrapper for each link. */
function cheerioLinks(html: string): (string | undefined)[] {
  return load(html)('a[href]')
    .toArray()
    .map((link) => link.attribs.href);
}

function compare({ name, pages, bytes }: PageSet): Comparison {
  const times = race({ ours: overAll(pages, ourLinks), theirs: overAll(pages, cheerioLinks) });
  return {
    work: `Parse, then read every a[href] (${name})`,
    against: 'cheerio',
    ours: megabytesPerSecond(bytes, times.ours),
    theirs: megabytesPerSecond(bytes, times.theirs),
    unit: 'MB/s',
    target: { atLeast: 4 },
  };
}

export const query: Suite = {
  name: 'query',
  title: 'Selecting',
  run: ({ folder }) => printComparisons(loadPageSets(folder).map(compare)),
};
