import { deepStrictEqual } from 'node:assert';
import { decode, encode, parseForm } from '@x/percent';
import { geometricMean, overAll, race } from '../race.js';
import { type Comparison, megabytesPerSecond, printComparisons } from '../report.js';
import type { Suite } from '../suite.js';
import { flatten, makeWorkloads } from './percent-workloads.js';

/** Our function and the built-in way to the same result, which `read` then uses. */
interface Duel<Result> {
  name: string;
  against: string;
  ours(input: string): Result;
  theirs(input: string): Result;
  read(result: Result): number;
}

/** Reading a character makes the engine join a string that was built in pieces. */
function readText(text: string): number {
  return text === '' ? 0 : text.charCodeAt(text.length >> 1);
}

const escapeMark = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

const encoding: Duel<string> = {
  name: 'encode',
  against: "encodeURIComponent and a replace of !'()*",
  ours: (text) => encode(text),
  theirs: (text) => encodeURIComponent(text).replace(/[!'()*]/g, escapeMark),
  read: readText,
};

const decoding: Duel<string> = {
  name: 'decode',
  against: 'decodeURIComponent',
  ours: (text) => decode(text),
  theirs: (text) => decodeURIComponent(text),
  read: readText,
};

const formParsing: Duel<[string, string][]> = {
  name: 'parseForm',
  against: 'URLSearchParams',
  ours: (query) => parseForm(query),
  theirs: (query) => [...new URLSearchParams(query)],
  read: (pairs) => pairs.reduce((sum, [name, value]) => sum + readText(name) + readText(value), 0),
};

function compare<Result>(duel: Duel<Result>, workload: string, inputs: string[]): Comparison {
  const { name, against, ours, theirs, read } = duel;
  // One at a time: results that pile up would teach the engine to allocate them as long-lived.
  for (const input of inputs) deepStrictEqual(ours(input), theirs(input));
  const times = race(
    {
      ours: overAll(inputs, (input) => read(ours(input))),
      theirs: overAll(inputs, (input) => read(theirs(input))),
    },
    { warmUp: 400, turn: 80 },
  );
  const bytes = Buffer.byteLength(inputs.join(''));
  return {
    work: `${name}, ${workload}`,
    against,
    ours: megabytesPerSecond(bytes, times.ours),
    theirs: megabytesPerSecond(bytes, times.theirs),
    unit: 'MB/s',
  };
}

function meanOf(duel: Duel<string>, rows: Comparison[], atLeast: number): Comparison {
  return {
    work: `${duel.name}, geometric mean`,
    against: duel.against,
    ours: geometricMean(rows.map(({ ours }) => ours)),
    theirs: geometricMean(rows.map(({ theirs }) => theirs)),
    unit: 'MB/s',
    target: { atLeast },
  };
}

export const percent: Suite = {
  name: 'percent',
  title: 'Percent-encoding',
  run() {
    const { texts, forms } = makeWorkloads();
    const workloads = Object.entries(texts);
    const encodes = workloads.map(([name, inputs]) => compare(encoding, name, inputs));
    const decodes = workloads.map(([name, inputs]) =>
      compare(decoding, name, flatten(inputs.map(encoding.theirs))),
    );
    printComparisons([
      ...encodes.map((row) => ({ ...row, target: { atLeast: 1 } })),
      meanOf(encoding, encodes, 1.5),
      ...decodes,
      meanOf(decoding, decodes, 1.15),
      { ...compare(formParsing, 'queries', forms), target: { atLeast: 1.2 } },
    ]);
  },
};
