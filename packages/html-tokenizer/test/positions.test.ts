import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { attributeSpans, locator } from '../src/index.js';

test('the locator knows every line end, and counts columns in UTF-16 units', () => {
  const source = 'a\nb\r\nc\r😀d';
  const positions = [...'abcd'].map((char) => locator(source)(source.indexOf(char)));
  expect(positions.map(({ line, column }) => `${line}:${column}`)).toEqual([
    '1:1',
    '2:1',
    '3:1',
    '4:3',
  ]);
  expect(locator('')(0)).toEqual({ line: 1, column: 1 });
  expect(() => locator('a')(2)).toThrow(RangeError);
});

test('attribute spans cover each attribute as written, duplicates too', () => {
  const long = 'x'.repeat(2000);
  const source = `text<a B = 'c&amp;' d e=f/ b="${long}" g=><i j>`;
  const written = (span) => span && source.slice(span.start, span.end);
  const spans = attributeSpans(source, 4);
  expect(
    spans.map((span) => [
      span.name,
      written(span),
      written(span.value),
      span.quote,
      span.isDuplicate,
    ]),
  ).toEqual([
    ['b', "B = 'c&amp;'", 'c&amp;', "'", false],
    ['d', 'd', null, '', false],
    ['e', 'e=f/', 'f/', '', false],
    ['b', `b="${long}"`, long, '"', true],
    ['g', 'g=', '', '', false],
  ]);
  expect(source.slice(spans[0].start, spans[0].nameEnd)).toBe('B');
});

test('the short cut to attribute spans gives what the states give', () => {
  const plain = [' b="1"', " c-d='>'", '\n b=""', ' e="\'/>"'];
  const odd = ['b="1"', ' B="1"', ' b', ' b=1', ' b= "1"', ' b1="', '/', ' ', '-', '=', '"', '\0'];
  const random = new Random('spans');
  for (let round = 0; round < 3000; round++) {
    const parts = Array.from({ length: random.below(20) }, () =>
      random.pick(random.chance(0.9) ? plain : odd),
    );
    const rest = `${parts.join('')}${random.pick(['>', '/>', ' >'])}">'>">`;
    // A capital in the tag's name leaves it all to the states.
    expect(attributeSpans(`<a${rest}`, 0), rest).toEqual(attributeSpans(`<A${rest}`, 0));
  }
});

test('attribute spans need a whole start tag', () => {
  expect(() => attributeSpans('</a>', 0)).toThrow(/no start tag/);
  for (const cut of ['<a', '<a b', '<a b="c>', '<a b="c" /'])
    expect(() => attributeSpans(cut, 0)).toThrow(/never ends/);
});
