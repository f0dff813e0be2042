import { markdownTable } from 'markdown-table';
import type { Corpus, LabelledPage, Result, TextMeasure } from './corpus.js';

/** The results of each extractor, by its name. */
export type Entrants = Record<string, Map<LabelledPage, Result>>;

export function contentTable(corpus: Corpus, entrants: Entrants): string {
  const { mixed, multilingual, wordF1, shingleF1, snippetF1 } = corpus;
  const ofType = (type: string | undefined) => mixed.filter((page) => page.type === type);
  const row = (label: string, pages: LabelledPage[], measure: TextMeasure) => [
    label,
    String(pages.length),
    ...Object.values(entrants).map((results) =>
      measure(
        pages,
        resultsFor(pages, results).map(({ text }) => text),
      ).toFixed(3),
    ),
  ];
  const types = [...new Set(mixed.map(({ type }) => type))].sort();
  return markdownTable([
    ['F1', 'Pages', ...Object.keys(entrants)],
    row('Mixed', mixed, wordF1),
    ...types.map((type) => row(`Mixed: ${type}`, ofType(type), wordF1)),
    row('Mixed: article, by runs of four words', ofType('article'), shingleF1),
    row('Multilingual', multilingual, snippetF1),
  ]);
}

function resultsFor(pages: LabelledPage[], results: Map<LabelledPage, Result>): Result[] {
  return pages.map((page) => results.get(page) as Result);
}
