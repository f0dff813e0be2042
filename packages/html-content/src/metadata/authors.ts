import type { Element } from '@x/html-ast';
import { type Box, Mark } from '../page/types.js';
import type { Declared } from './declared.js';
import { looksLikeName, namesIn, startsWithBy } from './names.js';
import type { Shown } from './shown.js';
import { fold, shortText } from './strings.js';

interface Claim {
  names: string[];
  weight: number;
}

const AUTHOR_NAME =
  /author|byline|autor|auteur|writer|creator|user-?name|poster(?:$|\s)|posted-?by/i;
const NOT_THE_NAME =
  /bio\b|desc|date|time|role|job|position|avatar|image|social|label|comment|review|authori[tz]/i;
const AUTHOR_PAGE =
  /\/(?:authors?|autor(?:en|in|es)?|auteurs?|profiles?|members?|users?|u|contributors?|writers?|staff|people|by)\/[^/]/;

/** How many of the bylines that a page shows are weighed. */
const MAX_SHOWN = 40;

export function findAuthors(declared: Declared, shown: Shown, siteName: string | null): string[] {
  const claims = [...declaredClaims(declared, shown), ...shownClaims(shown)];
  const keys = claims.map(({ names }) => fold(names[0] ?? ''));
  let best: string[] = [];
  let bestScore = 0.3;
  for (const [index, { names, weight }] of claims.entries()) {
    const support = claims.filter((_, other) => other !== index && keys[other] === keys[index]);
    let score = weight + 0.3 * Math.max(0, ...support.map((claim) => claim.weight));
    if (siteName && keys[index] === fold(siteName)) score *= 0.6;
    if (names.length > 1) score *= 1.1;
    if (score > bestScore) [best, bestScore] = [names, score];
  }
  return best;
}

function declaredClaims(declared: Declared, shown: Shown): Claim[] {
  const sources: [string[] | undefined, number][] = [
    [declared.meta('citation_author').map(givenNameFirst), 1],
    [declared.graph.values('author')[0] ?? declared.graph.values('creator')[0], 0.8],
    [declared.meta('author'), 0.6],
    [declared.meta('article:author og:article:author'), 0.6],
    [declared.meta('parsely-author sailthru.author byl'), 0.6],
    [declared.meta('dc.creator dcterms.creator').map(givenNameFirst), 0.55],
    [declared.item('author').slice(0, 1), 0.55],
  ];
  return sources.flatMap(([values = [], weight]) => {
    const names = distinct(values.flatMap(namesIn));
    return names[0] ? { names, weight: shown.has(names[0]) ? weight + 0.5 : weight } : [];
  });
}

/** Catalogues write "Lee, Ann". */
function givenNameFirst(name: string): string {
  return name.replace(/^([^, ]+), ([^,]+)$/, '$2 $1');
}

function shownClaims(shown: Shown): Claim[] {
  const claims: Claim[] = [];
  for (const [at, { text, nearness, block }] of shown.lines.entries()) {
    if (block.box.marks & Mark.Caption) continue;
    // The word may be in a block of its own, or follow a date.
    const line =
      startsWithBy(`${text} `) && !startsWithBy(text)
        ? `${text} ${shown.lines[at + 1]?.text ?? ''}`
        : text.replace(/^.{0,50}?(?:\d|[|•·–—/]|\d[ap]m),? (?=(?:by|von|par|por) )/i, '');
    const names = startsWithBy(line) ? namesIn(line) : [];
    if (names.length > 0 && names.every(looksLikeName)) claims.push({ names, weight: nearness });
  }
  const byParent = new Map<Box | null, Claim>();
  for (const box of shown.page.boxes) {
    const nearness = shown.nearnessOf(box);
    const weight = nearness > 0 ? weightOf(box.element) * nearness : 0;
    if (weight === 0 || box.end - box.first > 1) continue;
    const names = namesIn(shortText(box.element));
    if (names.length === 0 || !names.every(looksLikeName)) continue;
    const group = box.element.tagName === 'a' ? byParent.get(box.container) : undefined;
    if (group)
      group.names = distinct([...group.names, ...names.slice(0, MAX_SHOWN - group.names.length)]);
    else {
      const claim = { names, weight };
      claims.push(claim);
      if (box.element.tagName === 'a') byParent.set(box.container, claim);
    }
  }
  return claims.sort((a, b) => b.weight - a.weight).slice(0, MAX_SHOWN);
}

/** How surely an element holds an author's name. */
function weightOf({ attributes }: Element): number {
  let weight = 0;
  for (const { name, value } of attributes) {
    if (name === 'rel' && value.includes('author')) return 1;
    if (name === 'href' && AUTHOR_PAGE.test(value)) weight = Math.max(weight, 0.9);
    const isName =
      name === 'class' || name === 'itemprop' || name === 'id' || name === 'data-testid';
    if (isName && AUTHOR_NAME.test(value) && !NOT_THE_NAME.test(value)) {
      weight = Math.max(weight, /name/i.test(value) ? 0.95 : 0.8);
    }
  }
  return weight;
}

function distinct(names: string[]): string[] {
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}
