// Each stage learns from the scores of the one before. Those are always from a model that did not
// see the page's site, since scores on seen pages are too good and would be trusted too far.

import { type Forest, type Model, type Row, Scoring } from '@x/html-content/training';
import { Random } from '@x/test-support/random';
import { partOf } from '../corpus.js';
import type { Example } from './examples.js';
import { type Boosting, type Table, trainForest } from './forest.js';
import { trainLexicon } from './lexicon.js';

const FIRST_ROUND = { trees: 40, rate: 0.2 };
const SECOND_ROUND = { trees: 200, rate: 0.055 };
const PARTS = 3;
const SMALL_COST = 0.001;

interface Scored extends Example {
  scoring: Scoring;
}

export function train(examples: Example[], seed: number): Model {
  const random = new Random(seed, 'forests');
  const scored = splits(examples, `lexicon ${seed}`).flatMap(({ seen, unseen }) => {
    const lexicon = trainLexicon(seen, seed);
    return unseen.map((example) => ({ ...example, scoring: new Scoring(example.page, lexicon) }));
  });
  const fit = (pages: Scored[], boosting: Boosting): Forest =>
    trainForest(tableOf(pages, random), boosting, random);

  for (const { scoring } of scored) scoring.describe();
  const first = fit(scored, FIRST_ROUND);
  const heldOut = splits(scored, `forest ${seed}`).map(({ seen, unseen }) => ({
    forest: fit(seen, FIRST_ROUND),
    unseen,
  }));
  for (const { forest, unseen } of heldOut) for (const { scoring } of unseen) scoring.apply(forest);

  for (const { scoring } of scored) scoring.describe();
  return { lexicon: trainLexicon(examples, seed), forests: [first, fit(scored, SECOND_ROUND)] };
}

function splits<T extends Example>(examples: T[], purpose: string): { seen: T[]; unseen: T[] }[] {
  const parts = examples.map(({ site }) => partOf(site, PARTS, purpose));
  return Array.from({ length: PARTS }, (_, part) => ({
    seen: examples.filter((_, index) => parts[index] !== part),
    unseen: examples.filter((_, index) => parts[index] === part),
  }));
}

/** The rows of the blocks that are still open. Of those that cost little, a few stand for all. */
function tableOf(pages: Scored[], random: Random): Table {
  const rows: Row[] = [];
  const starts: number[] = [];
  const targets: number[] = [];
  const weights: number[] = [];
  for (const page of pages) {
    for (const [index, row] of page.scoring.rows.entries()) {
      const [target, weight] = [page.targets[index] ?? 0, page.weights[index] ?? 0];
      const cost = weight * (0.1 + Math.abs(target - (page.scoring.chances[index] ?? 0)));
      const chance = Math.min(1, cost / SMALL_COST);
      if (!row || !random.chance(chance)) continue;
      rows.push(row);
      starts.push(page.scoring.startOf(index));
      targets.push(target);
      weights.push(weight / chance);
    }
  }
  return {
    rows,
    starts: Float32Array.from(starts),
    targets: Float32Array.from(targets),
    weights: Float32Array.from(weights),
  };
}
