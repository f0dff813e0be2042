// Scores `readMetadata`. It has rules and no model, so nothing needs to be trained first.
import { readMetadata } from '@x/html-content';
import { markdownTable } from 'markdown-table';
import { type Corpus, documentOf, type Facts, type LabelledPage } from './corpus.js';

const SETS = { mixed: 'Mixed', multilingual: 'Multilingual', news: 'News' } as const;

/** The share of right titles, authors and days in each set, beside those of other extractors. */
export function metadataTable(
  corpus: Corpus,
  peers: Record<string, Map<LabelledPage, Facts>> = {},
): string {
  const rows = Object.entries(SETS).map(([set, label]) => {
    const pages = corpus[set as keyof typeof SETS];
    const found = [
      pages.map(factsOf),
      ...Object.values(peers).map((results) => pages.flatMap((page) => results.get(page) ?? [])),
    ];
    const shares = found.map((facts) => {
      if (facts.length < pages.length) return 'not run';
      const { title, author, date } = corpus.metadataAccuracy(pages, facts);
      return [title, author, date].map((share) => share.toFixed(3)).join(' / ');
    });
    return [label, String(pages.length), ...shares];
  });
  return markdownTable([
    ['Title / author / date right', 'Pages', 'tagsift', ...Object.keys(peers)],
    ...rows,
  ]);
}

function factsOf(page: LabelledPage): Facts {
  const { title, authors, published } = readMetadata(documentOf(page));
  return { title, author: authors.join(', '), date: published };
}
