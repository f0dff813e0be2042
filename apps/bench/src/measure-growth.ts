// Usage: measure-growth.js N. Prints how the time for each shape grows from N to ten times N.
import { runInNewContext } from 'node:vm';
import { type Document, Parser, parse, serialize } from '@x/html-ast';
import { multiplyingShapes, shapes } from '@x/test-support/shapes';
import { cut, feed } from './chunks.js';
import { figure, printTable } from './report.js';
import { median } from './statistics.js';
import { needsTurn, type Pass, read, time } from './timing.js';

const SMALL = Number(process.argv[2]);
const LARGE = SMALL * 10;
// Between linear (10) and quadratic (100). The larger tree outlives the young generation, so the
// collector alone can take a linear parser well past 10.
const MOST_GROWTH = 30;
const MOST_MILLISECONDS_TO_REFUSE = 2000;
const TURN_MILLISECONDS = SMALL / 500;
const PATIENCE_SECONDS = 20;

const options = { limits: { maxDepth: Number.POSITIVE_INFINITY } };

/** Each way of feeding a document prepares its input first, outside the timing. */
const feeds: ((html: string) => () => Document)[] = [
  (html) => () => parse(html, options),
  (html) => {
    const chunks = cut(html, 64);
    return () => feed(new Parser(options), chunks);
  },
];

interface Growth {
  /** The time at each size, and their ratio. */
  cells: string[];
  isMet: boolean;
}

const rows = Object.entries(shapes).map(([name, shape]) => {
  // Copied, so that joining a string's pieces is not billed to the parser.
  const [small, large] = [structuredClone(shape(SMALL)), structuredClone(shape(LARGE))];
  const mayRefuse = multiplyingShapes.includes(name);
  const results = feeds.map((prepare) => measure(prepare(small), prepare(large), mayRefuse));
  const verdict = results.every(({ isMet }) => isMet) ? 'met' : 'missed';
  return [name, ...results.flatMap(({ cells }) => cells), verdict];
});
const [fewer, more] = [SMALL.toLocaleString('en-US'), LARGE.toLocaleString('en-US')];
console.log(`Milliseconds to parse and serialize at n = ${fewer} and n = ${more}, whole and in 64-character chunks,
with \`maxDepth\` off and a 512 MB heap. Linear growth is 10 and quadratic is 100; the target is at
most ${MOST_GROWTH}. A shape that multiplies its markup may end in a \`LimitError\` within two seconds instead.\n`);
const columns = (way: string) => [`${way}, ${fewer}`, more, 'Growth'];
printTable(['Shape', ...columns('Whole'), ...columns('Chunks'), 'Result'], rows, 'lrrrrrrl');

function measure(
  parseSmall: () => Document,
  parseLarge: () => Document,
  mayRefuse: boolean,
): Growth {
  const passes = { small: toPass(parseSmall), large: toPass(parseLarge) };
  let isRefused: boolean;
  try {
    // With a timeout, so that one quadratic shape cannot hold up the table for hours.
    isRefused = runInNewContext('large()', passes, { timeout: PATIENCE_SECONDS * 1000 }) === null;
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    const reason = code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? `over ${PATIENCE_SECONDS} s` : name;
    return { cells: ['', reason, ''], isMet: false };
  }
  const [small, large] = [typicalTime(passes.small), typicalTime(passes.large)];
  const times = [figure(small), figure(large)];
  if (isRefused) {
    const isMet = mayRefuse && Math.max(small, large) <= MOST_MILLISECONDS_TO_REFUSE;
    return { cells: [...times, 'LimitError'], isMet };
  }
  return { cells: [...times, (large / small).toFixed(1)], isMet: large / small <= MOST_GROWTH };
}

function typicalTime(pass: Pass): number {
  const times: number[] = [];
  while (needsTurn(times)) times.push(time(pass, TURN_MILLISECONDS));
  return median(times);
}

/** Parses and serializes, giving null if a limit refuses the document. */
function toPass(parseIt: () => Document): Pass {
  return () => {
    try {
      return read(serialize(parseIt()));
    } catch (error) {
      if (error instanceof Error && error.name === 'LimitError') return null;
      throw error;
    }
  };
}
