import { parse } from '@x/html-ast';
import {
  extract,
  FEATURE_COUNT,
  packModel,
  predict,
  readPage,
  unpackModel,
} from '@x/html-content/training';
import { readableText } from '@x/html-query';
import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { align, wordsIn } from '../src/training/align.js';
import { examplesOf } from '../src/training/examples.js';
import { trainForest } from '../src/training/forest.js';
import { train } from '../src/training/train.js';

test('a label is matched to its heading, and not to the entry in the contents', () => {
  const blocks = ['Making a bed', 'Home', 'Making a bed', 'Dig it over first', 'Share it now'];
  expect(align(blocks.map(wordsIn), 'Making a bed\nDig it over first')).toEqual([0, 0, 1, 1, 0]);
});

test('a forest learns a rule of two features, and is the same once packed', () => {
  const random = new Random(1);
  const rowOf = (a, b) => Object.assign(new Float32Array(FEATURE_COUNT), { 3: a, 70: b });
  const rows = Array.from({ length: 2000 }, () =>
    rowOf(random.below(1000), -random.below(100) / 100),
  );
  const targets = Float32Array.from(rows, (row) => Number(row[3] > 300 && row[70] < -0.5));
  const weights = new Float32Array(rows.length).fill(1);
  const forest = trainForest(
    { rows, starts: new Float32Array(rows.length), targets, weights },
    { trees: 40, rate: 0.3 },
    random,
  );
  const [unpacked] = unpackModel(
    packModel({ lexicon: new Int8Array(0), forests: [forest] }),
  ).forests;
  expect(unpacked).toEqual(forest);
  const corners = [rowOf(600, -0.8), rowOf(100, -0.8), rowOf(600, -0.2), rowOf(100, -0.2)];
  expect(corners.map((row) => Math.sign(predict(unpacked, row, 0)))).toEqual([1, -1, -1, -1]);
});

/** Only the names of the two boxes tell which of them is the content. */
function pageOf(number) {
  const random = new Random(number);
  const word = () => Array.from({ length: 5 }, () => random.pick([...'abcdefghijklmnop'])).join('');
  const [text, other] = [0, 1].map(() => Array.from({ length: 30 }, word).join(' '));
  const boxes = [`<div class=wheat><p>${text}</div>`, `<div class=chaff><p>${other}</div>`];
  const html = (random.chance(0.5) ? boxes : boxes.reverse()).join('');
  return { url: `https://site${number}.example/`, text, html, bytes: () => Buffer.from(html) };
}

test('training learns what generalizes to other sites, and gives the same model each time', () => {
  const examples = Array.from({ length: 120 }, (_, number) => examplesOf(pageOf(number), 1)).flat();
  const model = train(examples, 1);
  for (const { html, text } of [200, 201, 202, 203].map(pageOf)) {
    expect(readableText(extract(readPage(parse(html)), model, {}))).toBe(text);
  }
  expect(packModel(train(examples, 1))).toEqual(packModel(model));
});
