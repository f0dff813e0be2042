// The features that all blocks of a page share. They tell an article from a forum or a shop.
import { Mark, type Page } from '../page/types.js';
import { FEATURE_COUNT, Feature, type Row, share } from './features.js';
import { scoreGenres, vocabularyOf } from './genres.js';
import type { Lexicon } from './lexicon.js';

const OPEN_GRAPH_TYPES = ['website', 'article', 'product'];

const TELLING_MARKS: [Feature, Mark][] = [
  [Feature.PageInComments, Mark.Comments],
  [Feature.PageInThread, Mark.Thread],
  [Feature.PageInProduct, Mark.Product],
  [Feature.PageInMain, Mark.Main],
  [Feature.PageInArticle, Mark.Article],
];

const NOT_PROSE =
  Mark.Comments | Mark.Thread | Mark.Footer | Mark.Consent | Mark.Aside | Mark.Dialog;

export function describePage(page: Page, lexicon: Lexicon): Row {
  let [all, links, prices, prose, code] = [0, 0, 0, 0, 0];
  const textByMarks = new Map<number, number>();
  for (const { length, linkLength, codeLength, currencies, box } of page.blocks) {
    const text = length - linkLength;
    all += text;
    links += linkLength;
    code += codeLength;
    if (currencies > 0 && length < 40) prices++;
    if (text > 100 && !(box.marks & NOT_PROSE)) prose += text;
    if (text > 0) textByMarks.set(box.marks, (textByMarks.get(box.marks) ?? 0) + text);
  }
  const row = new Float32Array(FEATURE_COUNT);
  const odds = scoreGenres(vocabularyOf(page), lexicon);
  row[Feature.ArticleOdds] = odds.article;
  row[Feature.ForumOdds] = odds.forum;
  row[Feature.ProductOdds] = odds.product;
  row[Feature.CollectionOdds] = odds.collection;
  row[Feature.ListingOdds] = odds.listing;
  row[Feature.ServiceOdds] = odds.service;
  for (const [feature, mark] of TELLING_MARKS) {
    let marked = 0;
    for (const [marks, text] of textByMarks) if (marks & mark) marked += text;
    row[feature] = share(marked, all);
  }
  row[Feature.PageInCode] = share(code, all + links);
  row[Feature.PageType] = OPEN_GRAPH_TYPES.indexOf(page.type);
  row[Feature.PageLength] = all;
  row[Feature.PageLinkShare] = share(links, all + links);
  row[Feature.PagePrices] = prices;
  row[Feature.PageProse] = prose;
  return row;
}
