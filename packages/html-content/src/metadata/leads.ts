// The words that announce an author: "By", "Written by", "Author:" and their like in other languages.
import { words } from '@x/html-core/ascii';
import { wordsOf } from '../page/text.js';
import type { Block } from '../page/types.js';

const BY = /* @__PURE__ */ words('by von vom par por di door av af przez oleh بقلم מאת โดย');

/** What may stand before "by". Reviewers, editors and photographers are no authors. */
const WRITTEN = /* @__PURE__ */ words(`written posted published reported submitted started created
  compiled authored story words text article post geschrieben verfasst veröffentlicht gepostet erstellt
  artikel beitrag gastbeitrag kommentar écrit publié posté rédigé escrito publicado scritto geschreven
  skrevet skrivet ditulis`);

/** Labels, which take a colon. */
const AUTHOR =
  /* @__PURE__ */ words(`author authors author(s) contributor contributors autor autorin
  autoren autorinnen autora autores autore autorka auteur auteure auteurs автор авторы yazar penulis
  szerző kirjoittaja författare forfatter συντάκτης लेखक الكاتب 作者 记者 記者 著者 筆者 執筆者 글`);

/** Labels too, but alone on a line they announce no name. */
const TEXT = /* @__PURE__ */ words('text tekst texte texto words текст 文');

/** Words that add nothing at the start of a lead, as in "Ein Beitrag von" and "About the author". */
const FILLERS = /* @__PURE__ */ words('a an ein blog guest about meet the über den die un');

/** Words, and the marks between them. */
const TOKEN = /[:：/／|•·–—,]|[^\s:：/／|•·–—,]+/g;

/** The end of a date, a time or a section, after which a byline may start. */
const BOUNDARY = /(?:\d|[|•·–—/日.)-]|\d ?[ap]m|uhr),? ?$/i;

const MAX_START = 100;

export interface Byline {
  /** What follows the lead. It is empty if the line only announces the next. */
  rest: string;
  /** Whether the lead says more than "By", which could begin any sentence. */
  isExplicit: boolean;
  /** Where the lead starts. */
  index: number;
}

let cues: Set<number> | undefined;

/** Whether a block has one of the words of a lead. It is far cheaper than `bylineIn`. */
export function mayHaveLead(block: Block): boolean {
  cues ??= new Set(
    [...BY, ...AUTHOR, ...TEXT]
      .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)])
      .flatMap((word) => wordsOf(word).slice(0, 1)),
  );
  return block.words.some((word) => cues?.has(word));
}

/** The first lead of a line that is not in the middle of a sentence. */
export function bylineIn(line: string): Byline | null {
  const tokens = line.slice(0, 2 * MAX_START).match(TOKEN) ?? [];
  const terms = tokens.map((token) => token.toLowerCase());
  let index = 0;
  for (let at = 0; at < tokens.length; index += (tokens[at++] as string).length) {
    index = line.indexOf(tokens[at] as string, index);
    if (index >= MAX_START) break;
    const length = leadLength(terms, at);
    if (length === 0) continue;
    const isDated = WRITTEN.has(terms[0] ?? '') && /^(?:by|von|par|por)$/.test(terms[at] ?? '');
    if (at > 0 && !isDated && !BOUNDARY.test(line.slice(0, index))) continue;
    const start = tokens
      .slice(at, at + length)
      .reduce((from, token) => line.indexOf(token, from) + token.length, index);
    const rest = at + length < tokens.length ? line.slice(start).trimStart() : '';
    return { rest, isExplicit: length > 1 || !BY.has(terms[at] ?? ''), index };
  }
  return null;
}

/** Without the lead that it starts with, if it has one. */
export function withoutLead(text: string): string {
  const byline = bylineIn(text);
  if (byline?.index !== 0) return text;
  // "Di" is Italian for "by", and also starts surnames.
  return !byline.isExplicit && /^Di \S+$/.test(text) ? text : byline.rest;
}

/** How many tokens the lead that starts at `start` has, or 0. */
function leadLength(terms: string[], start: number): number {
  let at = start;
  while (at < start + 2 && FILLERS.has(terms[at] ?? '')) at++;
  const word = terms[at] ?? '';
  const next = terms[at + 1] ?? '';
  let length = 0;
  if (WRITTEN.has(word) && BY.has(next)) length = isColon(terms[at + 2]) ? 3 : 2;
  else if (BY.has(word) && at === start) length = isColon(next) ? 2 : 1;
  else if (AUTHOR.has(word) && next === '') length = start === 0 ? 1 : 0;
  else if ((AUTHOR.has(word) || TEXT.has(word)) && /^[:：/／]$/.test(next)) length = 2;
  return length && at - start + length;
}

function isColon(term: string | undefined): boolean {
  return term === ':' || term === '：';
}
