import { expect, test } from 'vitest';
import { compare } from '../src/compare.js';
import { judge, toCells } from '../src/report.js';
import { geometricMean, median, sample } from '../src/statistics.js';
import { parseSuite } from '../src/suites/parse.js';
import { inTurn, needsTurn } from '../src/timing.js';

test('averages', () => {
  expect(median([10, 1, 2])).toBe(2);
  expect(median([10, 1, 2, 4])).toBe(3);
  expect(geometricMean([2, 8])).toBeCloseTo(4);
});

test('a sample is drawn evenly', () => {
  expect(sample([...'abcdef'], 3)).toEqual([...'ace']);
  expect(sample([...'ab'], 3)).toEqual([...'ab']);
});

test('each contestant goes first in turn', () => {
  const orders = [0, 1, 2, 3].map((round) => inTurn([...'abc'], round).join(''));
  expect(orders).toEqual(['abc', 'bca', 'cab', 'abc']);
});

test('a slow contestant takes fewer turns', () => {
  const turns = [[], [50, 50], [50, 50, 50], [400]];
  expect(turns.map((times) => needsTurn(times))).toEqual([true, true, false, false]);
});

test('a ratio is judged before it is rounded', () => {
  expect(judge(7.999, { atLeast: 8 })).toEqual(['at least 8', 'missed']);
  expect(judge(0.6, { atMost: 0.6 })).toEqual(['at most 0.6', 'met']);
});

test("the median of the runs' ratios is judged, not the best", () => {
  const row = { work: 'w', against: 'p', ours: [20, 90, 60], theirs: [10, 10, 20], unit: 'MB/s' };
  expect(toCells({ ...row, target: { atLeast: 4 } }).join('|')).toBe(
    'w|p|60.0 MB/s|10.0 MB/s|3.00|2.00 to 9.00|at least 4|missed',
  );
});

test('parse has a target against parse5, and one against the fastest other peer', () => {
  const figures = {
    tagsift: [100],
    parse5: [50],
    htmlparser2: [20],
    'node-html-parser': [30],
    html5parser: [10],
  };
  const rows = compare(parseSuite.races[0], [{ workload: { name: 'modern' }, figures }]);
  expect(rows.map(({ against, target }) => [against, target?.atLeast])).toEqual([
    ['parse5', 13],
    ['node-html-parser', 2.5],
    ['htmlparser2', undefined],
    ['html5parser', undefined],
  ]);
});

test('a mean over the workloads is taken within each run', () => {
  const race = { work: 'w', peers: { p: null }, meanTarget: { atLeast: 1 } };
  const results = [
    { workload: { name: 'a' }, figures: { tagsift: [2, 1], p: [1, 1] } },
    { workload: { name: 'b' }, figures: { tagsift: [8, 1], p: [1, 1] } },
  ];
  expect(compare(race, results).at(-1)).toMatchObject({
    work: 'w, geometric mean',
    ours: [expect.closeTo(4), 1],
    theirs: [1, 1],
  });
});
