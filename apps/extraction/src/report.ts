import { markdownTable } from 'markdown-table';
import type { Corpus, LabelledPage, TextMeasure } from './corpus.js';

/** The results of each extractor, by its name. */
export type Entrants = Record<string, Map<LabelledPage, { text: string }>>;

export function contentTable(
  corpus: Corpus,
  older: Record<string, LabelledPage[]>,
  entrants: Entrants,
): string {
  const { mixed, multilingual, manuals, news, forums } = corpus;
  const { wordF1, shingleF1, snippetF1, wholeAndClean } = corpus;
  const ofType = (type: string | undefined) => mixed.filter((page) => page.type === type);
  const row = (label: string, name: string, pages: LabelledPage[], measure: TextMeasure) => [
    label,
    name,
    String(pages.length),
    ...Object.values(entrants).map((results) => {
      const texts = pages.map((page) => results.get(page)?.text ?? '');
      return measure(pages, texts).toFixed(3);
    }),
  ];
  const types = [...new Set(mixed.map(({ type }) => type))].sort();
  return markdownTable([
    ['Set', 'Measure', 'Pages', ...Object.keys(entrants)],
    row('Manuals', 'Whole', manuals, (...given) => wholeAndClean(...given).whole),
    row('Manuals', 'Clean', manuals, (...given) => wholeAndClean(...given).clean),
    row('Manuals', 'F1', manuals, wordF1),
    row('News', 'F1', news, wordF1),
    ...Object.entries(older).map(([label, pages]) => row(label, 'F1', pages, wordF1)),
    row('Forums', 'F1', forums, wordF1),
    row('Multilingual', 'F1 of snippets', multilingual, snippetF1),
    row('Mixed', 'F1', mixed, wordF1),
    ...types.map((type) => row(`Mixed: ${type}`, 'F1', ofType(type), wordF1)),
    row('Mixed: article', 'F1 of runs of four words', ofType('article'), shingleF1),
  ]);
}
