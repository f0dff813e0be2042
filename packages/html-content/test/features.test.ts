import { parse } from '@x/html-ast';
import { expect, test } from 'vitest';
import { Feature, featureNames, fingerprintOf } from '../src/model/features.js';
import { SLOTS } from '../src/model/lexicon.js';
import { unpackModel } from '../src/model/packing.js';
import { Scoring } from '../src/model/scoring.js';
import { WEIGHTS } from '../src/model/weights.js';
import { readPage } from '../src/page/read-page.js';

test('weights for other features are refused', () => {
  const [first, second, ...rest] = featureNames();
  const features = fingerprintOf([second, first, ...rest]);
  expect(() => unpackModel({ ...WEIGHTS, features })).toThrow(/other features/);
  expect(unpackModel(WEIGHTS).forests).toHaveLength(2);
});

const page = readPage(
  parse(`<title>Seed beds</title><nav><a href=/>Home</a></nav>
    <main><h1>Seed beds</h1><div class=post><p>Dig, <a href=https://a.example>rake</a> 2 beds:</p>
    <ul><li>Peas<li><code>Beans</code></ul></div><p>Sow.</main>`),
);

function rowOf(index, lexicon) {
  const scoring = new Scoring(page, lexicon);
  scoring.describe();
  const row = scoring.rows[index];
  return Object.fromEntries(featureNames().map((name) => [name, +row[Feature[name]].toFixed(3)]));
}

test('a feature has the value that its name says', () => {
  expect(rowOf(2, new Int8Array(SLOTS))).toMatchObject({
    Length: 14,
    LinkShare: 0.286,
    Commas: 1,
    InMain: 1,
    InItem: 0,
    SinceHeadline: 1,
    LengthBefore: 8,
    LengthAfter: 4,
    GroupBlocks: 3,
    Chance: 0.5,
    ContentBefore: 6,
  });
});

// The fingerprint covers the table, and this covers how each value is computed.
test('the features are those that the weights were trained on', () => {
  const lexicon = new Int8Array(SLOTS).map((_, slot) => (slot % 23) - 11);
  expect(rowOf(2, lexicon)).toMatchSnapshot();
});
