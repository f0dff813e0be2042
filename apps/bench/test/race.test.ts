import { expect, test } from 'vitest';
import { balancedOrders, geometricMean, median, race } from '../src/race.js';
import { judge } from '../src/report.js';

test.each([2, 3, 4, 5, 6])('each of %i contestants follows each other equally often', (count) => {
  const follows = new Map();
  for (const order of balancedOrders([...'abcdef'.slice(0, count)])) {
    expect(new Set(order).size).toBe(count);
    for (let place = 1; place < count; place++) {
      const pair = order[place - 1] + order[place];
      follows.set(pair, (follows.get(pair) ?? 0) + 1);
    }
  }
  expect(follows.size).toBe(count * (count - 1));
  expect(new Set(follows.values()).size).toBe(1);
});

test('contestants warm up, then take turns', () => {
  const turns = [];
  const contestants = { a: () => turns.push('a'), b: () => turns.push('b') };
  expect(Object.keys(race(contestants, { rounds: 4, warmUp: 0, turn: 0 }))).toEqual(['a', 'b']);
  expect(turns.join('')).toBe('ab' + 'abba' + 'abba');
});

test('averages', () => {
  expect(median([10, 1, 2])).toBe(2);
  expect(median([10, 1, 2, 4])).toBe(3);
  expect(geometricMean([2, 8])).toBeCloseTo(4);
});

test('a ratio is judged before it is rounded', () => {
  expect(judge(7.999, { atLeast: 8 })).toEqual(['at least 8', 'missed']);
  expect(judge(0.6, { atMost: 0.6 })).toEqual(['at most 0.6', 'met']);
});
