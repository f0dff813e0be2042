import { readMetadata } from '@x/html-content';
import { extract, readPage } from '@x/html-content/training';
import { readableText } from '@x/html-query';
import { documentOf, type LabelledPage, partOf, type Result, siteOf } from './corpus.js';
import { examplesOf } from './training/examples.js';
import { train } from './training/train.js';

/** What the package makes of each page, with a model that has seen no page of that site. */
export function crossValidate(
  pages: LabelledPage[],
  { folds, seed }: { folds: number; seed: number },
  onFold: (fold: number) => void,
): Map<LabelledPage, Result> {
  const examples = pages.flatMap((page) => examplesOf(page, seed));
  const results = new Map<LabelledPage, Result>();
  for (let fold = 0; fold < folds; fold++) {
    onFold(fold);
    const isHeldOut = (site: string) => partOf(site, folds, 'folds') === fold;
    const model = train(
      examples.filter(({ site }) => !isHeldOut(site)),
      seed,
    );
    for (const page of pages.filter(({ url }) => isHeldOut(siteOf(url)))) {
      const document = documentOf(page);
      const { title, authors, published } = readMetadata(document);
      const text = readableText(extract(readPage(document), model, {}));
      results.set(page, { text, title, author: authors.join(', '), date: published });
    }
  }
  return results;
}
