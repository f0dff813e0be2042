import { extract, readPage } from '@x/html-content/training';
import { readableText } from '@x/html-query';
import { documentOf, type LabelledPage, partOf, siteOf } from './corpus.js';
import { examplesOf } from './training/examples.js';
import { train } from './training/train.js';

/** What the package makes of each page, with a model that has seen no page of that site. */
export function crossValidate(
  { training, others }: Record<'training' | 'others', LabelledPage[]>,
  { folds, seed }: { folds: number; seed: number },
  onFold: (fold: number) => void,
): Map<LabelledPage, { text: string }> {
  const examples = training.flatMap((page) => examplesOf(page, seed));
  const results = new Map<LabelledPage, { text: string }>();
  for (let fold = 0; fold < folds; fold++) {
    onFold(fold);
    const isHeldOut = (site: string) => partOf(site, folds, 'folds') === fold;
    const model = train(
      examples.filter(({ site }) => !isHeldOut(site)),
      seed,
    );
    for (const page of [...training, ...others]) {
      if (!isHeldOut(siteOf(page.url))) continue;
      results.set(page, { text: readableText(extract(readPage(documentOf(page)), model, {})) });
    }
  }
  return results;
}
