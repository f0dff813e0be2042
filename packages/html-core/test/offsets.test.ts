import { expect, test } from 'vitest';
import { OffsetMap } from '../src/offsets.js';
import { overlapping } from '../src/spans.js';

test('offsets step over references and CRLF', () => {
  const map = new OffsetMap('a&amp;\r\n&fjlig;b', 'text');
  expect([0, 1, 2, 3, 5, 6].map((offset) => map.start(offset))).toEqual([0, 1, 6, 8, 15, 16]);
  expect([3, 4, 5].map((offset) => map.isInside(offset))).toEqual([false, true, false]);
});

test('a reference without its semicolon is text in a value, before "="', () => {
  expect(new OffsetMap('&copy=1', 'attribute').start(1)).toBe(1);
  expect(new OffsetMap('&copy=1', 'text').start(1)).toBe(5);
  expect(new OffsetMap('&copy;1', 'raw').start(1)).toBe(1);
});

test('markup that decodes to nothing is outside a span at both ends', () => {
  const map = new OffsetMap('a<![CDATA[&lt;]]>b', 'foreign');
  expect([map.start(1), map.end(5)]).toEqual([10, 14]);
});

test('a span overlaps what it reaches into, and not what it touches', () => {
  const spans = [0, 4, 8].map((start) => ({ start, end: start + 2 }));
  const starts = (start, end) => overlapping(spans, { start, end }).map((span) => span.start);
  expect([starts(2, 4), starts(1, 5), starts(5, 5), starts(4, 4)]).toEqual([[], [0, 4], [4], []]);
});
